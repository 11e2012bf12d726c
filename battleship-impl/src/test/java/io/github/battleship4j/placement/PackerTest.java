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
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class PackerTest {
    private static List<Ship> rowByRow(RuleSet rules) {
        Puzzle puzzle = Boards.puzzleOf(rules);
        return puzzle.fleetOf(Packer.rowByRow(puzzle, new Budget(Long.MAX_VALUE)))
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
        Puzzle puzzle = Boards.puzzleOf(rules);
        List<Place> layout = new Packer(puzzle, List.of())
                .finish(new SplitMix64(1), new Budget(30_000_000))
                .orElseThrow();

        assertThat(NaiveValidator.faultsOf(rules, Player.FIRST, puzzle.fleetOf(layout)))
                .isEmpty();
    }

    @Test
    void packingEndsWhereNothingFits() {
        Puzzle puzzle = Boards.puzzleOf(board(4, 6, Touching.NONE, straight(1, 7)));

        assertThat(new Packer(puzzle, List.of()).finish(new SplitMix64(1), new Budget(100_000)))
                .isEmpty();
    }

    @Test
    void shufflingReachesEveryTilingOfASmallBoard() {
        RuleSet rules = board(3, 4, Touching.FREE, straight(2, 6));
        Puzzle puzzle = Boards.puzzleOf(rules);
        List<Place> start = Packer.rowByRow(puzzle, new Budget(Long.MAX_VALUE));
        Set<Fleet> reached = IntStream.range(0, 120)
                .mapToObj(seed ->
                        puzzle.fleetOf(Shuffler.shuffled(puzzle, start, new SplitMix64(seed), new Budget(100_000))))
                .collect(Collectors.toSet());

        assertThat(reached).isEqualTo(BruteForce.fleets(rules));
    }
}
