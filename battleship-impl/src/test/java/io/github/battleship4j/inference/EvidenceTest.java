package io.github.battleship4j.inference;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.ShortGames.standing;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.testing.ReopeningRules;
import io.github.battleship4j.testing.ShortGames;
import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A known deck is drawn as #, or X once it is shot; known water as ~ or o; any other cell as . or ?. */
class EvidenceTest {
    private static String drawn(Evidence evidence) {
        return Arrays.stream(evidence.board().indexes(evidence.rules().board().cells()))
                .mapToObj(cell -> {
                    String marks = evidence.isDeck(cell) ? "#X" : evidence.isWater(cell) ? "~o" : ".?";
                    return String.valueOf(marks.charAt(evidence.isShot(cell) ? 1 : 0));
                })
                .collect(Collectors.joining());
    }

    private static String counts(Evidence evidence) {
        return evidence.constraints().stream()
                .map(count -> count.min() + "-" + count.max() + " " + ShortGames.names(count.cells(), evidence.board()))
                .collect(Collectors.joining(", "));
    }

    private static String cellsWhere(Evidence evidence, IntPredicate holds) {
        int[] cells = evidence.board().indexes(evidence.rules().board().cells());
        return ShortGames.names(Arrays.stream(cells).filter(holds).toArray(), evidence.board());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            touching: none                  | 1: A1; 2: G1; 1: C1                      | o.X.... | ''
            touching: none                  | 1: C1; 2: A1; 1: D1                      | ..XX... | ''
            islands: A1                     | ''                                       | ~...... | ''
            near-miss: told                 | 1: B1                                    | .o..... | 1-2 A1 C1
            near-miss: told                 | 1: A1                                    | o~..... | ''
            near-miss: told                 | 1: A1; 2: A1; 1: E1                      | o~..o.. | 1-2 D1 F1
            near-miss: counted              | 1: E1                                    | ....o.. | 1-1 D1 F1
            abilities: radar scan 3x1       | 1: radar B1                              | ....... | 1-1 A1 B1 C1
            abilities: radar scan 3x1       | 1: radar B1; 2: A1; 1: C1                | ~~X.... | ''
            abilities: radar scan 3x1       | 1: C1; 2: A1; 1: radar C1                | ..X.... | 1-1 B1 D1
            abilities: radar scan 3x1       | 1: A1; 2: radar B1                       | o...... | ''
            abilities: radar detect 3x1     | 1: radar C1                              | ....... | 1-3 B1 C1 D1
            abilities: radar detect 3x1     | 1: radar F1                              | ....~~~ | ''
            abilities: radar reveal 3x1     | 1: radar B1                              | ~~#.... | ''
            abilities: ping range           | 1: ping A1                               | ~~#.... | ''
            abilities: ping range           | 1: ping E1                               | ....~.. | 1-2 D1 F1
            armour: tug 2                   | 1: C1                                    | ..#.... | ''
            armour: tug 2                   | 1: C1; 2: A1; 1: C1                      | ..X.... | ''
            shield: 1x1 for 2               | 1: A1; 2: shield C1; 1: C1 untold [shield] | o...... | ''
            shots: 2; volley-answer: totals | 1: A1 C1                                 | ?.?.... | 1-1 A1 C1, 0-0 A1 C1
            shots: 2; volley-answer: totals | 1: A1 B1                                 | oo..... | ''
            shots: 2; volley-answer: totals | 1: D1 C1                                 | ..XX... | 1-1 C1 D1
            abilities: seeker strike 1x1; seeker: 2 | 1: seeker G1                     | ....~~o | ''
            abilities: seeker strike 1x1; seeker: 2 | 1: seeker F1                     | ...X~~~ | ''
            abilities: seeker strike 1x1; seeker: 2 | 1: seeker B1                     | ~~X.... | ''
            abilities: seeker strike 1x1; seeker: 2; shield: 1x1 for 2 | 1: G1; 2: shield C1; 1: seeker B1 | ~~#...o | ''
            """)
    void anAnswerDecidesCellsOrLeavesACount(String rules, String moves, String cells, String counts) {
        Evidence evidence = Evidence.of(standing("7x1; ships: tug 2; " + rules, "C1-D1", moves), SECOND);

        assertThat(drawn(evidence)).isEqualTo(cells);
        assertThat(counts(evidence)).isEqualTo(counts);
        assertThat(evidence.isEmpty()).isEqualTo(moves.isEmpty());
        assertThat(evidence.isContradicted()).isFalse();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            2: G1; 2: give-deck C1               | ..#...o
            2: A1; 1: C1; 2: G1; 2: give-deck D1 | ..X#..o
            """)
    void aDeckThatIsGivenAwayIsKnown(String moves, String cells) {
        String rules = "7x1; ships: 2; mines: 1; turns-lost: 0; give-deck: yes";
        Standing now = standing(rules, "C1-D1; mines #: G1", "1: G1; 1: give-deck C1; " + moves);

        assertThat(drawn(Evidence.of(now, SECOND))).isEqualTo(cells);
    }

    @Test
    void aDeckIsGivenTwiceOnlyWhenNoOtherIsUnhit() {
        String moves = "1: C1; 2: G1; 2: give-deck D1; 1: A1; 2: F1; 2: give-deck D1";
        String rules = "7x1; ships: 2; touching: free; mines: 2; turns-lost: 0; give-deck: yes";

        assertThat(drawn(Evidence.of(standing(rules, "C1-D1; mines #: F1 G1", moves), SECOND)))
                .isEqualTo("o~X#~~~");
    }

