package io.github.battleship4j.placement;

import io.github.battleship4j.util.WorkBudget;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;

/**
 * Paints a layer of the grid in a repeating pattern. Wherever a footprint lies it covers at least so many points of
 * every colour, so the rarest colour limits the number of pieces. A chessboard without two opposite corners is the
 * best-known case: it has room for 31 dominoes, but only 30 squares of one colour.
 *
 * <p>Moving a shape only swaps the colours of these patterns, so one place of each orientation speaks for all.
 */
sealed interface Colouring {
    int colours();

    int colourOf(int column, int row);

    /** A tile of all different colours, repeated across and down. */
    record Tiles(int width, int height) implements Colouring {
        @Override
        public int colours() {
            return width * height;
        }

        @Override
        public int colourOf(int column, int row) {
            return row % height * width + column % width;
        }
    }

    /** Stripes that slant by one column a row, to the left for 1 and to the right for -1. */
    record Diagonals(int colours, int slant) implements Colouring {
        @Override
        public int colourOf(int column, int row) {
            return Math.floorMod(column + slant * row, colours);
        }
    }

    /** Whether some pattern shows that the pieces cannot all lie within these cells. */
    static boolean refutes(PackingProblem problem, long[] cells, WorkBudget budget) {
        PaddedGrid grid = problem.grid();
        int largestArea =
                problem.types().stream().mapToInt(PieceType::area).max().orElse(0);
        for (int layer = 0; layer < grid.margins().size(); layer++) {
            int[] room = Bits.members(grid.widened(cells, layer));
            for (Colouring colouring : patterns(grid.rows() + 1)) {
                if (colouring.colours() <= largestArea && !budget.isSpent()) {
                    budget.spend(4L * room.length);
                    if (colouring.needed(problem, layer, budget) > colouring.rarest(grid, 0, room)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static Set<Colouring> patterns(int longestPeriod) {
        Set<Colouring> patterns = new LinkedHashSet<>();
        for (int period = 1; period <= longestPeriod; period++) {
            patterns.add(new Diagonals(period, 1));
            patterns.add(new Diagonals(period, -1));
            for (int other : new int[] {1, 2, period}) {
                patterns.add(new Tiles(period, other));
                patterns.add(new Tiles(other, period));
            }
        }
        return patterns;
    }

    /** How many points of each colour the pieces cover at least. */
    private long needed(PackingProblem problem, int layer, WorkBudget budget) {
        PaddedGrid grid = problem.grid();
        long needed = 0;
        for (PieceType type : problem.types()) {
            int least = type.area();
            for (Orientation orientation : type.orientations()) {
                budget.spend(8L * type.area());
                int[] onLayer = Arrays.stream(orientation.footprint())
                        .filter(offset -> offset / grid.size() == layer)
                        .map(offset -> offset % grid.size())
                        .toArray();
                least = Math.min(least, rarest(grid, Bits.select(orientation.anchors(), 0), onLayer));
            }
            needed += (long) type.count() * least;
        }
        return needed;
    }

    private int rarest(PaddedGrid grid, int origin, int[] offsets) {
        int[] ofColour = new int[colours()];
        for (int offset : offsets) {
            int point = origin + offset;
            ofColour[colourOf(point % grid.stride(), point / grid.stride())]++;
        }
        return Arrays.stream(ofColour).min().orElse(0);
    }
}
