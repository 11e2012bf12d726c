package io.github.battleship4j.analysis;

import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.inference.FleetMapper;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.FleetSearch;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.placement.RandomFleetSource;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Finds layouts for chains to start from, each by a search of its own. */
@Mutable
final class StartFinder {
    private static final long FIRST_ATTEMPT = 2_000_000;
    private static final long FIRST_ATTEMPT_PER_TASK = 10_000;

    /** Meeting a constraint compares all its servers, of which one over a wide area has hundreds. */
    private static final long FIRST_ATTEMPT_PER_SERVER = 2_000;

    /** A search that has failed for this long seldom succeeds, and its steps are among the slowest. */
    private static final long MOST_WORK = 4_000_000_000L;

    private static final long WORK_BEFORE_PACKED = 200_000_000;

    /** A step of repair takes about so many of other work, since it jumps about among the candidates. */
    private static final long REPAIR_STEP = 3;

    private final FleetProblem problem;
    private final WorkBudget limit;
    /** What a search that fails leaves of the limit, for the chains that have a start. */
    private final long reserve;

    private long work;
    private @Nullable FleetSource crowdedFleets;
    /** What backtracking found. It packs pieces into a corner, so it is the last resort. */
    private Optional<int[]> packed = Optional.empty();

    private boolean isSolvable;
    private long attemptWork;
    private long spent;

    /** The work is for all starts together. */
    StartFinder(FleetProblem problem, long work, WorkBudget limit) {
        this.limit = limit;
        reserve = limit.left() / 5;
        this.problem = problem;
        long servers = IntStream.range(0, problem.constraints().size())
                .mapToLong(
                        constraint -> Math.min(problem.servers(constraint).length, RepairSearch.MOST_SERVERS_COMPARED))
                .sum();
        attemptWork = FIRST_ATTEMPT
                + FIRST_ATTEMPT_PER_TASK
                        * (problem.piecesLeft() + problem.constraints().size())
                + FIRST_ATTEMPT_PER_SERVER * servers;
        // Without a start there is no answer at all, so even the smallest budget pays for a few attempts.
        this.work = Math.min(Math.max(Math.min(work, MOST_WORK), 8 * attemptWork), limit.left() / 2);
    }

    /** Throws a {@link RuleViolationException} if there is no layout, and a {@link GaveUpException} if none is found. */
    int[] first(SplitMix64 random) {
        return next(random)
                .or(() -> {
                    // An answer from one short chain is better than none.
                    work = Math.max(work, Math.min(spent + limit.left(), MOST_WORK));
                    return next(random);
                })
                .orElseThrow(() -> new GaveUpException(Message.of(
                        "search.no-layout",
                        "no layout was found within {work} steps of work, and none was ruled out; the board may be too crowded, or an answer may be wrong",
                        work)));
    }

    /** Nothing once the work is spent. */
    Optional<int[]> next(SplitMix64 random) {
        while (crowdedFleets == null && spent < work && limit.left() > reserve) {
            if (packed.isPresent() && !isSolvable && spent > Math.min(work / 4, WORK_BEFORE_PACKED)) {
                return packed;
            }
            RepairSearch repair = new RepairSearch(problem, random);
            Optional<int[]> layout =
                    repair.find(Math.min(Math.min(attemptWork, work / 4), limit.left() / 4 / REPAIR_STEP));
            spent += repair.work() + 1;
            limit.spend(REPAIR_STEP * repair.work() + problem.board().size());
            if (layout.isPresent()) {
                isSolvable = true;
                return layout;
            }
            if (problem.evidence().isEmpty()
                    && !problem.evidence().someMayTouch()
                    && !FleetCheck.buysPieces(
                            problem.rules(), problem.evidence().owner())
                    && problem.candidates().isComplete()) {
                // Filling a crowded empty board, or proving that nothing does, is placement's trade.
                crowdedFleets = RandomFleetSource.within(
                        problem.rules(), problem.evidence().owner(), limit);
            } else if (!isSolvable) {
                tryHarderAfter(repair);
            }
        }
        return Optional.ofNullable(crowdedFleets)
                .map(fleets -> FleetMapper.layoutOf(problem, fleets.draw(random.nextLong())))
                .or(() -> isSolvable ? Optional.empty() : packed);
    }

    private void tryHarderAfter(RepairSearch failed) {
        // Beginning with what gave the most trouble finds a contradiction among a few answers at once, however wide the
        // board.
        FleetSearch search = new FleetSearch(problem, constraint -> -failed.urgencyOf(constraint));
        BooleanSupplier keep = () -> {
            packed = Optional.of(search.layout());
            return true;
        };
        if (packed.isEmpty()
                && search.findLayout(Math.min(attemptWork / 2, limit.left() / 8), keep)
                        == FleetSearch.Verdict.IMPOSSIBLE) {
            throw problem.refusal();
        }
        limit.spend(search.work());
        attemptWork = Math.min(attemptWork + attemptWork / 2, work);
    }
}
