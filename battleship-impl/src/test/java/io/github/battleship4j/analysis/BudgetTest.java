package io.github.battleship4j.analysis;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.offset;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.testing.NaiveGeometry;
import io.github.battleship4j.testing.Refusals;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BudgetTest {
    private static final RuleSet LARGE = RuleSet.preset("large");

    @Test
    void countGivesUpAndNeverEstimates() {
        assertThatThrownBy(() -> Analysis.count(LARGE, FIRST))
                .isInstanceOf(GaveUpException.class)
                .hasMessageContaining("too many layouts to count");
        assertThatThrownBy(() -> Analysis.count(RuleSet.classic(), FIRST, 1000)).isInstanceOf(GaveUpException.class);
    }

    @Test
    void oddsBeyondTheBudgetSayThatTheyAreEstimates() {
        Odds odds = Analysis.odds(RuleSet.classic(), FIRST, 20_000_000);
        Cell corner = Cell.parse("A1");
        assertThat(odds.isExact()).isFalse();
        assertThat(odds.layouts()).isEmpty();
        assertThat(odds).hasToString("Odds[10x10, estimated]");
        assertThat(odds.standardError(corner)).isBetween(0.001, 0.03);
        assertThat(odds.chance(corner)).isCloseTo(0.2363, offset(4 * odds.standardError(corner)));
    }

    @ParameterizedTest
    @CsvSource({"classic, 0.2", "milton-bradley, 0.35", "arsenal, 0.3"})
    void standardErrorsAreNeitherTooSmallNorTooLarge(String preset, double shot) {
        RuleSet rules = RuleSet.preset(preset);
        PlayerView view = Positions.shelled(rules, shot, 1);
        Odds sampled = OddsSampler.odds(FleetProblem.of(Evidence.of(view)), new CountBudget(200_000_000));
        double[] deviations = Positions.deviations(sampled, Analysis.odds(view), rules);
        assertThat(Arrays.stream(deviations).map(one -> one * one).average().orElseThrow())
                .isBetween(0.4, 2.0);
    }

    @ParameterizedTest
    @CsvSource({"NONE, SINKING, 0", "NONE, SINKING, 0.5", "FREE, SINKING, 0.9", "FREE, HIT_ONLY, 0.9"})
    void theLargestBoardIsSampled(Touching touching, Reveal reveal, double shot) {
        RuleSet rules = LARGE.withBoard(128, 128)
                .withShips(
                        ShipClass.of(5).withCount(40),
                        ShipClass.of(3).withCount(80),
                        ShipClass.of(1).withCount(80))
                .withTouching(touching)
                .withReveal(reveal);
        PlayerView view = Positions.shelled(rules, shot, 1);
        Odds odds = Analysis.odds(view, 50_000_000);
        assertThat(NaiveGeometry.board(rules).stream().mapToDouble(odds::chance).sum())
                .isCloseTo(520, offset(1e-6));
        assertThat(Analysis.sampleGame(view, 1).viewFor(FIRST)).isEqualTo(view);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            board: 30x30; ships: 8x12; ships-lie: bent                               | 0.05 | true
            board: 20x20; ships: 8 7 6 5; ships-lie: bent; touching: free            | 0.15 | true
            board: 16x16; ships: 8x11; ships-lie: bent                               | 0    | true
            board: 128x128; ships: 1x1500 2x500                                      | 0.2  | true
            board: 15x15; ships: 4x6 3x8 2x6                                         | 0    | true
            board: 100x100; ships: 5 4 3                                             | 0.01 | true
            board: 128x128; ships: 8x100; ships-lie: bent                            | 0.1  | false
            """)
    void noQuestionSpendsMoreThanTwiceItsBudget(String text, double shot, boolean isAnswered) {
        long work = 100_000_000;
        Evidence evidence = Evidence.of(Positions.shelled(Notation.parseRules(text.replace(';', '\n')), shot, 1));
        List<BiConsumer<FleetProblem, WorkBudget>> questions = List.of(
                (problem, limit) -> Analyser.odds(problem, work, limit),
                (problem, limit) -> Analyser.sampleFleet(problem, 1, work, limit),
                (problem, limit) -> Analyser.count(problem, work, limit));
        List<Boolean> answered = new ArrayList<>();
        for (BiConsumer<FleetProblem, WorkBudget> question : questions) {
            WorkBudget limit = Analyser.limitFor(work);
            try {
                question.accept(Analyser.problemOf(evidence, work, limit), limit);
                answered.add(true);
            } catch (GaveUpException undecided) {
                answered.add(false);
            }
            assertThat(limit.left()).isStrictlyBetween(0L, 2 * work);
        }
        assertThat(answered).startsWith(isAnswered, isAnswered);
    }

    @Test
    void aCellThatNoSampleCoveredIsNotCalledWater() {
        RuleSet rules = LARGE.withBoard(40, 40).withShips(2, 2, 2, 2, 2, 2, 2);
        Odds odds = OddsSampler.odds(
                FleetProblem.of(Evidence.of(Positions.told(rules, "A1 hit, B1 miss"))), new CountBudget(1));

        assertThat(NaiveGeometry.board(rules).stream().filter(cell -> odds.chance(cell) == 1))
                .map(Cell::toString)
                .containsExactlyInAnyOrder("A1", "A2");
        assertThat(NaiveGeometry.board(rules).stream().filter(cell -> odds.chance(cell) == 0))
                .map(Cell::toString)
                .containsExactlyInAnyOrder("B1", "B2", "A3", "B3");
    }

    @Test
    void manyOverlappingScansAreSampled() {
        RuleSet rules =
                LARGE.withAbilities(Ability.scan("radar", Area.box(6, 6)).withCharges(16));
        Game game = Battleship.newSoloGame(rules, FIRST, Battleship.randomFleet(rules, Player.SECOND, 1));
        for (int scan = 0; scan < 16; scan++) {
            game = game.play(Move.use(FIRST, "radar", Cell.of(2 + 5 * (scan % 4), 2 + 5 * (scan / 4))));
        }
        Odds odds = Analysis.odds(game.viewFor(FIRST), 300_000_000);
        for (MoveResult scan : game.history()) {
            List<Cell> area = Area.box(6, 6).cellsAt(scan.move().cells().get(0), rules);
            assertThat(area.stream().mapToDouble(odds::chance).sum())
                    .isCloseTo(scan.scanned().orElseThrow(), offset(0.01));
        }
    }

    @Test
    void shipsThatMostlyConflictArePricedAsSuch() {
        RuleSet blocks = LARGE.withBoard(64, 64)
                .withShips(ShipClass.of("block", Shape.parse(String.join("/", Collections.nCopies(16, "#".repeat(16)))))
                        .withCount(4));
        assertThat(EnumerationCounter.within(FleetProblem.of(Evidence.none(blocks, FIRST)), Positions.ample()))
                .isEmpty();
    }

    @Test
    void whereCandidatesAreTooManyToListACountIsRefusedAndTheOddsAreEstimated() {
        RuleSet rules = LARGE.withBoard(128, 128)
                .withShips(IntStream.rangeClosed(2, 41).toArray())
                .withTouching(Touching.FREE);
        assertThat(FleetProblem.of(Evidence.none(rules, FIRST)).candidates().isComplete())
                .isFalse();
        assertThatThrownBy(() -> Analysis.count(rules, FIRST)).isInstanceOf(GaveUpException.class);
        Odds odds = Analysis.odds(rules, FIRST, 1_000_000);
        assertThat(NaiveGeometry.board(rules).stream().mapToDouble(odds::chance).sum())
                .isCloseTo(860, offset(1e-6));
    }

    @Test
    void aBoardThatChanceCannotFillIsSampled() {
        RuleSet full = LARGE.withBoard(31, 29).withShips(ShipClass.of(1).withCount(240));
        assertThat(Analysis.odds(full, FIRST, 1_000_000).chance(Cell.parse("C3")))
                .isStrictlyBetween(0.9, 1.0);
        PlayerView view = Positions.told(full, "B2 miss");
        assertThat(Analysis.odds(view, 1_000_000).chance(Cell.parse("C3"))).isStrictlyBetween(0.9, 1.0);
    }

    @Test
    void aFleetThatCannotFitCountsZeroOnABoardTooWideToSweep() {
        RuleSet overfull = LARGE.withBoard(60, 50).withShips(ShipClass.of(1).withCount(751));
        assertThat(Analysis.count(overfull, FIRST)).isZero();
        assertThat(Refusals.kindsOf(() -> Analysis.odds(overfull, FIRST)))
                .containsExactly(Violation.Kind.NO_FLEET_FITS);
    }

    @Test
    void impossibleAnswersAreFoundOnABoardTooWideToSweep() {
        // Four hits in a line with no sinking need five decks or more, and only three ships have them.
        String fourLines = Stream.of(2, 6, 10, 14)
                .flatMap(row -> Stream.of("E", "F", "G", "H").map(column -> column + row + " hit"))
                .collect(Collectors.joining(", "));
        PlayerView view = Positions.told(LARGE, fourLines);
        assertThat(Analysis.count(view, Analysis.QUICK_WORK)).isZero();
        assertThat(Refusals.kindsOf(() -> Analysis.odds(view, Analysis.QUICK_WORK)))
                .containsExactly(Violation.Kind.IMPOSSIBLE_ANSWERS);
    }

    @Test
    void aSweepThatIsShortOfMemoryWorksRowsOutAgain() {
        RuleSet rules = RuleSet.classic().withBoard(24, 6);
        FleetProblem problem = FleetProblem.of(Evidence.of(Positions.shelled(rules, 0.02, 1)));
        Odds roomy = RowSweep.odds(problem, Positions.ample());
        assertThat(roomy.layouts()).contains(RowSweep.count(problem, Positions.ample()));
        int refused = 0;
        for (long bytes = 4 << 20; bytes > 1 << 18; bytes /= 2) {
            try {
                Positions.assertSame(
                        RowSweep.odds(problem, new CountBudget(Long.MAX_VALUE, bytes, new WorkBudget(Long.MAX_VALUE))),
                        roomy,
                        rules);
            } catch (GaveUpException tooLittle) {
                refused++;
            }
        }
        assertThat(refused).isBetween(1, 2);
    }

    @Test
    void aFrontierMaySpanSeveralWords() {
        RuleSet rules = LARGE.withBoard(70, 66).withShips(65, 64).withIslands(Cell.parse("B3"));
        assertSweepEqualsListing(FleetProblem.of(Evidence.of(Positions.shelled(rules, 0.03, 2))));
    }

    @ParameterizedTest
    @CsvSource({"11, 13, NONE", "13, 12, FREE", "14, 14, CORNERS"})
    void mirrorImagesMergeAcrossWords(int width, int height, Touching touching) {
        RuleSet rules = LARGE.withBoard(width, height).withShips(7, 6, 2).withTouching(touching);
        assertSweepEqualsListing(FleetProblem.of(Evidence.none(rules, FIRST)));
    }

    private static void assertSweepEqualsListing(FleetProblem problem) {
        Odds listed = EnumerationCounter.within(problem, Positions.ample())
                .orElseThrow()
                .odds();
        Positions.assertSame(RowSweep.odds(problem, Positions.ample()), listed, problem.rules());
    }

    @Test
    void threadsThatShareAViewGetTheSingleThreadedResults() throws Exception {
        PlayerView view = Positions.shelled(RuleSet.preset("mines"), 0.35, 3);
        Callable<List<Object>> analysis = () -> List.of(
                Analysis.count(view), Analysis.odds(view), Analysis.odds(view, 10_000), Analysis.sampleGame(view, 7));
        ExecutorService threads = Executors.newFixedThreadPool(4);
        try {
            for (Future<List<Object>> result : threads.invokeAll(Collections.nCopies(8, analysis))) {
                assertThat(result.get()).isEqualTo(analysis.call()).hasSameHashCodeAs(analysis.call());
            }
        } finally {
            threads.shutdown();
        }
    }

    @Test
    void refusesNoWorkAndCellsOffTheBoard() {
        RuleSet rules = RuleSet.classic().withBoard(4, 3).withShips(2);
        assertThat(Refusals.kindsOf(() -> Analysis.odds(rules, FIRST, 0))).containsExactly(Violation.Kind.OUT_OF_RANGE);
        Odds odds = Analysis.odds(rules, FIRST, Long.MAX_VALUE);
        assertThat(odds).hasToString("Odds[4x3, exact, 17 layouts]");
        assertThat(Refusals.kindsOf(() -> odds.chance(Cell.parse("E1")))).containsExactly(Violation.Kind.OFF_BOARD);
        assertThat(Refusals.kindsOf(() -> odds.standardError(Cell.parse("A4"))))
                .containsExactly(Violation.Kind.OFF_BOARD);
    }
}
