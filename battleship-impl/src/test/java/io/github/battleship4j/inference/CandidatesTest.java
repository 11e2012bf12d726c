package io.github.battleship4j.inference;

import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.ShortGames.standing;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.testing.ShortGames;
import io.github.battleship4j.util.WorkBudget;
import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** On a board of one row, a candidate is written as the letters of its cells. */
class CandidatesTest {
    private static Evidence evidence(String rules, String fleet, String moves) {
        return Evidence.of(standing(rules, fleet, moves), SECOND);
    }

    private static int[] cellsOf(Candidates candidates, int id) {
        return IntStream.range(0, candidates.size(id))
                .map(deck -> candidates.cell(id, deck))
                .toArray();
    }

    private static String listed(FleetProblem problem) {
        return IntStream.range(0, problem.candidates().count())
                .mapToObj(id -> ShortGames.names(cellsOf(problem.candidates(), id), problem.board())
                        .replaceAll("[1 ]", ""))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ships: 2 1                                | C1-D1 G1       | 1: B1               | CD DE EF FG A C D E F G
            ships: 2 1                                | C1-D1 G1       | 1: C1               | BC CD A E F G
            ships: 2 1                                | C1-D1 G1       | 1: G1               | AB BC CD DE
            ships: 2 1; touching: free                | C1-D1 G1       | 1: G1               | AB BC CD DE EF
            ships: 2 1                                | C1-D1 G1       | 1: C1; 2: A1; 1: B1 | CD A F G
            ships: 2, sub 1; may-touch: sub           | C1-D1 G1       | 1: C1; 2: A1; 1: D1 | A B E F G
            ships: 3 2; answers: hit-only             | A1-C1 F1-G1    | 1: A1; 2: A1; 1: G1 | ABC EFG AB FG
            ships: 2; mines: 1                        | C1-D1; mines #: G1 | 1: G1           | AB BC CD DE
            ships: 2; mines: 1                        | C1-D1; mines #: G1 | 1: C1           | BC CD A E F G
            ships: tug 2, boat 2; armour: tug 2       | tug A1-B1 boat F1-G1 | 1: A1         | AB DE EF FG
            ships: tug 2, boat 2; armour: tug 2       | tug A1-B1 boat F1-G1 | 1: G1         | AB BC CD FG
            ships: 2; abilities: radar scan 3x1       | C1-D1          | 1: radar B1         | CD
            ships: sub 2; stealth: sub; abilities: radar scan 3x1 | C1-D1 | 1: radar C1      | AB BC CD DE EF FG
            ships: 2; shots: 2; volley-answer: totals; near-miss: told | C1-D1 | 1: B1 G1    | CD EF
            ships: tug 2, boat 2; shots: 2; volley-answer: totals; answers: name-on-hit | tug A1-B1 boat F1-G1 | 1: A1 D1 | AB CD DE EF FG
            """)
    void onlyPlacesThatFitTheAnswersAreListed(String rules, String fleet, String moves, String places) {
        FleetProblem problem = FleetProblem.of(evidence("7x1; " + rules, fleet, moves));

        assertThat(listed(problem)).isEqualTo(places);
        assertThat(problem.candidates().isComplete()).isTrue();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''    | A1 | 3  | 999 | AB BC CD
            ''    | E1 | 3  | 999 | EF FG GH
            ''    | K1 | 4  | 999 | AB BC KL
            ''    | E1 | 9  | 6   | EF FG
            ''    | E1 | 9  | 0   | EF
            1: F1 | E1 | 4  | 999 | GH HI IJ
            1: J1 | A1 | 2  | 999 | AB BC IJ JK
            """)
    void aStretchHasThePlacesThatBeginInItAndThoseOnAHit(
            String moves, String start, int cells, long decks, String places) {
        Evidence evidence = evidence("12x1; ships: 2x2", "A1-B1 J1-K1", moves);
        FleetProblem problem =
                FleetProblem.inStretch(evidence, evidence.board().index(Cell.parse(start)), cells, decks);

        assertThat(listed(problem)).isEqualTo(places);
        assertThat(problem.candidates().isComplete()).isFalse();
    }

    @Test
    void aStretchIsAsManyRowsLongAsTheTallestShipLeft() {
        Evidence evidence = evidence("5x5; ships: 3 1", "A1-C1 E5", "");
        FleetProblem problem = FleetProblem.inStretch(evidence, 0, 2, 999);

        assertThat(problem.candidates().countOf(1)).isEqualTo(3 * 2);
    }

