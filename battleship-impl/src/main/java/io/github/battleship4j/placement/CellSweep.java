package io.github.battleship4j.placement;

import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.WorkBudget;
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
 * Searches a problem cell by cell: the first open cell is either the anchor of a piece or water. Equal states are
 * merged, and those without room for the rest are dropped. A sweep that follows every state counts the layouts, and so
 * proves that there is none or draws uniformly among them. One that follows only the most promising can still find some.
 */
@Mutable
final class CellSweep {
    /** What it costs to make a state and to look it up, beyond the work on its cells. */
    private static final int WORK_OF_STATE = 300;

    // These two keep a sweep within about 60 MiB.
    private static final int MOST_STEPS = 300_000;
    private static final int BYTES_FOR_STATES = 32 << 20;

    private final PackingProblem problem;
    private final WorkBudget budget;
    private final int mostWaiting;
    private final NavigableMap<Integer, Map<SweepState, SweepPaths>> byFirstCell = new TreeMap<>();
    private final SweepPaths whole = SweepPaths.unreached();
    private int waiting;
    private int steps;
    private boolean hasMissedStates;

    private CellSweep(PackingProblem problem, WorkBudget budget) {
        this.problem = problem;
        this.budget = budget;
        int bytesOfState = 200
                + Long.BYTES * problem.grid().words()
                + Integer.BYTES * problem.types().size();
        mostWaiting = BYTES_FOR_STATES / bytesOfState;
    }

    /** Every layout, which may be none; or nothing as soon as the ways to them are too many to keep. */
    static Optional<SweepPaths> all(PackingProblem problem, WorkBudget budget) {
        CellSweep sweep = new CellSweep(problem, budget);
        sweep.run(Integer.MAX_VALUE, () -> sweep.steps > MOST_STEPS || sweep.waiting > sweep.mostWaiting / 4);
        return sweep.hasMissedStates || sweep.steps > MOST_STEPS ? Optional.empty() : Optional.of(sweep.whole);
    }

    /**
     * Some layouts, by following more and more states at each cell. They reach nothing if there is no layout,
     * and nothing if the budget is too small to tell.
     */
    static Optional<SweepPaths> some(PackingProblem problem, WorkBudget budget) {
        for (int width = 4; !budget.isSpent(); width = (int) Math.min(8L * width, Integer.MAX_VALUE)) {
            CellSweep sweep = new CellSweep(problem, budget);
            sweep.run(width, () -> sweep.waiting > sweep.mostWaiting);
            if (sweep.whole.isReached() || !sweep.hasMissedStates) {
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
        reach(SweepState.of(problem, problem.open(), problem.counts(), budget), SweepPaths.start(), null);
        while (!byFirstCell.isEmpty()) {
            Map.Entry<Integer, Map<SweepState, SweepPaths>> next = byFirstCell.pollFirstEntry();
            List<Place> places = placesAt(next.getKey());
            for (Map.Entry<SweepState, SweepPaths> reached : mostPromising(next.getValue(), width)) {
                if (budget.isSpent() || isFull.getAsBoolean()) {
                    hasMissedStates = true;
                    return;
                }
                branch(reached.getKey(), reached.getValue(), places);
            }
            waiting -= next.getValue().size();
        }
    }

    private List<Place> placesAt(int anchor) {
        List<Place> places = new ArrayList<>();
        problem.types()
                .forEach(
                        type -> type.orientations().forEach(orientation -> places.add(new Place(orientation, anchor))));
        return places;
    }

    private void branch(SweepState state, SweepPaths paths, List<Place> places) {
        for (Place place : places) {
            if (budget.isSpent()) {
                hasMissedStates = true;
                return;
            }
            if (state.allows(place)) {
                reach(state.after(place, problem, budget), paths, place);
            }
        }
        reach(state.afterWater(problem, budget), paths, null);
    }

    private void reach(Optional<SweepState> next, SweepPaths from, @Nullable Place place) {
        budget.spend(WORK_OF_STATE);
        if (next.isPresent()) {
            SweepPaths paths = pathsTo(next.get());
            // Once memory is short, one way to each state has to do.
            if (++steps <= MOST_STEPS || !paths.isReached()) {
                paths.join(from, place);
            }
        }
    }

    private SweepPaths pathsTo(SweepState state) {
        int firstCell = state.firstCell();
        if (firstCell < 0) {
            return whole;
        }
        return byFirstCell
                .computeIfAbsent(firstCell, cell -> new LinkedHashMap<>())
                .computeIfAbsent(state, key -> {
                    waiting++;
                    return SweepPaths.unreached();
                });
    }

    private Collection<Map.Entry<SweepState, SweepPaths>> mostPromising(
            Map<SweepState, SweepPaths> reached, int width) {
        if (reached.size() <= width) {
            return reached.entrySet();
        }
        hasMissedStates = true;
        List<Map.Entry<SweepState, SweepPaths>> ranked = new ArrayList<>(reached.entrySet());
        ranked.sort(Comparator.comparingLong(entry -> -promise(entry.getKey())));
        return ranked.subList(0, width);
    }

    /** Least waste first; then the state that has kept the small pieces for the end, where they are needed. */
    private long promise(SweepState state) {
        long bulk = 0;
        for (int type = 0; type < problem.types().size(); type++) {
            long area = problem.types().get(type).area();
            bulk += state.left(type) * area * area;
        }
        return ((long) state.slack() << Integer.SIZE) - bulk;
    }
}
