package io.github.battleship4j.placement;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.util.WorkBudget;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Quick proofs that a problem has no layout. Each gives its reason in words, and silence proves nothing. */
final class Obstacles {
    private static final long WORK = 300_000_000;

    private Obstacles() {}

    /** Whether a type fits nowhere, or the footprints are larger than the room. The other bounds come after this one. */
    static Optional<Message> plainObstacle(PackingProblem problem) {

        long area = 0;
        for (PieceType type : problem.types()) {
            if (type.orientations().isEmpty()) {
                return Optional.of(Message.of(
                        "room.no-place",
                        "there is no place for a single {ship}",
                        type.roles().get(0).name()));
            }

            area += (long) type.count() * type.area();
        }
        long[] open = problem.open();
        if (decks(problem) > Bits.count(open)) {
            return Optional.of(Message.of(
                    "room.cells",
                    "it takes {cells} cells, and there is room for {room}",
                    decks(problem),
                    Bits.count(open)));
        }
        return area > problem.grid().room(open)
                ? Optional.of(Message.of("room.apart", "there is too little room to keep everything apart"))
                : Optional.empty();
    }

    /** Whether the room cannot be cut up as the pieces need it, although it is large enough. */
    static Optional<Message> packingObstacle(PackingProblem problem) {
        WorkBudget budget = new WorkBudget(WORK);
        Optional<SweepState> start = SweepState.of(problem, problem.open(), problem.counts(), budget);
        if (start.isEmpty()) {
            return Optional.of(Message.of("room.gaps", "too much of the room lies in gaps where nothing fits"));
        }
        if (!problem.grid().isRectangle()) {
            return Optional.empty();
        }
        long[] cells = start.get().open();
        int blocks = blocks(problem.grid(), cells);
        if (problem.pieces().size() > blocks) {
            return Optional.of(
                    Message.of("room.pieces", "at most {most} ships and mines can keep their distance there", blocks));
        }
        if (overfillsSquares(problem, cells)) {
            return Optional.of(Message.of("room.sides", "so many decks would have to meet side to side"));
        }
        return Colouring.refutes(problem, cells, budget)
                ? Optional.of(Message.of("room.packing", "shapes of these sizes cannot be packed so tightly"))
                : Optional.empty();
    }

    /** Cuts the cells into blocks, each too small for two pieces: the cells whose footprints share one point. */
    private static int blocks(PaddedGrid grid, long[] cells) {
        long[] uncut = cells.clone();
        int blocks = 0;
        for (int cell : Bits.members(cells)) {
            if (Bits.has(uncut, cell)) {
                Bits.removeAll(uncut, cell, largestBlockAt(grid, uncut, cell));
                blocks++;
            }
        }
        return blocks;
    }

    private static int[] largestBlockAt(PaddedGrid grid, long[] uncut, int cell) {
        int[] largest = {0};
        for (int layer = 0; layer < grid.margins().size(); layer++) {
            int[] steps = grid.marginSteps(layer, cell);
            for (int own : steps) {
                int[] block = Arrays.stream(steps)
                        .map(step -> step - own)
                        .filter(step -> Bits.has(uncut, cell + step))
                        .toArray();
                largest = block.length > largest.length ? block : largest;
            }
        }
        return largest;
    }

    private static int decks(PackingProblem problem) {
        return problem.types().stream()
                .mapToInt(type -> type.count() * type.decks())
                .sum();
    }

    /**
     * Cuts the board into squares of four cells. Where sides may not meet, three decks in a square must be of one ship.
     * So if each ship counts at most two decks in a square, all ships together count at most two there as well.
     */
    private static boolean overfillsSquares(PackingProblem problem, long[] cells) {
        PaddedGrid grid = problem.grid();
        int needed = 0;
        for (PieceType type : problem.types()) {
            needed += type.count()
                    * type.orientations().stream()
                            .mapToInt(one -> leastBySquares(grid, Bits.select(one.anchors(), 0), one.decks()))
                            .min()
                            .orElseThrow();
        }
        return !grid.letsSidesMeet() && needed > leastBySquares(grid, 0, Bits.members(cells));
    }

    /** Counts cells, but at most two in a square, with the squares laid in the way that gives least. */
    private static int leastBySquares(PaddedGrid grid, int origin, int[] offsets) {
        int least = offsets.length;
        for (int shift = 0; shift < 4; shift++) {
            Map<Cell, Integer> inSquare = new HashMap<>();
            for (int offset : offsets) {
                Cell cell = grid.cell(origin + offset);
                inSquare.merge(Cell.of((cell.column() + shift % 2) / 2, (cell.row() + shift / 2) / 2), 1, Integer::sum);
            }
            least = Math.min(
                    least,
                    inSquare.values().stream()
                            .mapToInt(count -> Math.min(count, 2))
                            .sum());
        }
        return least;
    }
}
