package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Odds;
import io.github.battleship4j.util.Mutable;
import java.math.BigInteger;
import java.util.Optional;

/**
 * The exact counter for a few pieces on a board of any width. It lists the ships that explain the hits, then the largest
 * of the others, and leaves the {@link LastThree} to a formula.
 */
@Mutable
final class Listing {
    private static final int MOST_PIECES = 6;

    /** More work than this could count past what a long holds. */
    private static final long MOST_WORK = 50_000_000_000L;

    /** The table of clashes stays in memory while a sweep is tried. */
    private static final int MEMORY_SHARE = 4;

    private final Puzzle puzzle;
    private final Spots spots;
    private final Clashes clashes;
    private final Symmetry symmetry;
    private final int[] left;
    private final int[] chosen = new int[MOST_PIECES];
    private final long[][] free;
    private final double[] layoutsWith;
    private final LastThree lastThree;
    private final long limit;
    private Purpose purpose = Purpose.PLAN;
    private double cost;

    private enum Purpose {
        PLAN,
        COUNT,
        ODDS
    }

    private Listing(Puzzle puzzle, long limit) {
        this.puzzle = puzzle;
        this.limit = limit;
        spots = puzzle.spots;
        clashes = new Clashes(puzzle);
        symmetry = new Symmetry(puzzle);
        left = puzzle.left.clone();
        free = new long[MOST_PIECES + 1][clashes.words()];
        free[0] = clashes.everySpot();
        layoutsWith = new double[clashes.words() * Long.SIZE];
        lastThree = new LastThree(clashes, layoutsWith);
    }

    /** A listing that can be run once, if the puzzle suits it and the budget allows. */
    static Optional<Listing> within(Puzzle puzzle, Budget budget) {
        long bytes = Clashes.bytesFor(puzzle);
        int loose = Math.max(puzzle.piecesLeft() - puzzle.demands.length - 3, 0);
        // A rough floor on the work, so that a hopeless case does not even build the table.
        double floor = bytes * StrictMath.pow(puzzle.spots.count() / 32.0, loose);
        boolean suits = !puzzle.hasScans && puzzle.piecesLeft() <= MOST_PIECES;
        if (!suits || bytes > budget.bytes() / MEMORY_SHARE || floor > budget.work()) {
            return Optional.empty();
        }
        Listing listing = new Listing(puzzle, Math.min(budget.work(), MOST_WORK));
        listing.explainHits(0, 0);
        return listing.cost <= listing.limit ? Optional.of(listing) : Optional.empty();
    }

    long cost() {
        return (long) cost;
    }

    BigInteger count() {
        purpose = Purpose.COUNT;
        return BigInteger.valueOf(explainHits(0, 0));
    }

    Odds odds() {
        purpose = Purpose.ODDS;
        long layouts = explainHits(0, 0);
        double[] covering = new double[puzzle.sea.size()];
        for (int spot = 0; spot < spots.count(); spot++) {
            puzzle.addToDecks(covering, spot, layoutsWith[clashes.bitOf(spot)]);
        }
        return Chances.counted(puzzle, symmetry.averaged(covering), BigInteger.valueOf(layouts));
    }

    private long explainHits(int hit, int depth) {
        if (hit == puzzle.demands.length) {
            return placeOthers(depth);
        }
        Demand demand = puzzle.demands[hit];
        for (int earlier = 0; earlier < depth; earlier++) {
            if (Clashes.contains(clashes.covering(demand.cells[0]), chosen[earlier])) {
                return explainHits(hit + 1, depth);
            }
        }
        // Planning itself walks these branches, so they are priced high enough to keep it short.
        cost += purpose == Purpose.PLAN ? 100.0 * demand.spots.length : 0;
        long layouts = 0;
        for (int spot : demand.spots) {
            int kind = spots.kind(spot);
            if (left[kind] > 0 && cost <= limit && choose(spot, depth)) {
                left[kind]--;
                long ways = explainHits(hit + 1, depth + 1);
                left[kind]++;
                layoutsWith[clashes.bitOf(spot)] += ways;
                layouts += ways;
            }
        }
        return layouts;
    }

    private boolean choose(int spot, int depth) {
        int bit = clashes.bitOf(spot);
        if (!Clashes.contains(free[depth], bit)) {
            return false;
        }
        chosen[depth] = bit;
        long[] ruledOut = clashes.ruledOutBy(bit);
        for (int word = 0; word < ruledOut.length; word++) {
            free[depth + 1][word] = free[depth][word] & ~ruledOut[word];
        }
        return true;
    }

    /** Counts as if pieces of one kind differed, and then divides by the orders in which they can come. */
    private long placeOthers(int depth) {
        Ints pieces = new Ints();
        int orders = 1;
        for (int kind = 0; kind < left.length; kind++) {
            for (int number = 1; number <= left[kind]; number++) {
                pieces.add(kind);
                orders *= number;
            }
        }
        while (pieces.size() < 3) {
            pieces.add(clashes.ghost());
        }
        if (purpose == Purpose.PLAN) {
            cost += costOf(pieces, depth);
            return 0;
        }
        return placeFrom(0, pieces, depth, purpose == Purpose.ODDS ? 1.0 / orders : 0) / orders;
    }

    private long placeFrom(int next, Ints pieces, int depth, double worth) {
        int kind = pieces.get(next);
        if (next + 3 == pieces.size()) {
            return lastThree.ways(kind, pieces.get(next + 1), pieces.get(next + 2), free[depth], worth);
        }
        long total = 0;
        for (int spot = spots.firstOf(kind); spot < spots.firstOf(kind + 1); spot++) {
            int copies = copiesOf(spot, depth);
            if (copies > 0 && choose(spot, depth)) {
                long ways = copies * placeFrom(next + 1, pieces, depth + 1, worth * copies);
                layoutsWith[clashes.bitOf(spot)] += ways * worth;
                total += ways;
            }
        }
        return total;
    }

    private int copiesOf(int spot, int depth) {
        return depth == 0 ? symmetry.standsFor(spots.pose(spot), spots.corner(spot)) : 1;
    }

    private double costOf(Ints pieces, int depth) {
        double listed = 1;
        double perListed = 1000;
        for (int piece = 0; piece < pieces.size(); piece++) {
            int kind = pieces.get(piece);
            int choices = clashes.countOf(kind, free[depth]);
            if (piece + 3 >= pieces.size()) {
                perListed += choices * (20.0 + 2 * clashes.words());
            } else {
                listed *= piece == 0 && depth == 0 ? (double) choices / symmetry.size() : choices;
            }
        }
        return listed * perListed;
    }
}
