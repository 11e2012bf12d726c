package io.github.battleship4j.testing;

import static io.github.battleship4j.api.Player.FIRST;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.inference.CellIndex;
import io.github.battleship4j.views.History;
import java.util.Arrays;
import java.util.stream.Collectors;

/** Games that fit a table's row: semicolons part the lines, the rules begin with the board, and both have the same fleet. */
public final class ShortGames {
    private ShortGames() {}

    /** In the fleet, {@code #} stands for the player's number. */
    public static Game game(String rules, String fleet, String moves) {
        String fleets = "; fleet #: " + fleet;
        String game = "after-hit: pass; board: " + rules + fleets.replace('#', '1') + fleets.replace('#', '2');
        return Notation.parseGame((game + "; " + moves).replace("; ", "\n"));
    }

    /** What the first player knows. */
    public static Standing standing(String rules, String fleet, String moves) {
        return History.standingOf(game(rules, fleet, moves).viewFor(FIRST));
    }

    /** The same under rules that no reader knows, after {@linkplain Paper#afterMoves moves}. */
    public static Standing played(RuleSet rules, String fleet, String moves) {
        return History.standingOf(
                Paper.afterMoves(Paper.game(rules, fleet), moves).viewFor(FIRST));
    }

    public static RuleSet rules(String lines) {
        return Notation.parseRules(lines.replace("; ", "\n"));
    }

    public static String names(int[] cells, CellIndex board) {
        return Arrays.stream(cells)
                .sorted()
                .mapToObj(cell -> board.cell(cell).toString())
                .collect(Collectors.joining(" "));
    }
}
