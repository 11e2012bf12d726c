package io.github.battleship4j.notation.moves;

import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Cursor;
import java.util.OptionalInt;

/** Where a turned area points. A column points down to begin with, and any other area right. */
final class Directions {

    private Directions() {}

    static String word(RuleSet rules, Player player, String ability, int turns) {
        return new Cells(rules)
                .directions()
                .get((unturned(rules, player, ability) + turns) % rules.board().sides());
    }

    /** Takes a direction if one stands here, and returns the turns to it. */
    static int take(RuleSet rules, Player player, String ability, Cursor cursor) {
        OptionalInt direction = new Cells(rules).takeDirection(cursor);
        return direction.isEmpty()
                ? 0
                : Math.floorMod(
                        direction.getAsInt() - unturned(rules, player, ability),
                        rules.board().sides());
    }

    private static int unturned(RuleSet rules, Player player, String ability) {
        return rules.side(player)
                        .ability(ability)
                        .filter(found -> found.area().equals(Area.column()))
                        .isPresent()
                ? 1
                : 0;
    }
}
