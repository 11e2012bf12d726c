package io.github.battleship4j.inference;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.testing.Typed;
import java.util.Arrays;
import java.util.List;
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
}
