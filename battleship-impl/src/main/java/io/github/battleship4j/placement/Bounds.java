package io.github.battleship4j.placement;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.IntPredicate;

/** Quick proofs that a puzzle has no layout. Each gives its reason in words, and silence proves nothing. */
final class Bounds {
    private static final long WORK = 300_000_000;

    private Bounds() {}

    /** The first reason that any bound gives. */
    static Optional<String> obstacle(Puzzle puzzle) {
        return plainObstacle(puzzle).or(() -> packingObstacle(puzzle));
    }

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
        int mostDecks = mostDecks(puzzle, cells);
        if (decks(puzzle) > mostDecks) {
            return Optional.of("it takes " + decks(puzzle) + " cells, and at most " + mostDecks + " can be kept apart");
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

    /** Where sides may not meet and no ship bends, a square of four cells holds at most two decks. */
    private static int mostDecks(Puzzle puzzle, long[] cells) {
        int stride = puzzle.chart().stride();
        boolean anyBends =
                puzzle.kinds().stream().anyMatch(kind -> bends(kind.poses().get(0), stride));
        int most = Bits.count(cells);
        if (anyBends || puzzle.chart().letsSidesMeet()) {
            return most;
        }
        for (int shift = 0; shift < 4; shift++) {
            int[] inSquare = new int[puzzle.chart().size()];
            for (int cell : Bits.members(cells)) {
                inSquare[(cell / stride + shift / 2) / 2 * stride + (cell % stride + shift % 2) / 2]++;
            }
            most = Math.min(
                    most,
                    Arrays.stream(inSquare).map(count -> Math.min(count, 2)).sum());
        }
        return most;
    }

    /** Whether a deck has one neighbour beside it and another above or below it. */
    private static boolean bends(Pose pose, int stride) {
        IntPredicate isDeck = offset -> Arrays.binarySearch(pose.decks(), offset) >= 0;
        return Arrays.stream(pose.decks())
                .anyMatch(deck -> (isDeck.test(deck - 1) || isDeck.test(deck + 1))
                        && (isDeck.test(deck - stride) || isDeck.test(deck + stride)));
    }
}
