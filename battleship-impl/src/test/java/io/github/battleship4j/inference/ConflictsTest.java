package io.github.battleship4j.inference;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Player;
import io.github.battleship4j.testing.ShortGames;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConflictsTest {
    private static FleetProblem problem(String rules) {
        return FleetProblem.of(Evidence.none(ShortGames.rules(rules), Player.FIRST));
    }

    /** The fewest king's steps between the decks of two candidates. */
    private static int gap(FleetProblem problem, int one, int other) {
        Candidates candidates = problem.candidates();
        CellIndex board = problem.board();
        int gap = Integer.MAX_VALUE;
        for (int deck = 0; deck < candidates.size(one); deck++) {
            for (int its = 0; its < candidates.size(other); its++) {
                int here = candidates.cell(one, deck);
                int there = candidates.cell(other, its);
                int across = Math.abs(board.column(here) - board.column(there));
                gap = Math.min(gap, Math.max(across, Math.abs(board.row(here) - board.row(there))));
            }
        }
        return gap;
    }

    /** Each type has more candidates than one word has bits, or exactly as many. */
    @ParameterizedTest
    @CsvSource({"touching: none, true, true", "touching: free, false, false", "may-touch: sub, true, false"})
    void rivalsOverlapOrTouchWhereTheyMayNot(String rule, boolean tugKeepsOff, boolean subKeepsOff) {
        FleetProblem problem = problem("board: 8x8; ships: tug 2, sub 1; " + rule);
        Candidates candidates = problem.candidates();
        Conflicts conflicts = new Conflicts(problem);
        List<Boolean> keepsOff = List.of(tugKeepsOff, subKeepsOff);
        int all = 0;

        for (int id = 0; id < candidates.count(); id++) {
            int one = id;
            int[] rivals = IntStream.range(0, candidates.count())
                    .filter(other -> gap(problem, one, other)
                            <= (keepsOff.get(candidates.type(one)) && keepsOff.get(candidates.type(other)) ? 1 : 0))
                    .toArray();
            long[] set = conflicts.ruledOutBy(conflicts.bitOf(id));

            assertThat(Arrays.stream(conflicts.rivalsOf(id)).sorted().toArray()).isEqualTo(rivals);
            assertThat(IntStream.range(0, candidates.count())
                            .filter(other -> Conflicts.contains(set, conflicts.bitOf(other)))
                            .toArray())
                    .isEqualTo(rivals);
            assertThat(conflicts.countInBoth(0, set, set) + conflicts.countInBoth(1, set, set))
                    .isEqualTo(rivals.length);
            all += rivals.length;
        }
        assertThat(conflicts.meanRivals()).isEqualTo(all / (candidates.count() + 1.0));
    }

    @Test
    void eachTypeBeginsAWordAndTheFillerHasTheLast() {
        FleetProblem problem = problem("board: 8x8; ships: 2 1");
        Conflicts conflicts = new Conflicts(problem);

        assertThat(IntStream.rangeClosed(0, conflicts.filler()).map(conflicts::firstWordOf))
                .as("112 places of two decks, 64 of one, and no mine")
                .containsExactly(0, 2, 3, 3);
        assertThat(conflicts.words()).isEqualTo(4);
        assertThat(conflicts.ruledOutBy(3 * Long.SIZE)).containsExactly(0, 0, 0, 0);
    }

    @Test
    void theMemoryAndTheWorkAreForetoldWithinAFactorOfTwo() {
        FleetProblem problem = problem("base: classic");
        Candidates candidates = problem.candidates();
        long words = new Conflicts(problem).words();
        long bytes = (candidates.count() + problem.board().size()) * words * Long.BYTES;
        long steps = words
                * IntStream.range(0, candidates.count())
                        .map(id -> candidates.size(id) + candidates.stencil(id).halo().length)
                        .sum();

        assertThat(Conflicts.bytesFor(problem)).isBetween(bytes, 2 * bytes);
        assertThat(Conflicts.workFor(problem)).isBetween(steps / 2, 2 * steps);
    }
}
