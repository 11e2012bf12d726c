package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Odds;
import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.Conflicts;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.FleetSearch;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.PortableMath;
import io.github.battleship4j.util.WorkBudget;
import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * The exact counter for a few pieces on a board of any width. It lists the explanations of the answers, then the largest of
 * the other pieces, and leaves the {@link LastThree} to a formula.
 */
@Mutable
final class EnumerationCounter {
    private static final int MOST_PIECES = 6;
    /** More work than this could count past what a long holds. */
    private static final long MOST_WORK = 50_000_000_000L;
    /** The table of conflicts stays in memory while a sweep is tried. */
    private static final int MEMORY_SHARE = 2;
    /** Planning walks the explanations too, so they may take only a share of the work. */
    private static final int SEARCH_SHARE = 8;

    private static final long WORK_OF_SHORT_PLAN = 100_000;

    private final FleetProblem problem;
    private final Candidates candidates;
    private final Conflicts conflicts;
    private final Symmetry symmetry;
    private final FleetSearch search;
    /** The candidates that no answer has met, with the filler's. */
    private final long[] unseen;
    /** Those that answers have met, but that may join an explanation all the same. */
    private final IntList optional = new IntList();

    private final long[][] free;
    private final IntList pieces = new IntList();
    private final double[] layoutsWith;
    private final LastThree lastThree;
    /** What the formula spends on one candidate: it looks at each of its rivals of one type, a word of another type at a time. */
    private final double workPerChoice;

    private long layouts;
    private double cost;

    private EnumerationCounter(FleetProblem problem) {
        this.problem = problem;
        candidates = problem.candidates();
        conflicts = new Conflicts(problem);
        symmetry = new Symmetry(problem);
        search = new FleetSearch(problem);
        unseen = new long[conflicts.words()];
        Conflicts.add(unseen, conflicts.firstWordOf(conflicts.filler()) * Long.SIZE);
        for (int id = 0; id < candidates.count(); id++) {
            if (candidates.isUnseen(id)) {
                Conflicts.add(unseen, conflicts.bitOf(id));
            } else if (isOptional(id)) {
                optional.add(id);
            }
        }
        free = new long[MOST_PIECES + 1][conflicts.words()];
        layoutsWith = new double[conflicts.words() * Long.SIZE];
        lastThree = new LastThree(conflicts, layoutsWith);
        long types = Math.max(
                problem.types().stream()
                        .filter(type -> problem.left(type.id()) > 0)
                        .count(),
                1);
        workPerChoice = 20 + conflicts.words() * (1 + conflicts.meanRivals() / (2 * types * types));
    }

    private boolean isOptional(int id) {
        return IntStream.range(0, candidates.markCount(id))
                .map(mark -> problem.constraintOf(candidates.mark(id, mark)))
                .noneMatch(constraint -> problem.constraints().get(constraint).excludesOthers());
    }

    /** A counter that can be run once, if the problem suits it and the budget allows. */
    static Optional<EnumerationCounter> within(FleetProblem problem, CountBudget budget) {
        long bytes = Conflicts.bytesFor(problem);
        int loose = Math.max(problem.piecesLeft() - problem.constraints().size() - 3, 0);
        // A rough floor on the work, so that a hopeless case does not even build the table.
        double floor = Conflicts.workFor(problem)
                + bytes * PortableMath.pow(problem.candidates().count() / 32.0, loose);
        if (problem.piecesLeft() > MOST_PIECES
                || bytes > budget.bytes() / MEMORY_SHARE
                || floor > budget.work()
                || Conflicts.workFor(problem) > budget.limit().left() / 4) {
            return Optional.empty();
        }
        EnumerationCounter counter = new EnumerationCounter(problem);
        WorkBudget limit = budget.limit();
        limit.spend(Conflicts.workFor(problem) + bytes / 2);
        // A sweep is tried first, and the explanations are walked again.
        long work = Math.min(Math.min(budget.work(), MOST_WORK), limit.left() / 8 * 5);
        return counter.plan(work, limit) ? Optional.of(counter) : Optional.empty();
    }

