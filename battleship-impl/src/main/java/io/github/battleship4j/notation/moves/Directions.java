package io.github.battleship4j.notation.moves;

import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.notation.text.Cursor;
import java.util.List;

/** Where a turned area points. A column points down to begin with, and any other area right. */
final class Directions {
    private static final List<String> ON_SQUARES = List.of("right", "down", "left", "up");
    private static final List<String> ON_HEXAGONS =
            List.of("right", "down-right", "down-left", "left", "up-left", "up-right");

    private Directions() {}

    private static List<String> clockwise(RuleSet rules) {
        return rules.board().kind() == Board.Kind.HEX ? ON_HEXAGONS : ON_SQUARES;
    }

    static String word(RuleSet rules, Player player, String ability, int turns) {
        return clockwise(rules)
                .get((unturned(rules, player, ability) + turns) % rules.board().sides());
    }

    /** Takes a direction if one stands here, and returns the turns to it. */
    static int take(RuleSet rules, Player player, String ability, Cursor cursor) {
        for (int direction = 0; direction < rules.board().sides(); direction++) {
            if (cursor.takeWord(clockwise(rules).get(direction))) {
                return Math.floorMod(
                        direction - unturned(rules, player, ability),
                        rules.board().sides());
            }
        }
        return 0;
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
