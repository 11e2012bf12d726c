package io.github.battleship4j.notation.moves;

import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.notation.text.Cursor;
import java.util.List;

/** Where a turned area points. A column points down to begin with, and any other area right. */
final class Directions {
    private static final List<String> CLOCKWISE = List.of("right", "down", "left", "up");

    private Directions() {}

    static String word(RuleSet rules, Player player, String ability, int quarterTurns) {
        return CLOCKWISE.get((unturned(rules, player, ability) + quarterTurns) % CLOCKWISE.size());
    }

    /** Takes a direction if one stands here, and returns the quarter turns to it. */
    static int take(RuleSet rules, Player player, String ability, Cursor cursor) {
        for (int direction = 0; direction < CLOCKWISE.size(); direction++) {
            if (cursor.takeWord(CLOCKWISE.get(direction))) {
                return Math.floorMod(direction - unturned(rules, player, ability), CLOCKWISE.size());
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
