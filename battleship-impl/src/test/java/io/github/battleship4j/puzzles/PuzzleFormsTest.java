package io.github.battleship4j.puzzles;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.testing.Chance;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PuzzleFormsTest {
    private static final String SHIPS = "ships: 3 2 1\n";
    private static final Puzzle PUZZLE =
            Puzzles.parse(SHIPS + "rows: 3 0 2 1\ncolumns: 2 1 1 0 2\ngiven: A3 single, E2 water");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "   A B C D E\n1  . . . . .  3\n2  . . . . ~  0\n3  o . . . .  2\n4  . . . . .  1\n   2 1 1 0 2",
                "Puzzle 12, medium\n  2 1 1 0 2\n3 . . . . .\n0 . . . . ~\n2 o . . . .\n1 . . . . .",
                " 21102\n3.....\n0....w\n2c....\n1.....",
                ",2,1,1,0,2\n3,,,,,\n0,,,,,~\n2,o,,,,\n1,,,,,",
                ";2.0;1.0;1.0;0.0;2.0\r\n3.0\r\n0.0;;;;;~\r\n2.0;o\r\n1.0\r\n;;;;;\r\n",
                "\t1\t2\t3\t4\t5\t\nA\t\t\t\t\t\t3\nB\t\t\t\t\t≈\t0\nC\t●\t\t\t\t\t2\nD\t\t\t\t\t\t1\n\t2\t1\t1\t0\t2\t",
                "+-+-+-+-+-+\n| | | | | | 3\n+-+-+-+-+-+\n| | | | |~| 0\n|o| | | | | 2\n| | | | | | 1\n+-+-+-+-+-+\n 2 1 1 0 2",
                "  2 1 1 0 2\n3 . . . . . 3\n0 . . . . . 0\n2 o . . . . 2\n1 . . . . . 1\n  2 1 1 0 2\ngiven: E2 water"
            })
    void aPuzzleIsReadAsItIsPrintedOrTyped(String grid) {
        assertThat(Puzzles.parse(SHIPS + grid)).isEqualTo(PUZZLE);
        assertThat(Puzzles.parse(grid + "\n" + SHIPS)).isEqualTo(PUZZLE);
    }

    @Test
    void aQuestionMarkWithholdsATally() {
        Puzzle puzzle = Puzzles.parse(SHIPS + ". . . . . ?\n. . . . . 0\n# . . . . 2\n. . . . . 1\n2 ? 1 0 2");

        assertThat(puzzle).isEqualTo(Puzzles.parse(SHIPS + "rows: ? 0 2 1\ncolumns: 2 ? 1 0 2\ngiven: A3 ship"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                ". . . . . 3/. . . . ./o . . . . 2/. . . . . 1/2 1 1 0 2 | line 3 | each row needs its tally",
                ". . . . . 3/. . . . 0/o . . . . 2/. . . . . 1/2 1 1 0 2 | line 3 | a row of givens has 5 signs",
                ". . . . . 3/. . . . . 0/o . . . . 2/. . . . . 1 | line 2 | tallies of the columns",
                "3021/21102/11100/00000/00000/S0000/00000 | line | rows: 2 0 1",
                "2 1 1 0 2/. . . . . 3/. . . . . 0/o . . . . 2/. . . . . 1/2 1 0 1 2 | line 7 | which numbers are the tallies"
            })
    void anyOtherFormIsRefusedWithOneThatIsRead(String grid, String line, String cure) {
        assertThatThrownBy(() -> Puzzles.parse(SHIPS + grid.replace('/', '\n')))
                .hasMessageContainingAll(line, cure, "A puzzle is a grid");
    }

    @Test
    void aLinkHasColumnsThenRowsThenCellsThenPieces() {
        String link = "https://puzz.link/p?battleship/5/4/211023021o06o/3/31s/21o/11g";

        assertThat(Puzzles.toLink(PUZZLE)).isEqualTo(link);
        assertThat(Puzzles.parse("Sunday puzzle\n# by mail\n" + link.replace("puzz.link/p", "mirror.example/a/p.html")))
                .isEqualTo(PUZZLE);
    }

    @ParameterizedTest
    @CsvSource({"c, 6, 10", "d, 10, 20", "e, 15, 35", "t, 5, 20", "p, 12, 60"})
    void aLetterStandsForAUsualFleet(String letter, int ships, int decks) {
        Side side = Puzzles.parse("p?battleship/20/20/" + "z".repeat(22) + "//" + letter)
                .rules()
                .side(FIRST);

        assertThat(side.shipCount()).isEqualTo(ships);
        assertThat(side.ships().stream()
                        .mapToInt(kind -> kind.count() * kind.size())
                        .sum())
                .isEqualTo(decks);
    }

    @ParameterizedTest
    @CsvSource({
        "5/4/211023021o06/3/31s/21o/11g, cut or changed",
        "5/4/211023021o06o/3/31s/21o, cut or changed",
        "5/4/211023021o06o/3/31s/21o/11o, cut or changed",
        "9/9/x7zzzz//t, corner of a bent ship"
    })
    void aLinkThatIsCutOrSaysMoreIsRefused(String link, String reason) {
        assertThatThrownBy(() -> Puzzles.parse("p?battleship/" + link)).hasMessageContaining(reason);
    }

    @Test
    void rulesThatALinkLacksAreNotDroppedInSilence() {
        Puzzle touching = Puzzles.parse(SHIPS + "touching: free\nrows: 3 0 2 1\ncolumns: 2 1 1 0 2");

        assertThatThrownBy(() -> Puzzles.toLink(touching)).hasMessageContaining("use a file");
    }

    @Property(seed = "1", tries = 30)
    void aLinkReadsBackAsItsPuzzle(@ForAll long seed) {
        Chance chance = new Chance(seed);
        RuleSet rules = RuleSet.classic()
                .withBoard(chance.between(18, 30), chance.between(5, 9))
                .withShips(chance.between(14, 18), 2, 2);
        List<Ship> ships = Battleship.randomFleet(rules, FIRST, seed).ships();
        List<Cell> decks = ships.stream().flatMap(ship -> ship.cells().stream()).toList();
        BiFunction<Integer, ToIntFunction<Cell>, List<OptionalInt>> tallies =
                (count, lineOf) -> IntStream.range(0, count)
                        .mapToObj(line -> chance.percent(30)
                                ? OptionalInt.empty()
                                : OptionalInt.of((int) decks.stream()
                                        .filter(deck -> lineOf.applyAsInt(deck) == line)
                                        .count()))
                        .toList();
        Cell given = chance.oneOf(ships.get(0).cells());
        Puzzle puzzle = Puzzle.of(
                        rules, tallies.apply(rules.height(), Cell::row), tallies.apply(rules.width(), Cell::column))
                .withGivens(Map.of(
                        given,
                        Puzzle.Part.of(ships.get(0), given),
                        ships.get(1).cells().get(0),
                        Puzzle.Part.SHIP));

        assertThat(Puzzles.parse(Puzzles.toLink(puzzle))).isEqualTo(puzzle);
    }
}
