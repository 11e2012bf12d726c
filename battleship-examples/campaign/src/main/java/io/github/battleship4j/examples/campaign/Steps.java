package io.github.battleship4j.examples.campaign;

import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Equipment;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Levels;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.content.Named;
import io.github.battleship4j.examples.campaign.content.Quest;
import io.github.battleship4j.examples.campaign.content.Recipe;
import io.github.battleship4j.examples.campaign.content.Skill;
import io.github.battleship4j.examples.campaign.content.Star;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** Every step that a player can choose. {@link Missions.Settle} is not among them, since it takes a game. */
public final class Steps {
    private static final List<Step> ALL = list();

    private Steps() {}

    public static List<Step> all() {
        return ALL;
    }

    public static Optional<Step> byId(String id) {
        return ALL.stream().filter(step -> step.id().equals(id)).findFirst();
    }

    private static List<Step> list() {
        List<Step> steps = new ArrayList<>();
        for (Hull hull : Hull.values()) {
            steps.add(new Shipyard.Build(hull));
            steps.addAll(Shipyard.exchangesOf(hull));
        }
        for (Equipment piece : Equipment.values()) {
            steps.add(piece.isSold() ? new Store.Buy(piece) : new Forge.Combine(piece));
            steps.add(new Forge.Improve(piece));
        }
        Arrays.stream(Recipe.values()).map(Forge.Smelt::new).forEach(steps::add);
        Arrays.stream(Captain.values()).map(Tavern.Hire::new).forEach(steps::add);
        Arrays.stream(Skill.values()).map(Skills.Learn::new).forEach(steps::add);
        Arrays.stream(Star.values()).map(Astrology.Study::new).forEach(steps::add);
        Arrays.stream(Quest.values()).map(Quests.Claim::new).forEach(steps::add);
        Arrays.stream(Mission.values()).map(Missions.Sail::new).forEach(steps::add);
        steps.add(new Missions.Withdraw());
        steps.add(new Store.BuyChart());
        addLineup(steps, Lineup.SHIPS, Hull.values());
        addLineup(steps, Lineup.CAPTAINS, Captain.values());
        addLineup(steps, Lineup.EQUIPMENT, Equipment.values());
        return List.copyOf(steps);
    }

    private static <T extends Named> void addLineup(List<Step> steps, Lineup<T> lineup, T[] items) {
        for (T item : items) {
            steps.add(new Lineup.Remove<>(lineup, item));
            for (int slot = 1; slot <= lineup.slotCount(Levels.HIGHEST); slot++) {
                steps.add(new Lineup.Assign<>(lineup, item, slot));
            }
        }
    }
}