    private boolean plan(long work, WorkBudget limit) {
        WorkBudget planning = limit.part(work / SEARCH_SHARE + WORK_OF_SHORT_PLAN);
        boolean isListed = search.forEachExplanation(work / SEARCH_SHARE + 1, () -> {
            prepareOthers();
            cost += costOfOthers();
            planning.spend(50 + (pieces.size() == 0 ? 0 : (long) MOST_PIECES * conflicts.words()));
            return cost > work || planning.isSpent();
        });
        cost += search.work();
        limit.spend(search.work());
        return isListed;
    }

    long cost() {
        return (long) cost;
    }

    long bytes() {
        return Conflicts.bytesFor(problem);
    }

    BigInteger count() {
        return enumerate(false);
    }

    Odds odds() {
        BigInteger count = enumerate(true);
        return OddsTable.counted(problem, Decks.each(problem, this::layoutsByCell), count);
    }

    private double[] layoutsByCell(Decks decks) {
        double[] covering = new double[problem.board().size()];
        for (int id = 0; id < candidates.count(); id++) {
            decks.add(problem, covering, id, layoutsWith[conflicts.bitOf(id)]);
        }
        return symmetry.averaged(covering);
    }

    private BigInteger enumerate(boolean weighs) {
        search.forEachExplanation(MOST_WORK, () -> {
            // Counts as if pieces of one type differed, and then divides by the orders in which they can come.
            int orders = prepareOthers();
            long ways = pieces.size() == 0 ? 1 : placeFrom(0, weighs ? 1.0 / orders : 0) / orders;
            for (int at = 0; at < search.chosen().size(); at++) {
                layoutsWith[conflicts.bitOf(search.chosen().get(at))] += ways;
            }
            layouts += ways;
            return false;
        });
        return BigInteger.valueOf(layouts);
    }

    /** Finds the pieces that the explanation in hand leaves, and their room. Returns in how many orders they can come. */
    private int prepareOthers() {
        pieces.clear();
        int orders = 1;
        for (int type = 0; type < problem.types().size(); type++) {
            for (int number = 1; number <= search.unplaced(type); number++) {
                pieces.add(type);
                orders *= number;
            }
        }
        if (pieces.size() > 0) {
            System.arraycopy(unseen, 0, free[0], 0, unseen.length);
            for (int at = 0; at < search.chosen().size(); at++) {
                remove(conflicts.bitOf(search.chosen().get(at)), free[0], free[0]);
            }
            for (int at = 0; at < optional.size(); at++) {
                if (search.mayJoin(optional.get(at))) {
                    Conflicts.add(free[0], conflicts.bitOf(optional.get(at)));
                }
            }
            while (pieces.size() < 3) {
                pieces.add(conflicts.filler());
            }
        }
        return orders;
    }

    private void remove(int bit, long[] from, long[] rest) {
        long[] ruledOut = conflicts.ruledOutBy(bit);
        for (int word = 0; word < ruledOut.length; word++) {
            rest[word] = from[word] & ~ruledOut[word];
        }
    }

    private long placeFrom(int next, double worth) {
        int type = pieces.get(next);
        if (next + 3 == pieces.size()) {
            return lastThree.ways(type, pieces.get(next + 1), pieces.get(next + 2), free[next], worth);
        }
        long total = 0;
        for (int id = candidates.firstOf(type); id < candidates.firstOf(type + 1); id++) {
            int bit = conflicts.bitOf(id);
            int copies = next == 0 ? symmetry.standsFor(candidates.stencil(id), candidates.corner(id)) : 1;
            if (copies > 0 && Conflicts.contains(free[next], bit)) {
                remove(bit, free[next], free[next + 1]);
                long ways = copies * placeFrom(next + 1, worth * copies);
                layoutsWith[bit] += ways * worth;
                total += ways;
            }
        }
        return total;
    }

    private double costOfOthers() {
        double listed = 1;
        double perListed = pieces.size() == 0 ? 50 : 1000;
        for (int piece = 0; piece < pieces.size(); piece++) {
            int choices = conflicts.countInBoth(pieces.get(piece), free[0], free[0]);
            if (piece + 3 >= pieces.size()) {
                perListed += choices * workPerChoice;
            } else {
                listed *= piece == 0 ? (double) choices / symmetry.size() : choices;
            }
        }
        return listed * perListed;
    }
}
