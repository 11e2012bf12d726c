package io.github.battleship4j.placement;

import io.github.battleship4j.util.Mutable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Searches a puzzle cell by cell: the first open cell is either the anchor of a piece or water. Equal positions are
 * merged, and those without room for the rest are dropped. A sweep that follows every position counts the layouts, and so
 * proves that there is none or draws uniformly among them. One that follows only the most promising can still find some.
 */
@Mutable
final class Sweep {
    /** What it costs to make a position and to look it up, beyond the work on its cells. */
    private static final int WORK_OF_POSITION = 300;

    // These two keep a sweep within about 60 MiB.
    private static final int MOST_STEPS = 300_000;
    private static final int BYTES_FOR_POSITIONS = 32 << 20;

    private final Puzzle puzzle;
    private final Budget budget;
    private final int mostWaiting;
    private final NavigableMap<Integer, Map<Position, Trail>> byFirstCell = new TreeMap<>();
    private final Trail whole = Trail.unreached();
    private int waiting;
    private int steps;
    private boolean hasMissedPositions;

    private Sweep(Puzzle puzzle, Budget budget) {
        this.puzzle = puzzle;
        this.budget = budget;
        int bytesOfPosition = 200
                + Long.BYTES * puzzle.chart().words()
                + Integer.BYTES * puzzle.kinds().size();
        mostWaiting = BYTES_FOR_POSITIONS / bytesOfPosition;
    }

    /** Every layout, which may be none; or nothing as soon as the ways to them are too many to keep. */
    static Optional<Trail> all(Puzzle puzzle, Budget budget) {
        Sweep sweep = new Sweep(puzzle, budget);
        sweep.run(Integer.MAX_VALUE, () -> sweep.steps > MOST_STEPS || sweep.waiting > sweep.mostWaiting / 4);
        return sweep.hasMissedPositions || sweep.steps > MOST_STEPS ? Optional.empty() : Optional.of(sweep.whole);
    }

    /**
     * Some layouts, by following more and more positions at each cell. It is an unreached trail if there is no layout,
     * and nothing if the budget is too small to tell.
     */
    static Optional<Trail> some(Puzzle puzzle, Budget budget) {
        for (int width = 4; !budget.isSpent(); width = (int) Math.min(8L * width, Integer.MAX_VALUE)) {
            Sweep sweep = new Sweep(puzzle, budget);
            sweep.run(width, () -> sweep.waiting > sweep.mostWaiting);
            if (sweep.whole.isReached() || !sweep.hasMissedPositions) {
                return Optional.of(sweep.whole);
            }
            if (sweep.waiting > 0) {
                // It was cut short, and a wider one would be too.
                break;
            }
        }
        return Optional.empty();
    }

    private void run(int width, BooleanSupplier isFull) {
        reach(Position.of(puzzle, puzzle.open(), puzzle.counts(), budget), Trail.start(), null);
        while (!byFirstCell.isEmpty()) {
            Map.Entry<Integer, Map<Position, Trail>> next = byFirstCell.pollFirstEntry();
            List<Place> places = placesAt(next.getKey());
            for (Map.Entry<Position, Trail> reached : mostPromising(next.getValue(), width)) {
                if (budget.isSpent() || isFull.getAsBoolean()) {
                    hasMissedPositions = true;
                    return;
                }
                branch(reached.getKey(), reached.getValue(), places);
            }
            waiting -= next.getValue().size();
        }
    }

    private List<Place> placesAt(int anchor) {
        List<Place> places = new ArrayList<>();
        puzzle.kinds().forEach(kind -> kind.poses().forEach(pose -> places.add(new Place(pose, anchor))));
        return places;
    }

    private void branch(Position position, Trail trail, List<Place> places) {
        for (Place place : places) {
            if (position.allows(place)) {
                reach(position.after(place, puzzle, budget), trail, place);
            }
        }
        reach(position.afterWater(puzzle, budget), trail, null);
    }

    private void reach(Optional<Position> next, Trail from, @Nullable Place place) {
        budget.spend(WORK_OF_POSITION);
        if (next.isPresent()) {
            Trail trail = trailTo(next.get());
            // Once memory is short, one way to each position has to do.
            if (++steps <= MOST_STEPS || !trail.isReached()) {
                trail.join(from, place);
            }
        }
    }

    private Trail trailTo(Position position) {
        int firstCell = position.firstCell();
        if (firstCell < 0) {
            return whole;
        }
        return byFirstCell
                .computeIfAbsent(firstCell, cell -> new LinkedHashMap<>())
                .computeIfAbsent(position, key -> {
                    waiting++;
                    return Trail.unreached();
                });
    }

    private Collection<Map.Entry<Position, Trail>> mostPromising(Map<Position, Trail> reached, int width) {
        if (reached.size() <= width) {
            return reached.entrySet();
        }
        hasMissedPositions = true;
        List<Map.Entry<Position, Trail>> ranked = new ArrayList<>(reached.entrySet());
        ranked.sort(Comparator.comparingLong(entry -> -promise(entry.getKey())));
        return ranked.subList(0, width);
    }

    /** Least waste first; then the position that has kept the small pieces for the end, where they are needed. */
    private long promise(Position position) {
        long bulk = 0;
        for (int kind = 0; kind < puzzle.kinds().size(); kind++) {
            long area = puzzle.kinds().get(kind).area();
            bulk += position.left(kind) * area * area;
        }
        return ((long) position.slack() << Integer.SIZE) - bulk;
    }
}
