package io.github.battleship4j.engine;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Player;
import java.util.ArrayList;
import java.util.List;

/** What a player has left: the {@linkplain Table#strengthOf strength} of the fleet, and the abilities with charges. */
record Forces(int strength, List<Ability> abilities) {
    static Forces atStart(Table table, Player owner) {
        return new Forces(table.strengthOf(owner), table.rules().side(owner).abilities());
    }

    boolean canUse(String ability) {
        return abilities.stream().anyMatch(left -> left.name().equalsIgnoreCase(ability));
    }

    Forces weakenedBy(int blows) {
        return new Forces(strength - blows, abilities);
    }

    Forces afterUsing(String ability) {
        List<Ability> left = new ArrayList<>();
        for (Ability held : abilities) {
            if (!held.name().equals(ability)) {
                left.add(held);
            } else if (held.charges() > 1) {
                left.add(held.withCharges(held.charges() - 1));
            }
        }
        return new Forces(strength, List.copyOf(left));
    }
}
