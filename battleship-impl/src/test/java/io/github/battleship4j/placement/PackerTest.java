package io.github.battleship4j.placement;

import static io.github.battleship4j.placement.Boards.board;
import static io.github.battleship4j.placement.Boards.straight;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.testing.NaiveValidator;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackerTest {
    private static List<Ship> rowByRow(RuleSet rules) {
        PackingProblem problem = Boards.problemOf(rules);
        return problem.fleetOf(Packer.rowByRow(problem, new WorkBudget(Long.MAX_VALUE)))
                .ships();
    }

    @Test
    void rowByRowKeepsTheDirectionThatPacksMost() {
        assertThat(rowByRow(board(7, 9, Touching.NONE, straight(4, 8)))).hasSize(8);
        assertThat(rowByRow(board(4, 5, Touching.NONE, straight(4, 3)))).hasSize(3);
    }

    @Test
    void aCrowdedBoardIsPackedFromNothing() {
        RuleSet rules = board(15, 13, Touching.NONE, Boards.classic(3));
        PackingProblem problem = Boards.problemOf(rules);
        List<Place> layout = new Packer(problem, List.of())
                .finish(new SplitMix64(1), new WorkBudget(30_000_000))
                .orElseThrow();

        assertThat(NaiveValidator.faultsOf(rules, Player.FIRST, problem.fleetOf(layout)))
                .isEmpty();
    }

    @Test
    void packingEndsWhereNothingFits() {
        PackingProblem problem = Boards.problemOf(board(4, 6, Touching.NONE, straight(1, 7)));

        assertThat(new Packer(problem, List.of()).finish(new SplitMix64(1), new WorkBudget(100_000)))
                .isEmpty();
    }

    @Test
    void shufflingReachesEveryTilingOfASmallBoard() {
        RuleSet rules = board(3, 4, Touching.FREE, straight(2, 6));
        PackingProblem problem = Boards.problemOf(rules);
        List<Place> start = Packer.rowByRow(problem, new WorkBudget(Long.MAX_VALUE));
        Set<Fleet> reached = IntStream.range(0, 120)
                .mapToObj(seed -> problem.fleetOf(
                        Shuffler.shuffled(problem, start, new SplitMix64(seed), new WorkBudget(100_000))))
                .collect(Collectors.toSet());

        assertThat(reached).isEqualTo(AllFleets.fleets(rules));
    }
}
