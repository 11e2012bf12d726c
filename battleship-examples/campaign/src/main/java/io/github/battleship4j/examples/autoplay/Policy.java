package io.github.battleship4j.examples.autoplay;

import io.github.battleship4j.examples.campaign.Astrology;
import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Forge;
import io.github.battleship4j.examples.campaign.Lineup;
import io.github.battleship4j.examples.campaign.Missions;
import io.github.battleship4j.examples.campaign.Quests;
import io.github.battleship4j.examples.campaign.Shipyard;
import io.github.battleship4j.examples.campaign.Skills;
import io.github.battleship4j.examples.campaign.Step;
import io.github.battleship4j.examples.campaign.Store;
import io.github.battleship4j.examples.campaign.Tavern;
import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Equipment;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Levels;
import io.github.battleship4j.examples.campaign.content.Material;
import io.github.battleship4j.examples.campaign.content.Menace;
import io.github.battleship4j.examples.campaign.content.Mission;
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

/** What a simple player does in port: claims every quest, gets whatever beats what it has, and picks a fleet for the enemy. */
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
        while (isRich(campaign)) {
            campaign = campaign.play(new Store.BuyChart());
        }
        campaign = lineUp(campaign, Lineup.SHIPS, fleetFor(Missions.next(campaign), campaign));
        campaign = lineUp(campaign, Lineup.CAPTAINS, bestFirst(campaign.captains().keySet().stream()));
        return lineUp(campaign, Lineup.EQUIPMENT, bestFirst(campaign.equipment().keySet().stream()));
    }

    /** It spends on a chart only what it can easily spare. */
    private static boolean isRich(Campaign campaign) {
        return campaign.stock().amount(Material.GOLD)
                >= 6 * new Store.BuyChart().terms(campaign).price().amount(Material.GOLD);
    }

    /** {@return the ships in the order of their slots: the best for attack, then for defence those that suit the enemy} */
    private static List<Hull> fleetFor(Mission mission, Campaign campaign) {
        List<Hull> best = bestFirst(campaign.ships().stream());
        Stream<Hull> attack =
                best.stream().filter(hull -> hull.type().isAttack()).limit(places(true, mission.shipSlots()));
        Stream<Hull> defence = best.stream()
                .filter(hull -> !hull.type().isAttack())
                .sorted(Comparator.comparingInt(hull -> -worthAgainst(mission, hull)));
        return Stream.of(attack, defence, best.stream())
                .flatMap(some -> some)
                .distinct()
                .toList();
    }

    /** Roughly the enemy's shots that a ship's defences waste. */
    private static int worthAgainst(Mission mission, Hull hull) {
        int spies = mission.menaces().getOrDefault(Menace.SPY, 0);
        int weapons =
                mission.menaces().values().stream().mapToInt(Integer::intValue).sum() - spies;
        return hull.defences().stream()
                .mapToInt(defence -> switch (defence.kind()) {
                    case ARMOUR -> (defence.amount() - 1) * hull.shipClass().size();
                    case SHIELD -> 3 * Math.min(defence.amount(), weapons);
                    case STEALTH -> 2 * spies;
                    default -> defence.amount();
                })
                .sum();
    }

    /** {@return how many of so many slots go to attack, or to defence} */
    private static int places(boolean isAttack, int slots) {
        return isAttack ? (slots + 1) / 2 : slots / 2;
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
            upgrades(campaign.captains().keySet(), List.of(Captain.values()), Levels.CAPTAIN_SLOTS)
                    .map(Tavern.Hire::new)
                    .forEach(wishes::add);
        }
        if (uses(Neglect.SHIPYARD)) {
            for (boolean isAttack : List.of(true, false)) {
                List<Hull> ofRole = Stream.of(Hull.values())
                        .filter(hull -> hull.type().isAttack() == isAttack)
                        .toList();
                upgrades(campaign.ships(), ofRole, Math.max(2, places(isAttack, Levels.shipSlots(campaign.level()))))
                        .map(Shipyard.Build::new)
                        .forEach(wishes::add);
            }
        }
        wishes.addAll(equipmentWishes(campaign));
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
    private static <T extends Comparable<T>> Stream<T> upgrades(Set<T> owned, List<T> all, int slots) {
        return bestFirst(all.stream()).stream()
                .filter(item -> all.stream()
                                .filter(other -> owned.contains(other) && other.compareTo(item) > 0)
                                .count()
                        < slots);
    }

    private static <T extends Comparable<T>> List<T> bestFirst(Stream<T> items) {
        return items.sorted(Comparator.reverseOrder()).toList();
    }

    private static <T extends Named> Campaign lineUp(Campaign start, Lineup<T> lineup, List<T> best) {
        Campaign campaign = start;
        for (int slot = 1; slot <= Math.min(best.size(), lineup.slotCount(start.level())); slot++) {
            campaign = campaign.play(new Lineup.Assign<>(lineup, best.get(slot - 1), slot));
        }
        return campaign;
    }

    private boolean uses(Neglect system) {
        return !neglect.equals(Optional.of(system));
    }
}