    /** With more than a dozen ways to lie, the places through a cell come from a table. */
    @ParameterizedTest
    @CsvSource({"'ships: 3 2', A1-C1 A3-B3", "'ships: ell ###/#.., pea ###/##.', A1+B1+C1+A2 A4+B4+C4+A5+B5"})
    void thePlacesThroughACellAreThoseThatCoverIt(String ships, String fleet) {
        FleetProblem problem = FleetProblem.of(evidence("5x5; " + ships, fleet, "1: A1; 2: A1; 1: E3"));
        Candidates candidates = problem.candidates();
        double[] covers = new double[problem.board().size()];
        IntStream.range(0, candidates.count()).forEach(id -> problem.addToDecks(covers, id, 0.5));

        for (int cell = 0; cell < covers.length; cell++) {
            int one = cell;
            int[] covering = IntStream.range(0, candidates.count())
                    .filter(id -> Arrays.stream(cellsOf(candidates, id)).anyMatch(deck -> deck == one))
                    .toArray();

            assertThat(candidates.through(cell)).isEqualTo(covering);
            assertThat(candidates.cover().through(cell)).isEqualTo(covering);
            assertThat(covers[cell]).isEqualTo(covering.length / 2.0);
            assertThat(problem.reachableCells().get(cell)).isEqualTo(covering.length > 0);
        }
        assertThat(candidates.cover().cells())
                .isEqualTo(problem.reachableCells().stream().toArray());
        assertThat(candidates.decks())
                .isEqualTo((long) (2 * Arrays.stream(covers).sum()));
    }

    @Test
    void aPlaceKnowsItsHitsAndWhetherItIsAfloat() {
        FleetProblem problem =
                FleetProblem.of(evidence("7x1; ships: 3 2; answers: hit-only", "A1-C1 F1-G1", "1: A1; 2: A1; 1: B1"));
        Candidates candidates = problem.candidates();

        assertThat(listed(problem)).isEqualTo("ABC DEF EFG AB DE EF FG");
        assertThat(IntStream.range(0, 7).map(candidates::hits)).containsExactly(2, 0, 0, 2, 0, 0, 0);
        assertThat(IntStream.range(0, 7).filter(id -> !candidates.isAfloat(id))).containsExactly(3);
        assertThat(IntStream.range(0, 7).filter(id -> !candidates.isUnseen(id))).containsExactly(0, 3);
        assertThat(IntStream.range(0, 7).map(id -> problem.marksIn(0, id))).containsExactly(1, 0, 0, 1, 0, 0, 0);
    }

    @ParameterizedTest
    @CsvSource({"A1, 0 1 0", "G1, 1 0 0"})
    void aDyingShotOrItsAbsenceTellsWhichShipIsLeft(String shot, String left) {
        FleetProblem problem = FleetProblem.of(
                evidence("7x1; ships: sub 1, boat 1; dying-shot: sub", "sub A1 boat G1", "1: D1; 2: D1; 1: " + shot));

        assertThat(problem.types()).map(type -> "" + problem.left(type.id())).containsExactly(left.split(" "));
    }

    @ParameterizedTest
    @CsvSource({"touching: none, BC CD EF FG", "touching: free, AB BC CD DE EF FG"})
    void aShipAloneKeepsItsDistanceFromAKnownDeckThatIsNotItsOwn(String rules, String places) {
        Evidence evidence = evidence("7x1; ships: 2x2; " + rules, "C1-D1 F1-G1", "1: C1");
        OpenWater water = new OpenWater(evidence, new WorkBudget(1_000_000));

        assertThat(IntStream.range(0, 6)
                        .filter(column -> water.allows(
                                water.stencils().get(0), evidence.board().index(column, 0)))
                        .mapToObj(column -> "ABCDEFG".substring(column, column + 2)))
                .containsExactly(places.split(" "));
    }

    @Test
    void listingIsPaidForByTheCandidate() {
        Evidence evidence = evidence("40x40; ships: 3 2", "A1-C1 A3-B3", "");
        WorkBudget budget = new WorkBudget(1_000_000_000);
        Candidates candidates =
                FleetProblem.of(evidence, Long.MAX_VALUE, budget).candidates();
        long foretold = CandidateFinder.workFor(candidates.count(), candidates.decks());

        assertThat(1_000_000_000 - budget.left()).isBetween(foretold * 5 / 4, foretold * 3 / 2);
    }
}
