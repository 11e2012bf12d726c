package io.github.battleship4j.render;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.internal.Implemented;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class PicturesTest {
    private static final Game GAME = Notation.parseGame("""
            board: 7x4
            letters: cyrillic
            islands: Г4
            ships: <b>& 2, 1
            mines: 1
            fleet 1: А1-Б1 Ж4 *Д1
            fleet 2: Ж1-Ж2 А4 *В1
            1: А4 sunk
            1: Ж1 hit
            1: В1 mine
            2: А1 hit
            2: В3 miss
            """);

    @Test
    void textShowsBothGridsSideBySideWithAKey() {
        assertThat(Notation.toText(GAME.viewFor(FIRST))).isEqualTo("""
                  Your fleet         Enemy waters
                  А Б В Г Д Е Ж      А Б В Г Д Е Ж
                1 x # . . * . .    1 . - ! - . . x
                2 . . . . . . .    2 . - - - . . .
                3 . . o . . . .    3 - - . . . . .
                4 . . . ^ . . #    4 X - . ^ . . .
                ^ island  - must be empty  o miss  x hit  X sunk  ! spent mine  # ship  * mine
                """);
    }

    @Test
    void textWidensItsColumnsForPairsOfLettersAndShowsOneGridInASoloGame() {
        RuleSet rules = Notation.parseRules("board: 3x1\nletters: XO\nships: 1");

        assertThat(Notation.toText(Battleship.newSoloSheet(rules, SECOND).view()))
                .isEqualTo("  Enemy waters\n   X  O XX\n1  .  .  .\n");
    }

    @Test
    void aViewsPictureDescribesEveryMark() {
        String svg = Notation.toSvg(GAME.viewFor(FIRST));

        assertWellFormed(svg);
        assertThat(svg)
                .contains("role='img'", "<title>Battleship, as player 1 sees it</title>")
                .contains(
                        "Player 2 is to move. Your fleet, 7 by 4: island at Г4. miss at В3. hit at А1. ship at Б1 Ж4.")
                .contains("hit at Ж1. sunk at А4. spent mine at В1.</desc>");
        assertThat(Notation.toSvg(GAME.resign(FIRST).viewFor(FIRST))).contains("Player 2 has won.", "ship at Ж2.");
    }

    @Test
    void aHeatMapShowsPercentagesAndNeverRoundsToACertainty() {
        RuleSet rules = Notation.parseRules("board: 6x1\nships: 1\nislands: F1");
        String svg = Notation.toSvg(new GivenOdds(List.of(0.0, 0.001, 0.25, 0.999, 1.0, 0.0), 0.012), rules);

        assertWellFormed(svg);
        assertThat(svg)
                .containsSubsequence(">&lt;1<", ">25<", ">&gt;99<", ">100<")
                .contains(
                        "The likeliest of the cells in doubt: D1 99.9%, C1 25.0%, B1 0.1%.",
                        "standard error up to 1.2 points");
        assertThat(Notation.toSvg(new GivenOdds(List.of(1.0, 0.0, 0.0, 0.0, 0.0, 0.0), 0), rules))
                .contains("No cell is in doubt. Exact.");
    }

    /** The library's module cannot read java.xml, so this checks by hand that tags nest and text is escaped. */
    private static void assertWellFormed(String svg) {
        Matcher piece = Pattern.compile("\\G(?:<(/?)(\\w+)(?: [\\w-]+='[^'<&]*')*(/?)>|[^<>&]+|&(?:lt|gt|amp);)")
                .matcher(svg);
        Deque<String> open = new ArrayDeque<>();
        int end = 0;
        while (piece.find()) {
            end = piece.end();
            if ("/".equals(piece.group(1))) {
                assertThat(open.pop()).isEqualTo(piece.group(2));
            } else if ("".equals(piece.group(3))) {
                open.push(piece.group(2));
            }
        }
        assertThat(svg.substring(end)).isEmpty();
        assertThat(open).isEmpty();
    }

    private record GivenOdds(List<Double> row, double error) implements Implemented.OfOdds {
        @Override
        public double chance(Cell cell) {
            return row.get(cell.column());
        }

        @Override
        public boolean isExact() {
            return error == 0;
        }

        @Override
        public double standardError(Cell cell) {
            return error;
        }

        @Override
        public Optional<BigInteger> layouts() {
            return Optional.empty();
        }
    }
}
