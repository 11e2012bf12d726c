package io.github.battleship4j.inference;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.testing.Typed;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class FleetProblemTest {
    private static final RuleSet RULES =
            RuleSet.classic().withBoard(7, 5).withShips(3, 2).withAbilities(Ability.scan("radar", Area.row()));
    private static final Game START = Battleship.newSoloGame(RULES, Player.FIRST, Typed.fleet("B2-D2 G4-G5"));

    private static FleetProblem after(Game start, String shots) {
        Game game = start;
        for (Cell cell : Typed.cells(shots)) {
            game = game.fire(Player.FIRST, cell);
        }
        return FleetProblem.of(Evidence.of(game.viewFor(Player.FIRST)));
    }

    private static List<String> constraintsOf(FleetProblem problem) {
        return problem.constraints().stream()
                .map(constraint -> constraint.min() + " to " + constraint.max() + " of "
                        + Arrays.stream(constraint.cells())
                                .mapToObj(problem.board()::cell)
                                .toList())
                .toList();
    }

    @Test
    void aHitIsAConstraintAndAMissOnlyRemovesCandidates() {
        FleetProblem problem = after(START, "C2 C1 C3");
        assertThat(constraintsOf(problem)).containsExactly("1 to 1 of [C2]");
        assertThat(problem.servers(0)).hasSize(3 + 2);
    }

    @Test
    void aWreckLeavesTheProblem() {
        FleetProblem problem = after(START, "G4 G5");
        assertThat(problem.settled()).hasSize(1);
        assertThat(problem.piecesLeft()).isEqualTo(1);
        assertThat(problem.constraints()).isEmpty();
        assertThat(problem.isRuledOut(problem.board().index(Cell.parse("F3")))).isTrue();
    }

    @Test
    void aScanKeepsOnlyTheCellsThatAreStillInDoubt() {
        Game scanned = START.play(Move.use(Player.FIRST, "radar", Cell.parse("A2")));
        assertThat(constraintsOf(after(scanned, "A2 C2 G2")))
                .containsExactly("1 to 1 of [C2]", "2 to 2 of [B2, D2, E2, F2]");
    }

    @Test
    void whatEveryShipOnAHitWouldTouchIsClosedToTheOthers() {
        // Whichever way the ship on C2 lies, it covers B1 or lies next to it.
        FleetProblem problem = after(START, "C2");
        assertThat(problem.candidates().cover().through(problem.board().index(Cell.parse("B1"))))
                .isEmpty();
    }

    @Test
    void aSearchTellsPossibleFromImpossibleFromUnknown() {
        RuleSet channel = RULES.withBoard(5, 1).withShips(2, 2);
        FleetProblem problem = FleetProblem.of(Evidence.none(channel, Player.FIRST));
        FleetSearch search = new FleetSearch(problem);
        assertThat(search.shipAt(problem.board().index(1, 0), 10_000)).isEqualTo(FleetSearch.Verdict.POSSIBLE);
        assertThat(search.shipAt(problem.board().index(2, 0), 10_000)).isEqualTo(FleetSearch.Verdict.IMPOSSIBLE);
        assertThat(search.shipAt(problem.board().index(2, 0), 1)).isEqualTo(FleetSearch.Verdict.UNKNOWN);
    }

    private static FleetProblem ofSheet(RuleSet rules, ShotResult... answers) {
        Sheet sheet = Battleship.newSoloSheet(rules, Player.FIRST);
        for (ShotResult answer : answers) {
            sheet = sheet.record(MoveResult.of(Move.fire(Player.FIRST, answer.cell()), List.of(answer)));
        }
        return FleetProblem.of(Evidence.of(sheet.view()));
    }

    private static ShotResult told(String cell, Outcome outcome) {
        return ShotResult.of(Player.FIRST, Cell.parse(cell), outcome);
    }

    @Test
    void aTypeWhoseShipsAreAllOnHitsHasNoOtherCandidate() {
        FleetProblem problem = after(START, "B2 C2");

        assertThat(problem.servers(0)).hasSize(2);
        assertThat(problem.candidates().countOf(0)).as("three-deckers").isEqualTo(2);
        assertThat(problem.candidates().countOf(1)).as("two-deckers").isGreaterThan(10);
    }

    @Test
    void aNameOnAHitPartsItsClassFromOthersOfItsShape() {
        RuleSet rules = RULES.withShips(ShipClass.of("tug", 2), ShipClass.of("ferry", 2))
                .withReveal(Reveal.NAME_ON_HIT);
        FleetProblem named = ofSheet(rules, told("C3", Outcome.HIT).withShipName("ferry"));

        assertThat(ofSheet(rules).types()).map(ShipType::count).containsExactly(2, 0);
        assertThat(named.types()).map(ShipType::count).containsExactly(1, 1, 0);
        assertThat(Arrays.stream(named.servers(0)).map(named.candidates()::type))
                .containsExactly(1, 1, 1, 1);
    }

    @Test
    void answersThatNoCandidateMeetsAreImpossibleWithoutASearch() {
        RuleSet row = RULES.withBoard(9, 1);

        assertThat(ofSheet(row, told("A1", Outcome.HIT)).isPlainlyImpossible()).isFalse();
        assertThat(ofSheet(row, told("A1", Outcome.HIT), told("B1", Outcome.MISS))
                        .isPlainlyImpossible())
                .isTrue();
        assertThat(ofSheet(row, told("C1", Outcome.MISS), told("F1", Outcome.MISS), told("H1", Outcome.MISS))
                        .isPlainlyImpossible())
                .as("no room for three decks")
                .isTrue();
    }

    @Test
    void moreWrecksOfOneNameThanItsClassHasShipsAreImpossible() {
        RuleSet rules = RULES.withShips(ShipClass.of("tug", 1), ShipClass.of("ferry", 1), ShipClass.of("big", 3))
                .withReveal(Reveal.NAME_ON_SINKING);
        Evidence evidence = Evidence.none(rules, Player.FIRST);

        evidence.ships().noteSunk(1, List.of("tug"));
        assertThat(evidence.isContradicted()).isFalse();
        evidence.ships().noteSunk(2, List.of("tug"));
        assertThat(evidence.isContradicted()).isTrue();
    }

    @Test
    void aRefusalBlamesTheRulesUntilThereAreAnswersToBlame() {
        assertThat(ofSheet(RULES).refusal()).hasMessageContaining("no fleet fits the 7x5 board");
        assertThat(after(START, "C2").refusal()).hasMessageContaining("all these answers");
    }

    @Test
    void aCellIsRuledOutByAMissAWreckOrAnEmptyScanAlone() {
        FleetProblem problem = after(START.play(Move.use(Player.FIRST, "radar", Cell.parse("A1"))), "G4 G5 A5");

        assertThat(RULES.board().cells())
                .filteredOn(cell -> problem.isRuledOut(problem.board().index(cell)))
                .containsExactlyElementsOf(Typed.cells("A1 B1 C1 D1 E1 F1 G1 F3 G3 F4 G4 A5 F5 G5"));
    }

    @Test
    void aSearchMeetsTheHitWithTheFewestShipsFirstAndStopsAtALayout() {
        FleetProblem problem =
                ofSheet(RULES.withBoard(9, 1).withShips(2, 2), told("A1", Outcome.HIT), told("F1", Outcome.HIT));
        FleetSearch search = new FleetSearch(problem);
        List<Cell> firstDecks = new ArrayList<>();

        assertThat(search.findLayout(
                        100_000,
                        () -> firstDecks.add(problem.board()
                                .cell(problem.candidates()
                                        .corner(search.chosen().get(0))))))
                .isEqualTo(FleetSearch.Verdict.POSSIBLE);
        assertThat(firstDecks).containsExactly(Cell.parse("A1"));
    }

    @Test
    void aShareOfTheCandidatesHasAllThatMeetAHitAndProvesNothing() {
        RuleSet wide = RULES.withBoard(60, 60).withShips(ShipClass.of(3).withCount(4));
        Evidence evidence = ofSheet(wide, told("C9", Outcome.HIT), told("K30", Outcome.HIT), told("T50", Outcome.HIT))
                .evidence();
        FleetProblem share = FleetProblem.of(evidence, 500, new WorkBudget(1_000_000));

        assertThat(share.candidates().isComplete()).isFalse();
        assertThat(share.candidates().count()).isBetween(19, 40);
        assertThat(IntStream.range(0, 3).map(hit -> share.servers(hit).length)).containsExactly(6, 6, 6);
        assertThat(share.refusal()).isInstanceOf(GaveUpException.class);
        assertThatThrownBy(() -> FleetProblem.of(evidence, 1_000_000, new WorkBudget(10_000)))
                .isInstanceOf(GaveUpException.class);
    }

    @Test
    void aSearchVisitsEachLayoutAndEachExplanationOnce() {
        FleetProblem problem =
                ofSheet(RULES.withBoard(6, 1).withShips(2, 2).withTouching(Touching.FREE), told("C1", Outcome.HIT));
        FleetSearch search = new FleetSearch(problem);
        List<String> layouts = new ArrayList<>();
        List<Integer> explanations = new ArrayList<>();

        search.findLayout(100_000, () -> !layouts.add(Arrays.toString(search.layout())));
        boolean isListed = search.forEachExplanation(
                100_000, () -> !explanations.add(search.chosen().size()));

        assertThat(layouts).hasSize(4).doesNotHaveDuplicates();
        assertThat(explanations).containsExactly(1, 1);
        assertThat(isListed).isTrue();
        assertThat(search.forEachExplanation(1, () -> false)).isFalse();
    }
}
