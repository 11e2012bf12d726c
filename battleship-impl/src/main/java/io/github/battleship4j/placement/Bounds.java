package io.github.battleship4j.placement;

import io.github.battleship4j.api.Cell;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Quick proofs that a puzzle has no layout. Each gives its reason in words, and silence proves nothing. */
final class Bounds {
    private static final long WORK = 300_000_000;

    private Bounds() {}

    /** Whether a kind fits nowhere, or the footprints are larger than the room. The other bounds come after this one. */
    static Optional<String> plainObstacle(Puzzle puzzle) {

        long area = 0;
        for (Kind kind : puzzle.kinds()) {
            if (kind.poses().isEmpty()) {
                return Optional.of(
                        "there is no place for a single " + kind.roles().get(0).name());
            }

            area += (long) kind.count() * kind.area();
        }
        long[] open = puzzle.open();
        if (decks(puzzle) > Bits.count(open)) {
            return Optional.of("it takes " + decks(puzzle) + " cells, and there is room for " + Bits.count(open));
        }
        return area > puzzle.chart().room(open)
                ? Optional.of("there is too little room to keep everything apart")
                : Optional.empty();
    }

    /** Whether the room cannot be cut up as the pieces need it, although it is large enough. */
    static Optional<String> packingObstacle(Puzzle puzzle) {
        Budget budget = new Budget(WORK);
        Optional<Position> start = Position.of(puzzle, puzzle.open(), puzzle.counts(), budget);
        if (start.isEmpty()) {
            return Optional.of("too much of the room lies in gaps where nothing fits");
        }
        long[] cells = start.get().open();
        int blocks = blocks(puzzle.chart(), cells);
        if (puzzle.lineUp().size() > blocks) {
            return Optional.of("at most " + blocks + " ships and mines can keep their distance there");
        }
        if (overfillsSquares(puzzle, cells)) {
            return Optional.of("so many decks would have to meet side to side");
        }
        return Colouring.refutes(puzzle, cells, budget)
                ? Optional.of("shapes of these sizes cannot be packed so tightly")
                : Optional.empty();
    }

    /** Cuts the cells into blocks, each too small for two pieces: the cells whose footprints share one point. */
    private static int blocks(Chart chart, long[] cells) {
        long[] uncut = cells.clone();
        int blocks = 0;
        for (int cell : Bits.members(cells)) {
            if (Bits.has(uncut, cell)) {
                Bits.removeAll(uncut, cell, largestBlockAt(chart, uncut, cell));
                blocks++;
            }
        }
        return blocks;
    }

    private static int[] largestBlockAt(Chart chart, long[] uncut, int cell) {
        int[] largest = {0};
        for (int layer = 0; layer < chart.margins().size(); layer++) {
            int[] steps = chart.marginSteps(layer);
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

    private static int decks(Puzzle puzzle) {
        return puzzle.kinds().stream()
                .mapToInt(kind -> kind.count() * kind.decks())
                .sum();
    }

    /**
     * Cuts the board into squares of four cells. Where sides may not meet, three decks in a square must be of one ship.
     * So if each ship counts at most two decks in a square, all ships together count at most two there as well.
     */
    private static boolean overfillsSquares(Puzzle puzzle, long[] cells) {
        Chart chart = puzzle.chart();
        int needed = 0;
        for (Kind kind : puzzle.kinds()) {
            Pose pose = kind.poses().get(0);
            needed += kind.count() * leastBySquares(chart, Bits.select(pose.anchors(), 0), pose.decks());
        }
        return !chart.letsSidesMeet() && needed > leastBySquares(chart, 0, Bits.members(cells));
    }

    /** Counts cells, but at most two in a square, with the squares laid in the way that gives least. */
    private static int leastBySquares(Chart chart, int origin, int[] offsets) {
        int least = offsets.length;
        for (int shift = 0; shift < 4; shift++) {
            Map<Cell, Integer> inSquare = new HashMap<>();
            for (int offset : offsets) {
                Cell cell = chart.cell(origin + offset);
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
