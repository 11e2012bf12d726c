package io.github.battleship4j.inference;

import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.Mutable;
import java.util.Arrays;
import java.util.Comparator;
import java.util.function.BooleanSupplier;
import java.util.function.IntUnaryOperator;

/**
 * Backtracks over the layouts: first the constraints are met, one after another, and then the other pieces are hidden. A
 * candidate that has been tried for a constraint is barred while the later ones are, so no layout is reached twice.
 */
@Mutable
public final class FleetSearch {
    /** Whether there is a layout of the kind that was asked for. */
    public enum Verdict {
        POSSIBLE,
        IMPOSSIBLE,
        UNKNOWN
    }

    /** The search recurses once for each piece that meets a constraint, and one that needs more would not end in time. */
    private static final int DEEPEST = 600;

    private final FleetProblem problem;
    private final Candidates candidates;
    private final PartialFleet fleet;
    private final int[] order;
    private final int[] placed;
    private final IntList chosen = new IntList();
    private final boolean[] isBarred;
    private final IntList barred = new IntList();
    private long limit;

    /** Meets the constraints with the fewest servers first. */
    public FleetSearch(FleetProblem problem) {
        this(problem, constraint -> problem.servers(constraint).length);
    }

    /** Meets the constraints of the lowest rank first. */
    public FleetSearch(FleetProblem problem, IntUnaryOperator rank) {
        this.problem = problem;
        candidates = problem.candidates();
        fleet = new PartialFleet(problem);
        placed = new int[problem.types().size()];
        isBarred = new boolean[candidates.count()];
        Integer[] ranked = new Integer[problem.constraints().size()];
        Arrays.setAll(ranked, constraint -> constraint);
        Arrays.sort(ranked, Comparator.comparingInt(rank::applyAsInt));
        order = new int[ranked.length];
        Arrays.setAll(order, position -> ranked[position]);
    }

    /** The steps spent on all questions so far. */
    public long work() {
        return fleet.work();
    }

    /** Visits each layout, which is {@link #chosen}, until the visitor is content. Then the verdict is {@code POSSIBLE}. */
    public Verdict findLayout(long work, BooleanSupplier isContent) {
        allow(work);
        return verdict(meet(0, () -> hideTheRest(isContent)));
    }

    /** Whether some layout has a ship afloat on a cell. One is usually found at the first attempt. */
    public Verdict shipAt(int cell, long work) {
        allow(work);
        // A candidate that serves a constraint is the likelier to lead somewhere.
        for (boolean unseen : new boolean[] {false, true}) {
            for (int id : candidates.through(cell)) {
                if (candidates.isUnseen(id) == unseen
                        && candidates.isAfloat(id)
                        && with(id, () -> meet(0, () -> hideTheRest(() -> true)))) {
                    return Verdict.POSSIBLE;
                }
            }
        }
        return verdict(false);
    }

    /**
     * Visits each <em>explanation</em>: some pieces that meet all constraints. Every layout is one explanation with other
     * pieces that {@link #mayJoin} it. Returns whether the work was enough for all, and the visitor never asked to stop.
     */
    public boolean forEachExplanation(long work, BooleanSupplier visitAndStop) {
        allow(work);
        return !meet(0, visitAndStop) && hasWork();
    }

    /** The candidates of the explanation or layout that is being visited. */
    public IntList chosen() {
        return chosen;
    }

    /** The layout that is being visited, in the order of its pieces. */
    public int[] layout() {
        return fleet.layout();
    }

    public int unplaced(int type) {
        return problem.left(type) - placed[type];
    }

    public boolean mayJoin(int candidate) {
        fleet.spend(2);
        return !isBarred[candidate] && unplaced(candidates.type(candidate)) > 0 && fleet.fits(candidate);
    }

    private void allow(long work) {
        limit = work() + work;
    }

    private boolean hasWork() {
        return work() < limit;
    }

    private Verdict verdict(boolean isFound) {
        if (isFound) {
            return Verdict.POSSIBLE;
        }
        return hasWork() && candidates.isComplete() ? Verdict.IMPOSSIBLE : Verdict.UNKNOWN;
    }

    private boolean meet(int from, BooleanSupplier goal) {
        int unmet = from;
        while (unmet < order.length && fleet.lacking(order[unmet]) <= 0) {
            unmet++;
        }
        fleet.spend(5 + unmet - from);
        if (unmet == order.length) {
            return goal.getAsBoolean();
        }
        int position = unmet;
        BooleanSupplier rest = () -> meet(position, goal);
        int barredBefore = barred.size();
        int[] servers = problem.servers(order[position]);
        boolean isFound = false;
        for (int at = 0; at < servers.length && !isFound && hasWork(); at++) {
            isFound = with(servers[at], rest);
            if (!isBarred[servers[at]]) {
                isBarred[servers[at]] = true;
                barred.add(servers[at]);
            }
        }
        while (barred.size() > barredBefore) {
            isBarred[barred.removeLast()] = false;
        }
        return isFound;
    }

    /** Takes candidates in ascending order only, so that no set of them is tried twice. */
    private boolean hideTheRest(BooleanSupplier goal) {
        int depth = chosen.size();
        boolean isReached = false;
        int next = 0;
        while (!isReached && hasWork()) {
            int type = firstUnplacedType();
            next = type < placed.length ? Math.max(next, candidates.firstOf(type)) : next;
            if (type < placed.length && next < candidates.firstOf(type + 1)) {
                tryPlace(next++);
            } else {
                isReached = type == placed.length && goal.getAsBoolean();
                if (chosen.size() == depth) {
                    break;
                }
                next = takeBack() + 1;
            }
        }
        while (chosen.size() > depth) {
            takeBack();
        }
        return isReached;
    }

    private int firstUnplacedType() {
        int type = 0;
        while (type < placed.length && unplaced(type) == 0) {
            type++;
        }
        return type;
    }

    /** Whether the goal is reached with one more piece, which is then taken off again. */
    private boolean with(int candidate, BooleanSupplier goal) {
        limit = chosen.size() == DEEPEST ? work() : limit;
        if (!hasWork() || !tryPlace(candidate)) {
            return false;
        }
        boolean isReached = goal.getAsBoolean();
        takeBack();
        return isReached;
    }

    private boolean tryPlace(int candidate) {
        boolean mayJoin = mayJoin(candidate);
        if (mayJoin) {
            int type = candidates.type(candidate);
            fleet.put(fleet.firstOf(type) + placed[type]++, candidate);
            chosen.add(candidate);
        }
        return mayJoin;
    }

    private int takeBack() {
        int candidate = chosen.removeLast();
        int type = candidates.type(candidate);
        fleet.lift(fleet.firstOf(type) + --placed[type]);
        return candidate;
    }
}
