package io.github.battleship4j.engine;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Player;
import java.util.ArrayList;
import java.util.List;

/** What a player has left: the {@linkplain GameSetup#strengthOf strength} of the fleet, and the abilities with charges. */
record PlayerResources(int strength, List<Ability> abilities) {
    static PlayerResources atStart(GameSetup setup, Player owner) {
        return new PlayerResources(
                setup.strengthOf(owner), setup.rules().side(owner).abilities());
    }

    boolean canUse(String ability) {
        return abilities.stream().anyMatch(left -> left.name().equalsIgnoreCase(ability));
    }

    PlayerResources weakenedBy(int damage) {
        return new PlayerResources(strength - damage, abilities);
    }

    PlayerResources afterUsing(String ability) {
        List<Ability> left = new ArrayList<>();
        for (Ability held : abilities) {
            if (!held.name().equals(ability)) {
                left.add(held);
            } else if (held.charges() > 1) {
                left.add(held.withCharges(held.charges() - 1));
            }
        }
        return new PlayerResources(strength, List.copyOf(left));
    }
}