    @Test
    void aLateAnswerCountsAndAMendedDeckIsStillToBeShot() {
        RuleSet rules = Notation.parseRules("board: 7x1\nships: 3\nafter-hit: pass");

        assertThat(drawn(after(rules.plus(new ReopeningRules.Late()), "D1/A1/G1")))
                .isEqualTo("...X..o");
        assertThat(drawn(after(rules.plus(new ReopeningRules.Mend()), "A1/A1/C1/mend C1")))
                .isEqualTo("o.#....");
    }

    private static Evidence after(RuleSet rules, String moves) {
        return Evidence.of(ShortGames.played(rules, "C1-E1", moves), SECOND);
    }

    @Test
    void aSinkingShowsTheDecksThatWereNeverShot() {
        assertThat(drawn(Evidence.of(standing("7x1; ships: dart @##, 1", "A1-C1@A1 G1", "1: A1"), SECOND)))
                .isEqualTo("X##....");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            shield: 1x1 for 3 x2           | 2: shield C1; 1: C1                                    | B1 C1 D1
            shield: 1x1 for 3 x2           | 2: shield C1; 1: E1                                    | ''
            shield: 1x1 for 1 x2           | 2: shield C1; 1: C1; 2: A1                             | ''
            shield: 1x1 for 2 x2           | 2: shield C1; 1: C1; 2: A1; 1: B1; 2: shield F1        | ''
            shield: 1x1 for 3 stops bomb   | 2: shield C1; 1: bomb C1                               | C1 D1
            shield: 1x1 for 3 stops bomb   | 2: shield C1; 1: bomb E1                               | ''
            shield: 1x1 for 1 stops bomb   | 2: shield C1; 1: bomb C1; 2: A1                        | ''
            """)
    void aShieldThatWasMetIsRememberedWhileItStands(String rules, String moves, String defended) {
        String all = "7x1; ships: 2; abilities: bomb strike 2x1; " + rules;
        Evidence evidence = Evidence.of(standing(all, "C1-D1", "1: G1; " + moves), SECOND);

        assertThat(cellsWhere(evidence, evidence::isDefended)).isEqualTo(defended);
    }

    @Test
    void whatAnAirDefenceStoppedAndWhatAScanCoveredAreRemembered() {
        String rules = "7x1; ships: 2; abilities: bomb strike 2x1, radar scan 3x1; air-defence: column stops bomb";
        Evidence evidence = Evidence.of(
                standing(rules, "C1-D1; extras #: air-defence A1", "1: bomb A1; 2: G1; 1: radar F1"), SECOND);

        assertThat(cellsWhere(evidence, evidence::isDefended)).isEqualTo("A1 B1");
        assertThat(cellsWhere(evidence, evidence::wasScanned)).isEqualTo("E1 F1 G1");
    }

    @Test
    void aStealthyShipMayLieWhereNothingWasSeen() {
        String rules = "7x1; ships: sub 2; stealth: sub; abilities: ping range";
        Evidence evidence = Evidence.of(standing(rules, "C1-D1", "1: ping A1"), SECOND);

        assertThat(drawn(evidence)).isEqualTo(".......");
        assertThat(counts(evidence)).isEqualTo("0-0 A1 B1 C1 D1 E1 F1 G1");
    }

    @Test
    void aPuzzlesTalliesDecideOneLineAfterAnother() {
        Evidence evidence = Evidence.of(Puzzles.parse("ships: 2 1\nrows: 2 0 1\ncolumns: 1 2 0"));

        assertThat(drawn(evidence)).isEqualTo("##~~~~~#~");
        assertThat(evidence.constraints()).isEmpty();
        assertThat(evidence.isEmpty()).isFalse();
    }

    @Test
    void talliesThatCannotBothHoldAreAContradiction() {
        assertThat(Evidence.of(Puzzles.parse("ships: 2 1\nrows: 3 0 0\ncolumns: 1 2 0"))
                        .isContradicted())
                .isTrue();
    }

    @Test
    void theLatestHitOfAllThatMustBeHitSinksAShip() {
        Evidence evidence = Evidence.of(standing("7x1; ships: 2 1", "C1-D1 G1", "1: D1; 2: A1; 1: C1"), SECOND);
        Stencil tug = FleetProblem.of(evidence).settled().get(0).stencil();
        int corner = evidence.board().index(Cell.parse("C1"));

        assertThat(evidence.sinkingCell(tug, corner)).isEqualTo(corner);
        assertThat(evidence.sinkingCell(tug, corner + 1)).isNegative();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ships: tug 2, ferry 2, 3                                   | 1 2 0 | false
            ships: tug 2, ferry 2; armour: tug 2                       | 1 1 0 | false
            ships: tug 2, ferry 2; stealth: tug                        | 1 1 0 | false
            ships: tug 2, ferry 2; dying-shot: tug                     | 1 1 0 | false
            ships: tug 2, ferry 2; may-touch: tug                      | 1 1 0 | true
            ships: tug 2, ferry 2; may-touch: tug; touching: free      | 2 0   | false
            ships: tug 3, hook ##/#.                                   | 1 1 0 | false
            ships: 2; mines: 3                                         | 1 3   | false
            ships: 2; mines: 3; shop: 5, mine 1                        | 1 0   | false
            """)
    void shipsAreOfOneTypeUnlessSomethingTellsThemApart(String lines, String counts, boolean someMayTouch) {
        RuleSet rules = ShortGames.rules(lines);
        Evidence evidence = Evidence.none(rules, FIRST);

        assertThat(evidence.types().stream().map(type -> "" + type.count())).containsExactly(counts.split(" "));
        assertThat(evidence.someMayTouch()).isEqualTo(someMayTouch);
    }
}
