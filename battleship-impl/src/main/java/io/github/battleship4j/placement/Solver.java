package io.github.battleship4j.placement;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.util.SplitMix64;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * Chooses how a puzzle's layouts are drawn, or finds that there is none. It tries the cheap ways first, and nothing here
 * depends on a seed: the same puzzle always gets the same verdict.
 */
final class Solver {
    // In the units of a budget. Changing one changes the fleets that seeds give on some crowded boards.
    private static final long QUICK_DRAW = 4_000_000;
    private static final long SLOW_DRAW = 100_000_000;
    private static final long SHORT_SEARCH = 30_000_000;
    private static final long COUNTING = 200_000_000;
    private static final long LONG_SEARCH = 700_000_000;

    /** On a board with more open cells, counting the layouts is not worth a try. */
    private static final int COUNTABLE_CELLS = 400;

    private final Puzzle puzzle;
    private final String claim;

    /** The claim is what a message denies or leaves open, such as "fleet fits the 6x7 board". */
    Solver(Puzzle puzzle, String claim) {
        this.puzzle = puzzle;
        this.claim = claim;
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
        Bounds.plainObstacle(puzzle).ifPresent(this::refuse);
        Lottery lottery = new Lottery(puzzle);
        Pilot pilot = new Pilot(puzzle, lottery);
        double workOfDraw = pilot.workOfDraw(QUICK_DRAW);
        if (workOfDraw <= QUICK_DRAW) {
            return byLot(lottery);
        }
        if (pilot.layout().isEmpty()) {
            Bounds.packingObstacle(puzzle).ifPresent(this::refuse);
        }
        return counted()
                .or(() -> workOfDraw <= SLOW_DRAW ? Optional.of(byLot(lottery)) : Optional.empty())
                .or(() -> pilot.layout().map(layout -> varied(random -> layout)))
                .or(() -> packed(SHORT_SEARCH))
                .or(() -> swept(work))
                .or(() -> packed(work))
                .orElseThrow(() -> new GaveUpException("the search gave up before it could tell whether a " + claim
                        + "; a larger board or fewer ships would make it easier"));
    }

    private void refuse(String reason) {
        String message = "no " + claim + ": " + reason + "; make more room or place less";
        throw new RuleViolationException(List.of(Violation.of(Violation.Kind.NO_FLEET_FITS, message)));
    }

    private Layouts byLot(Lottery lottery) {
        return new PlainLayouts(
                SmallLottery.suits(puzzle) ? new SmallLottery(puzzle, lottery)::draw : lottery::draw, true);
    }

    private Optional<Layouts> counted() {
        if (Bits.count(puzzle.open()) > COUNTABLE_CELLS) {
            return Optional.empty();
        }
        return Sweep.all(puzzle, new Budget(COUNTING))
                .map(this::reached)
                .map(trail -> new PlainLayouts(trail::draw, true));
    }

    private Optional<Layouts> swept(long work) {
        return Sweep.some(puzzle, new Budget(work)).map(this::reached).map(trail -> varied(trail::draw));
    }

    private Trail reached(Trail trail) {
        if (!trail.isReached()) {
            refuse("a search of every arrangement found none");
        }
        return trail;
    }

    private Optional<Layouts> packed(long work) {
        Budget budget = new Budget(work);
        return new Packer(puzzle, Packer.rowByRow(puzzle, budget))
                .finish(new SplitMix64(0), budget)
                .map(layout -> varied(random -> layout));
    }

    /** Packs the board afresh from a random start. Where that takes too long, it shuffles a layout that is known. */
    private Layouts varied(Function<SplitMix64, List<Place>> known) {
        return new PlainLayouts(
                random -> {
                    Water water = new Water(puzzle);
                    water.scatter(puzzle.lineUp(), random);
                    return new Packer(puzzle, water.layout())
                            .finish(random, new Budget(SHORT_SEARCH))
                            .orElseGet(() ->
                                    Shuffler.shuffled(puzzle, known.apply(random), random, new Budget(SHORT_SEARCH)));
                },
                false);
    }
}
