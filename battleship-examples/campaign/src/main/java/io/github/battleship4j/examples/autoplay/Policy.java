package io.github.battleship4j.examples.autoplay;

import io.github.battleship4j.examples.campaign.Astrology;
import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Forge;
import io.github.battleship4j.examples.campaign.Lineup;
import io.github.battleship4j.examples.campaign.Quests;
import io.github.battleship4j.examples.campaign.Shipyard;
import io.github.battleship4j.examples.campaign.Skills;
import io.github.battleship4j.examples.campaign.Step;
import io.github.battleship4j.examples.campaign.Store;
import io.github.battleship4j.examples.campaign.Tavern;
import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Equipment;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Named;
import io.github.battleship4j.examples.campaign.content.Recipe;
import io.github.battleship4j.examples.campaign.content.Skill;
import io.github.battleship4j.examples.campaign.content.Star;
import io.github.battleship4j.examples.campaign.content.Stock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What a simple player does in port: claims every quest, gets whatever beats what it has, and sails with its best. */
public final class Policy {
    /** A system that a policy may leave unused, to show what it is worth. */
    public enum Neglect {
        SHIPYARD,
        FORGE,
        TAVERN,
        SKILLS,
        ASTROLOGY
    }

    private final Optional<Neglect> neglect;

    public Policy(Optional<Neglect> neglect) {
        this.neglect = neglect;
    }

    /** {@return the campaign with all done that the player wants and can afford} */
    public Campaign prepare(Campaign start) {
        Campaign campaign = start;
        for (Optional<Campaign> next = Optional.of(start); next.isPresent(); next = grantAWish(campaign)) {
            campaign = next.get();
        }
        campaign = lineUp(campaign, Lineup.SHIPS);
        campaign = lineUp(campaign, Lineup.CAPTAINS);
        return lineUp(campaign, Lineup.EQUIPMENT);
    }

    private Optional<Campaign> grantAWish(Campaign campaign) {
        return wishes(campaign).stream()
                .flatMap(step -> attempt(campaign, step).stream())
                .findFirst();
    }

    private List<Step> wishes(Campaign campaign) {
        List<Step> wishes = new ArrayList<>();
        Quests.open(campaign).stream().map(Quests.Claim::new).forEach(wishes::add);
        if (uses(Neglect.SKILLS)) {
            Arrays.stream(Skill.values()).map(Skills.Learn::new).forEach(wishes::add);
        }
        if (uses(Neglect.ASTROLOGY)) {
            Arrays.stream(Star.values()).map(Astrology.Study::new).forEach(wishes::add);
        }
        if (uses(Neglect.TAVERN)) {
            upgrades(campaign, Lineup.CAPTAINS, Captain.values())
                    .map(Tavern.Hire::new)
                    .forEach(wishes::add);
        }
        wishes.addAll(equipmentWishes(campaign));
        if (uses(Neglect.SHIPYARD)) {
            upgrades(campaign, Lineup.SHIPS, Hull.values())
                    .map(Shipyard.Build::new)
                    .forEach(wishes::add);
        }
        return wishes;
    }

    /** It buys and improves the first part of each combined piece, and buys the second part only to combine them. */
    private List<Step> equipmentWishes(Campaign campaign) {
        List<Step> wishes = new ArrayList<>();
        for (Equipment combined : EnumSet.of(Equipment.MORTAR, Equipment.SONAR)) {
            Equipment piece = campaign.equipment().containsKey(combined)
                    ? combined
                    : combined.parts().get(0);
            wishes.add(new Store.Buy(piece));
            if (uses(Neglect.FORGE)) {
                if (piece != combined && campaign.equipment().getOrDefault(piece, 0) >= 3) {
                    wishes.add(new Store.Buy(combined.parts().get(1)));
                    wishes.add(new Forge.Combine(combined));
                } else {
                    wishes.add(new Forge.Improve(piece));
                }
            }
        }
        return wishes;
    }

    /** Smelts what the step lacks, but only if the step can then be taken. */
    private Optional<Campaign> attempt(Campaign campaign, Step step) {
        if (campaign.allows(step)) {
            return Optional.of(campaign.play(step));
        }
        Stock missing = step.terms(campaign).price().beyond(campaign.stock());
        return missing.amounts().keySet().stream()
                .flatMap(material -> Recipe.of(material).stream())
                .filter(recipe -> uses(Neglect.FORGE))
                .reduce((earlier, later) -> later)
                .flatMap(recipe -> attempt(campaign, new Forge.Smelt(recipe)))
                .flatMap(smelted -> attempt(smelted, step));
    }

    /** {@return what would get a slot if the player had it, best first} The tables list the better things later. */
    private static <T extends Named & Comparable<T>> Stream<T> upgrades(Campaign campaign, Lineup<T> lineup, T[] all) {
        Set<T> owned = lineup.owned(campaign);
        return Arrays.stream(all)
                .filter(item ->
                        owned.stream().filter(own -> own.compareTo(item) > 0).count()
                                < lineup.slotCount(campaign.level()))
                .sorted(Comparator.reverseOrder());
    }

    private static <T extends Named & Comparable<T>> Campaign lineUp(Campaign start, Lineup<T> lineup) {
        List<T> best = lineup.owned(start).stream()
                .sorted(Comparator.reverseOrder())
                .limit(lineup.slotCount(start.level()))
                .toList();
        Campaign campaign = start;
        for (int slot = 1; slot <= best.size(); slot++) {
            campaign = campaign.play(new Lineup.Assign<>(lineup, best.get(slot - 1), slot));
        }
        return campaign;
    }

    private boolean uses(Neglect system) {
        return !neglect.equals(Optional.of(system));
    }
}
