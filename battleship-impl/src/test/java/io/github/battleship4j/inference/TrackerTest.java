package io.github.battleship4j.inference;

import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.ShortGames.standing;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.battleship4j.api.rule.Standing;
import java.util.Arrays;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Boards small enough to work the chances out on paper. They are per cent, in reading order. */
class TrackerTest {
    private static void assertChances(Standing now, String percents) {
        double[] chances = Tracker.chances(now, SECOND);
        CellIndex board = new CellIndex(now.rules().board());

        assertThat(now.rules().board().cells().stream()
                        .mapToDouble(cell -> 100 * chances[board.index(cell)])
                        .toArray())
                .containsExactly(
                        Arrays.stream(percents.split("[ /]+"))
                                .mapToDouble(Double::parseDouble)
                                .toArray(),
                        within(0.6));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            5x1; ships: 2                                         | C1-D1       | ''    | 25 50 50 50 25
            3x2; ships: 2                                         | A1-B1       | ''    | 29 43 29 / 29 43 29
            3x2; ships: 2                                         | A1-B1       | 1: B1 | 33 0 33 / 0 33 0
            5x1; ships: 2                                         | C1-D1       | 1: B1 | 0 0 50 100 50
            5x1; ships: 2                                         | C1-D1       | 1: C1 | 0 50 0 50 0
            5x1; ships: 2x2; touching: free                       | A1-B1 C1-D1 | 1: C1 | 33 100 0 100 33
            5x1; ships: 2 1; touching: free                       | C1-D1 A1    | 1: C1 | 25 75 0 75 25
            7x1; ships: 2 1                                       | A1-B1 G1    | 1: G1 | 25 50 50 50 25 0 0
            7x1; ships: 2 1; touching: free                       | A1-B1 G1    | 1: G1 | 20 40 40 40 40 20 0
            6x1; ships: 2 1; touching: free | A1-B1 F1 | 1: A1; 2: C1; 1: B1            | 0 0 25 25 25 25
            7x1; ships: big 3, tug 2; touching: free; answers: name-on-hit | E1-G1 C1-D1 | 1: C1 | 0 50 0 100 100 100 50
            7x1; ships: big 3, tug 2; touching: free; armour: tug 2 | E1-G1 C1-D1 | 1: C1 | 0 50 100 100 100 100 50
            5x1; ships: 1; shield: 1x1 for 2 | A1 | 1: E1; 2: shield B1; 1: B1 untold [shield] | 25 25 25 25 0
            """)
    void aShotWeighsThePlacesOfEachShip(String rules, String fleet, String moves, String percents) {
        assertChances(standing(rules, fleet, moves), percents);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            abilities: radar scan 3x1               | 1: radar D1         | 50 50 0 0 0
            abilities: radar scan 3x1               | 1: radar B1         | 33 33 33 0 0
            abilities: radar scan 3x1               | 1: E1; 2: radar D1  | 25 25 25 25 0
            abilities: radar scan 3x1; stealth: sub | 1: radar B1         | 20 20 20 20 20
            abilities: radar reveal 3x1             | 1: radar B1         | 100 0 0 0 0
            abilities: ping range                   | 1: ping C1          | 20 20 20 20 20
            near-miss: told                         | 1: B1               | 50 0 50 0 0
            near-miss: told                         | 1: D1               | 50 50 0 0 0
            fire-range: 1                           | 1: B1; 2: B1        | 50 0 50 0 0
            fire-range: 1; abilities: radar scan 1x1 | 1: B1; 2: radar E1 | 25 0 25 25 25
            """)
    void soDoesWhatIsSeenOrGivenAway(String rules, String moves, String percents) {
        assertChances(standing("5x1; ships: sub 1; " + rules, "A1", moves), percents);
    }

    /** The armour lets the first shot find the ship in the middle without sinking it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            3x3       | announced | C3 | 0 0 0 / 0 0 0 / 0 0 100
            3x3       | announced | A1 | 100 0 0 / 0 0 0 / 0 0 0
            3x3       | announced | C1 | 0 0 100 / 0 0 0 / 0 0 0
            3x3       | by 1      | B1 | 0 25 0 / 25 0 25 / 0 25 0
            3x3       | by 4      | B1 | 12.5 12.5 12.5 / 12.5 0 12.5 / 12.5 12.5 12.5
            3x3       | by 5      | B1 | 11 11 11 / 11 13 11 / 11 11 11
            3x3 torus | by 1      | B1 | 11 11 11 / 11 11 11 / 11 11 11
            """)
    void aFoundShipIsFollowed(String board, String option, String to, String percents) {
        String rules = board + "; ships: tug 1; armour: tug 2; move-ship: instead, " + option;

        assertChances(standing(rules, "B2", "1: B2; 2: move-ship B2 " + to), percents);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ships: 1; move-ship: instead, announced            | C1    | A1 | 0 0 33 33 33
            ships: 1; move-ship: instead, by 1                 | C1    | A1 | 0 12.5 37.5 37.5 12.5
            ships: 1x2; move-ship: instead, by 1               | C1 E1 | A1 | 0 37.5 62.5 62.5 37.5
            ships: 1x2; move-ship: instead, announced          | C1 E1 | A1 | 0 29 57 57 57
            ships: tug 1, sub 1; move-ship: instead, announced | C1 E1 | A1 | 0 25 58 58 58
            ships: tug 1, sub 1; armour: tug 2; move-ship: instead, by 1 | tug C1 sub E1 | C1 | 22 61 34 61 22
            """)
    void aMoveIsSharedAmongTheShipsThatMayHaveMadeIt(String rules, String fleet, String shot, String percents) {
        assertChances(
                standing("5x1; touching: free; " + rules, fleet, "1: " + shot + "; 2: move-ship C1 D1"), percents);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            dutchman       | ''                    | 33 50 67 67 50 33
            dutchman       | 1: A1; 2: flee D1 E1  | 0 27 49 49 49 25
            dutchman, by 3 | 1: A1; 2: flee C1 D1  | 0 42 79 79 0 0
            """)
    void aFleeingShipIsLikeliestWhereItHasRoom(String flee, String moves, String percents) {
        assertChances(standing("6x1; ships: dutchman 3; flee: " + flee, "A1-C1", moves), percents);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            touching: free     | 1: E1                     | false
            move-ship: instead | 1: E1; 2: E1              | false
            move-ship: instead | 1: move-ship A1 B1        | false
            move-ship: instead | 1: E1; 2: move-ship A1 B1 | true
            shield: 1x1 for 1  | 1: E1; 2: shield A1       | false
            flee: tug          | ''                        | true
            fire-range: 1      | ''                        | true
            """)
    void itSuitsWatersOfWhichNoOneLayoutTellsAll(String rules, String moves, boolean suits) {
        assertThat(Tracker.suits(standing("5x1; ships: tug 2; " + rules, "A1-B1", moves), SECOND))
                .isEqualTo(suits);
    }
}
