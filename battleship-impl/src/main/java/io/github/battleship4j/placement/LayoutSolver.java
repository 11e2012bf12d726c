package io.github.battleship4j.placement;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Chooses how a problem's layouts are drawn, or finds that there is none. It tries the cheap ways first, and nothing here
 * depends on a seed: the same problem always gets the same verdict.
 *
 * @param claim what a message denies or leaves open, such as "fleet fits the 6x7 board"
 * @param limit for solving and all draws together, where these are a step of a larger search
 */
record LayoutSolver(PackingProblem problem, Message claim, Optional<WorkBudget> limit) {
    // In the units of a budget. Changing one changes the fleets that seeds give on some crowded boards.
    private static final long QUICK_DRAW = 4_000_000;
    private static final long SLOW_DRAW = 100_000_000;
    private static final long SHORT_SEARCH = 30_000_000;
    private static final long COUNTING = 200_000_000;
    private static final long LONG_SEARCH = 700_000_000;

    /** On a board with more open cells, counting the layouts is not worth a try. */
    private static final int COUNTABLE_CELLS = 400;

    LayoutSolver(PackingProblem problem, Message claim) {
        this(problem, claim, Optional.empty());
    }

    /**
     * {@return the layouts}
     *
     * @throws RuleViolationException if it is proved that there is none
     * @throws GaveUpException if neither a layout nor a proof was found
     */
    Layouts solve() {
        return solve(LONG_SEARCH);
    }

    /** The same, with so much work for each of the two last resorts. */
    Layouts solve(long work) {
        Obstacles.plainObstacle(problem).ifPresent(this::refuse);
        RejectionSampler sampler = new RejectionSampler(problem);
        CostEstimate cost = new CostEstimate(problem, sampler);
        double workOfDraw = cost.workOfDraw(QUICK_DRAW);
        limit.ifPresent(all -> all.spend(cost.work()));
        if (workOfDraw <= budget(QUICK_DRAW).left()) {
            return byRejection(sampler, workOfDraw);
        }
        if (cost.layout().isEmpty()) {
            Obstacles.packingObstacle(problem).ifPresent(this::refuse);
        }
        return counted()
                .or(() -> workOfDraw <= budget(SLOW_DRAW).left()
                        ? Optional.of(byRejection(sampler, workOfDraw))
                        : Optional.empty())
                .or(() -> cost.layout().map(layout -> varied(random -> layout)))
                .or(() -> packed(SHORT_SEARCH))
                .or(() -> swept(work))
                .or(() -> packed(work))
                .orElseThrow(() -> new GaveUpException(Message.of(
                        "search.placement",
                        "the search gave up before it could tell whether a {claim}; a larger board or fewer ships would make it easier",
                        claim)));
    }

    private void refuse(Message reason) {
        Message message = Message.of("room.none", "no {claim}: {reason}; make more room or place less", claim, reason);
        throw new RuleViolationException(List.of(Violation.of(Violation.Kind.NO_FLEET_FITS, message)));
    }

    /** Each way leaves most of a limit to the others. */
    private WorkBudget budget(long work) {
        return limit.map(all -> all.part(Math.min(work, all.left() / 3))).orElseGet(() -> new WorkBudget(work));
    }

    private Layouts byRejection(RejectionSampler sampler, double workOfDraw) {
        Function<SplitMix64, List<Place>> draw =
                TwoWordSampler.suits(problem, sampler) ? new TwoWordSampler(problem, sampler)::draw : sampler::draw;
        return new Layouts(
                random -> {
                    limit.ifPresent(all -> all.spend((long) workOfDraw));
                    return draw.apply(random);
                },
                true);
    }

    private Optional<Layouts> counted() {
        if (Bits.count(problem.open()) > COUNTABLE_CELLS) {
            return Optional.empty();
        }
        return CellSweep.all(problem, budget(COUNTING)).map(this::reached).map(paths -> new Layouts(paths::draw, true));
    }

    private Optional<Layouts> swept(long work) {
        return CellSweep.some(problem, budget(work)).map(this::reached).map(paths -> varied(paths::draw));
    }

    private SweepPaths reached(SweepPaths paths) {
        if (!paths.isReached()) {
            refuse(Message.of("room.searched", "a search of every arrangement found none"));
        }
        return paths;
    }

    private Optional<Layouts> packed(long work) {
        WorkBudget budget = budget(work);
        return new Packer(problem, Packer.rowByRow(problem, budget))
                .finish(new SplitMix64(0), budget)
                .map(layout -> varied(random -> layout));
    }

    /** Packs the board afresh from a random start. Where that takes too long, it shuffles a layout that is known. */
    private Layouts varied(Function<SplitMix64, List<Place>> known) {
        return new Layouts(
                random -> {
                    FreeCells free = new FreeCells(problem);
                    free.scatter(problem.pieces(), random);
                    return new Packer(problem, free.layout())
                            .finish(random, budget(SHORT_SEARCH))
                            .orElseGet(() ->
                                    Shuffler.shuffled(problem, known.apply(random), random, budget(SHORT_SEARCH)));
                },
                false);
    }
}
