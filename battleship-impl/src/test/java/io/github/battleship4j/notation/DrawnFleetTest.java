package io.github.battleship4j.notation;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.notation.Faults.assertFault;
import static io.github.battleship4j.notation.Faults.lines;
import static io.github.battleship4j.testing.Typed.fleet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DrawnFleetTest {
    private static final RuleSet APART = Notation.parseRules("board: 5x4\nships: 2 1\nmines: 1");
    private static final RuleSet FREE = Notation.parseRules("board: 5x3\nships: 3 2\ntouching: free");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "##... ¶ ..... ¶ *..#. ¶ .....",
                "XX~~~ ¶ ~~~~~ ¶ *~~x~ ¶ ~~~~~",
                "1 1 0 0 0 ¶ 0 0 0 0 0 ¶ * 0 0 1 0 ¶ 0 0 0 0 0",
                "■■··· ¶ ····· ¶ *··■· ¶ ·····",
                "aa... ¶ ..... ¶ *..b. ¶ .....",
                "##... ¶ ..... ¶ ...#. ¶ ..... ¶ mines: A3",
                "  A B C D E ¶ 1 # # . . . ¶ 2 . . . . . ¶ 3 * . . # . ¶ 4 . . . . .",
                " АБВГД ¶ 1ХХ... ¶ 2..... ¶ 3*..Х. ¶ 4.....",
                "111000 ¶ 200000 ¶ 3*0010 ¶ 400000",
                "  1 2 3 4 5 ¶ A ##... ¶ B ..... ¶ C *..#. ¶ D .....",
                "  0 1 2 3 4 ¶ 0 X X O O O ¶ 1 O O O O O ¶ 2 * O O X O ¶ 3 O O O O O ¶   0 1 2 3 4",
                "[[1, 1, 0, 0, 0], [0, 0, 0, 0, 0], ['*', 0, 0, 1, 0], [0, 0, 0, 0, 0]]",
                "[ ¶ \"SS---\", ¶ \"-----\", ¶ \"*--S-\", ¶ \"-----\" ¶ ]",
                "1.0 1 0.0 0.0 0 ¶ 0 0 0 0 0.00 ¶ * 0 0 1.000e+00 0 ¶ 0 0 0 0 0",
                "１１０００ ¶ ０００００ ¶ *００１０ ¶ ０００００",
                "🚢🚢🌊🌊🌊 ¶ 🌊🌊🌊🌊🌊 ¶ *🌊🌊🚢🌊 ¶ 🌊🌊🌊🌊🌊",
                "[X][X][ ][ ][ ] ¶ [ ][ ][ ][ ][ ] ¶ [*][ ][ ][X][ ] ¶ [ ][ ][ ][ ][ ]",
                "| | A | B | C | D | E | ¶ |--|--|--|--|--|--| ¶ | 1 | X | X | | | | ¶ | 2 | | | | | | ¶ | 3 | * | | | X | | ¶ | 4 | | | | | |",
                "2 2 -1 -1 -1 ¶ -1 -1 -1 -1 -1 ¶ * -1 -1 1 -1 ¶ -1 -1 -1 -1 -1",
                "  1 2 3 4 5 ¶ A 1 1 -1 -1 -1 ¶ B -1 -1 -1 -1 -1 ¶ C * -1 -1 1 -1 ¶ D -1 -1 -1 -1 -1",
                "<>___ ¶ _____ ¶ *__o_ ¶ _____",
                "abcde ¶ ##... ¶ ..... ¶ *..#. ¶ .....",
                "  | A B C D E | ¶ --+-----------+ ¶ 01| # # . . . | ¶ 02| . . . . . | ¶ 03| * . . # . | ¶ 04| . . . . . |",
                "Fleet 1 ¶ ######## ¶ # my best one ¶ ##... ¶  ¶ ..... ¶ # a mine ¶ *..#. ¶ .....",
                "Game 1 (01.01.2010) ¶ # 2010-01-01 ¶ ##... ¶ ..... ¶ *..#. ¶ .....",
                "Ships ¶ \t##...\t ¶ \t.....\t ¶ \t*..#.\t ¶ \t.....\t",
                "\uFEFF#,#,,,\r\n,,,,\r\n*,,,#,\r\n,,,,\r\n",
                "#\t#\t\t\t ¶ \t\t\t\t ¶ *\t\t\t#\t ¶ \t\t\t\t",
                "sep=; ¶ X;X;; ¶ ;;; ¶ *;;;X",
                "#,#,,,,, ¶ ,,,,,, ¶ *,,,#,,, ¶ ,,,,,, ¶ ,,,,,, ¶ ,,,,,,",
                "My fleet,,, ¶ ,,, ¶ ,A,B,C,D ¶ 1,X,X ¶ 2 ¶ 3,*,,,X ¶ 4,",
                ",A,B,C,D,E ¶ ,X,X,,, ¶ ,,,,, ¶ ,*,,,X, ¶ ,,,,,",
                "\"1\",\"1\",\"0\",\"0\",\"0\" ¶ 0, 0, 0, 0, 0 ¶ *,0,,1,0 ¶ 0,0,0,0,0 ¶ ,,,,"
            })
    void aDrawingReadsAsPeopleAndSpreadsheetsSaveIt(String text) {
        assertThat(Notation.parseFleet(lines(text), APART, FIRST)).isEqualTo(fleet("A1-B1 D3 *A3"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `###.. ¶ #.... ¶ #....`   | ambiguous: there could be a ship at A1-C1 or at A1-A3
            `##### ¶ ..... ¶ .....`   | draw each ship with a letter of its own
            `.#... ¶ ###.. ¶ .#...`   | cannot be divided into the ships of these rules; look at those joined to B1
            `##... ¶ ##... ¶ .....`   | 4 decks are drawn where they need 5
            """)
    void touchingShipsThatCannotBeToldApartAreRefused(String text, String words) {
        assertFault(() -> Notation.parseFleet(lines(text), FREE, FIRST), 1, words);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `###.. ¶ ##... ¶ .....`   | A1-C1 A2-B2
            `AAABB ¶ ..... ¶ .....`   | A1-C1 D1-E1
            `##aaa ¶ ..... ¶ .....`   | C1-E1 A1-B1
            `AB... ¶ AB... ¶ A....`   | A1-A3 B1-B2
            `S.S.. ¶ S.S.. ¶ S....`   | A1-A3 C1-C2
            """)
    void touchingShipsAreToldApartByTheOnlyWayTheyLieOrByLetters(String text, String ships) {
        assertThat(Notation.parseFleet(lines(text), FREE, FIRST)).isEqualTo(fleet(ships));
    }

    @Test
    void aRowOfSignsIsNeitherACommentNorACellAsNumbers() {
        RuleSet wide = Notation.parseRules("board: 7x3\nships: 3 1");

        assertThat(Notation.parseFleet("# -1 -1 -1 -1\n# -1 -1 -1 -1\n# -1 -1 # #", FREE, FIRST))
                .isEqualTo(fleet("A1-A3 D3-E3"));
        assertThat(Notation.parseFleet("0 0 0 0 U U U\nT T 0 0 0 0 0\n0 0 0 0 0 0 0", wide, FIRST))
                .isEqualTo(fleet("E1-G1 A2-B2"));
    }

    @Test
    void aDrawingOfAnIllegalFleetIsLeftForPlacementToJudge() {
        assertThat(Notation.parseFleet("##...\n#....\n...#.\n....#", APART, FIRST))
                .isEqualTo(fleet("A1+B1+A2 D3 E4"));
        assertThat(Notation.parseFleet("###..\n.....\n.....", FREE, FIRST)).isEqualTo(fleet("A1-C1"));
        assertThat(Notation.parseFleet(".....\n.....\n.....", FREE, FIRST)).isEqualTo(Fleet.of());
    }

    @Test
    void aTitleIsPassedOverAboveOneColumnWithEmptyCells() {
        RuleSet column = RuleSet.classic().withBoard(1, 4).withShips(1);

        assertThat(Notation.parseFleet("My fleet\n|A|\n+---+\n||\n|x|\n||\n||", column, FIRST)
                        .ships())
                .containsExactly(Ship.of(Cell.parse("A2")));
    }

    @Test
    void aNarrowRowOfShipLettersIsNotTakenForColumnLetters() {
        RuleSet narrow = Notation.parseRules("board: 2x3\nships: 1x2\ntouching: free");

        assertThat(Notation.parseFleet("Q,W\n,\n,", narrow, FIRST)).isEqualTo(fleet("A1 B1"));
    }

    @Test
    void shapesMayBeVitalOrInPieces() {
        RuleSet rules = Notation.parseRules("board: 5x3\nships: dart @##, twin #.#");
        List<String> ships = List.of("dart A1-C1@C1", "twin B3+D3");

        assertThat(Notation.parseFleet("##@..\n.....\n.#.#.", rules, FIRST).ships())
                .map(Ship::toString)
                .isEqualTo(ships);
        assertThat(Notation.parseFleet("DD@..\n.....\n.T.T.", rules, FIRST).ships())
                .map(Ship::toString)
                .isEqualTo(ships);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            `##... ¶ ..... ¶ *..#.`                                | 3 | has 3 rows; the board has 4 rows of 5 cells
            `##... ¶ ..... ¶ *..#. ¶ ..... ¶ .....`                | 5 | has 5 rows
            `##.. ¶ ..... ¶ *..#. ¶ .....`                         | 1 | this row has 4 cells
            `NaN,1,0,0,0 ¶ 0,0,0,0,0 ¶ *,0,0,1,0 ¶ 0,0,0,0,0`      | 1 | "NaN" means nothing in a drawing
            `,A,B,C,D,E ¶ 1,n/a,,,, ¶ 2,,,,, ¶ 3,*,,,X, ¶ 4,,,,,`  | 2 | this row has 3 cells
            `A,B,C,D,E ¶ none,,,, ¶ ,,,, ¶ *,,,X, ¶ ,,,,`          | 2 | this row has 4 cells
            `1,1,0,0,0,ok ¶ 0,0,0,0,0,ok ¶ *,0,0,1,0,ok`           | 1 | "ok" means nothing in a drawing
            `1 ##... ¶ 2 ..... ¶ 4 *..#. ¶ 5 .....`                | 1 | every row has its label, in order
            `1 1 1 0 0 ¶ 2 0 0 0 0 ¶ 3 * 0 0 1 ¶ 4 0 0 0 0`        | 1 | this row has 4 cells
            `E D C B A ¶ ##... ¶ ..... ¶ *..#. ¶ .....`            | 1 | the columns are out of order
            `#,#,,, ¶  ¶ *,,,#,`                                   | 3 | leave open which row is which
            `Mine,,,, ¶ ,,,, ¶ #,#,,, ¶ ,,,, ¶ *,,,#, ¶ ,,,,`      | 6 | leave open which row is which
            `@@... ¶ ..... ¶ *..#. ¶ .....`                        | 1 | more than one @
            """)
    void aFaultNamesItsLineAndTheCure(String text, int line, String words) {
        assertFault(() -> Notation.parseFleet(lines(text), APART, FIRST), line, words);
    }

    @Test
    void twoSignsThatCouldBothBeTheWaterAreBothShown() {
        assertFault(
                () -> Notation.parseFleet("XXOO\nXOOX", Notation.parseRules("board: 4x2\nships: 2 2"), FIRST),
                1,
                "the water could be [O] or [X]");
    }
}
