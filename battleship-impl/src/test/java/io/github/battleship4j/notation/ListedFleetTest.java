package io.github.battleship4j.notation;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.notation.Faults.assertFault;
import static io.github.battleship4j.notation.Faults.lines;
import static io.github.battleship4j.testing.Typed.fleet;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ListedFleetTest {
    private static final RuleSet PLAIN =
            RuleSet.classic().withBoard(10, 7).withShips(3, 2, 1).withMines(1);
    private static final RuleSet NAMED = Notation.parseRules("ships: tug 2, patrol boat 2, dart @##, L #./##");

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A1-C1 E3-E4 J7 mines: A5",
                "c1–a1, e4—e3; j7 *a5",
                "A1:C1 E 3 - E 4 7J mines=A,5",
                "A-1-C-1 E3+E4 J7-J7 ¶ mines 1: A05",
                "My fleet ¶ A1-C1 # the big one ¶  ¶ E3-E4 ¶ ########## ¶ ########## ¶ J7 ¶ mines: A5",
                "Battleship ¶ Fleet 2: A1-C1 E3-E4 J7 ¶ mines 2: A5",
                "id: game-17 ¶ А1-С1\tЕ3-Е4\u00A0J7 *A5",
                "\uFEFF\"A1-C1\",\"E3-E4\",\"J7\",\"*A5\"\r\n,,,\r\n"
            })
    void aListReadsAsPeopleTypeIt(String text) {
        assertThat(Notation.parseFleet(lines(text), PLAIN, FIRST)).isEqualTo(fleet("A1-C1 E3-E4 J7 *A5"));
    }

    @Test
    void shipsTakeTheirClassesInOrderUnlessTheyAreNamed() {
        Fleet fleet = Notation.parseFleet("Patrol Boat: A1-B1 D1-E1 A3-C3@C3 E3-E4+F4", NAMED, FIRST);

        assertThat(fleet.ships())
                .map(Ship::toString)
                .containsExactly("tug D1-E1", "patrol boat A1-B1", "dart A3-C3@C3", "L E3+E4+F4");
        assertThat(Notation.format(fleet, NAMED, FIRST)).isEqualTo("D1-E1 A1-B1 A3-C3@C3 E3+E4+F4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"none", "mines: A1 A1", "A1-B1", "A1-B1 A1-B1", "Z99 X1", "\"ghost\" A1", "\"B6\" A1-A2@A2"})
    void anIllegalFleetIsReadAsItIsWritten(String text) {
        Fleet fleet = Notation.parseFleet(text, NAMED, FIRST);

        assertThat(Notation.format(fleet, NAMED, FIRST)).isEqualTo(text);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ``                     | 0 | the text is empty
            `# ¶ #`                | 0 | only comments
            hello                  | 1 | expected a cell such as B6
            A1-B2                  | 1 | A1-B2 is not straight
            A1-B1 ¶ D1-            | 2 | but found nothing
            A1O-B1 D1 ¶ E1         | 1 | but found "A1O-B1"
            A1+B1+A1               | 1 | A1 stands twice
            A1-C1@D1               | 1 | one of its own cells
            A1-A999                | 1 | from 1 to 128
            dinghy A1-B1 ¶ D1      | 1 | the name of a ship (L, dart, patrol boat, tug)
            """)
    void aFaultNamesItsLineAndTheCure(String text, int line, String words) {
        assertFault(() -> Notation.parseFleet(lines(text), NAMED, FIRST), line, words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "A1 C1 ¶ E4 E3 ¶ J7 ¶ *A5",
                "A1, B1, C1 ¶ E3, E4 ¶ J7 ¶ mines: A5",
                "ship,cell,direction ¶ A1,H ¶ E4,up ¶ J7,V ¶ *A5",
                "2-decker: E3 down ¶ 3-decker,C1,left ¶ J７ *A5"
            })
    void aShipALineIsItsEndsOrItsCellsOrItsFirstCellAndADirection(String text) {
        assertThat(Notation.parseFleet(lines(text), PLAIN, FIRST)).isEqualTo(fleet("A1-C1 E3-E4 J7 *A5"));
    }

    @Test
    void bareCellsStaySingleDeckersWhereThatIsLegal() {
        assertThat(Notation.parseFleet("A1 D1\nA3 C3", RuleSet.classic(), FIRST))
                .isEqualTo(fleet("A1 D1 A3 C3"));
    }
}
