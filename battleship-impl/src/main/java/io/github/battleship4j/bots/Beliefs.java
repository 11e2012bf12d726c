package io.github.battleship4j.bots;

import java.util.Arrays;
import java.util.List;

/**
 * The chance that each berth is taken, close to what counting all layouts would give, for far less work.
 *
 * <p>This is belief propagation. An unseen ship favours the berths that the others are likely to leave clear, which
 * changes what it leaves clear for them, and a few rounds settle that. The ships that hits and scans have met are
 * weighed together, by their {@link Explanations}.
 */
final class Beliefs {
    private static final int ROUNDS = 3;

    /** Keeps a guess from becoming a certainty, and a divisor from being zero. */
    private static final double LEAST_CLEAR = 1e-3;

    private final Berths berths;
    private final Conflicts conflicts;
    private final List<Kind> kinds;
    private final int[] kindOf;
    private final Explanations explanations;

    /** For each kind, how many of its ships no clue is likely to have met. */
    private final double[] unseenShips;

    /** For each kind and berth, the chance that one unseen ship of the kind is out of the berth's way. */
    private final double[][] clearOfKind;

    /** For each berth, the chance that the ships which have been met are out of its way. */
    private final double[] clearOfSeen;

    /** For each berth, how much one ship of its kind favours it. The unseen berths of a kind add up to 1. */
    private final double[] weights;

    private final double[] chances;

    private Beliefs(Berths berths, Conflicts conflicts) {
        this.berths = berths;
        this.conflicts = conflicts;
        kinds = berths.chart().kinds();
        kindOf = new int[berths.size()];
        Arrays.setAll(kindOf, id -> berths.get(id).kind().id());
        explanations = new Explanations(berths);
        unseenShips = new double[kinds.size()];
        Arrays.setAll(unseenShips, kind -> berths.chart().hidden(kinds.get(kind)));
        clearOfKind = new double[kinds.size()][berths.size()];
        for (double[] clear : clearOfKind) {
            Arrays.fill(clear, 1);
        }
        clearOfSeen = new double[berths.size()];
        Arrays.fill(clearOfSeen, 1);
        weights = new double[berths.size()];
        chances = new double[berths.size()];
    }

    static double[] chancesOf(Berths berths, Conflicts conflicts) {
        Beliefs beliefs = new Beliefs(berths, conflicts);
        beliefs.weigh();
        beliefs.explainClues();
        for (int round = 0; round < ROUNDS; round++) {
            beliefs.kinds.forEach(beliefs::makeWay);
            beliefs.weigh();
            beliefs.explainClues();
        }
        return beliefs.chances;
    }

    private void weigh() {
        for (Kind kind : kinds) {
            int first = berths.firstOf(kind.id());
            int end = berths.firstOf(kind.id() + 1);
            Arrays.fill(weights, first, end, 1);
            for (Kind other : kinds) {
                double others = othersOf(other, kind);
                for (int id = first; id < end && others > 0; id++) {
                    weights[id] *= allClear(clearOfKind[other.id()][id], others);
                }
            }
            double total = LEAST_CLEAR * LEAST_CLEAR;
            for (int id = first; id < end; id++) {
                weights[id] *= clearOfSeen[id];
                total += berths.get(id).isUnseen() ? weights[id] : 0;
            }
            for (int id = first; id < end; id++) {
                weights[id] /= total;
                if (berths.get(id).isUnseen()) {
                    chances[id] = weights[id] * unseenShips[kind.id()];
                }
            }
        }
    }

    /** How many unseen ships of one kind a ship of another, or of the same, has to reckon with. */
    private double othersOf(Kind others, Kind own) {
        return Math.max(unseenShips[others.id()] - (others.id() == own.id() ? 1 : 0), 0);
    }

    /** The chance that a number of ships are all out of the way; a fraction is a ship that may not be there. */
    private static double allClear(double oneClear, double ships) {
        int whole = (int) ships;
        double clear = 1 - (ships - whole) * (1 - oneClear);
        for (double square = oneClear; whole > 0; whole /= 2, square *= square) {
            clear *= whole % 2 == 1 ? square : 1;
        }
        return clear;
    }

    private void explainClues() {
        if (berths.chart().clues().isEmpty()) {
            return;
        }
        double[] explained = explanations.chances(weights).orElseGet(() -> Density.weightsOf(berths));
        Arrays.setAll(unseenShips, kind -> berths.chart().hidden(kinds.get(kind)));
        Arrays.fill(clearOfSeen, 1);
        for (int id = 0; id < berths.size(); id++) {
            if (!berths.get(id).isUnseen()) {
                chances[id] = explained[id];
                unseenShips[kindOf[id]] = Math.max(unseenShips[kindOf[id]] - chances[id], 0);
                for (int rival : conflicts.rivals(id)) {
                    if (berths.get(rival).isUnseen()) {
                        clearOfSeen[rival] = Math.max(clearOfSeen[rival] - chances[id], LEAST_CLEAR);
                    }
                }
            }
        }
        weigh();
    }

    /** Works out what one unseen ship of a kind leaves clear for the others. */
    private void makeWay(Kind kind) {
        if (unseenShips[kind.id()] < LEAST_CLEAR) {
            return;
        }
        int first = berths.firstOf(kind.id());
        double[] inTheWay = new double[berths.size()];
        double[] totals = new double[kinds.size()];
        double[] asSeenBy = new double[kinds.size()];
        for (int id = first; id < berths.firstOf(kind.id() + 1); id++) {
            if (berths.get(id).isUnseen()) {
                for (int other = 0; other < totals.length; other++) {
                    asSeenBy[other] = weightWithout(kinds.get(other), kind, id);
                    totals[other] += asSeenBy[other];
                }
                for (int rival : conflicts.rivals(id)) {
                    inTheWay[rival] += asSeenBy[kindOf[rival]];
                }
            }
        }
        for (int id = 0; id < inTheWay.length; id++) {
            double share = inTheWay[id] == 0 ? 0 : inTheWay[id] / totals[kindOf[id]];
            clearOfKind[kind.id()][id] = Math.max(1 - share, LEAST_CLEAR);
        }
    }

    /** A berth's weight if one ship of another kind were not there, so that neither counts its own echo. */
    private double weightWithout(Kind other, Kind own, int berth) {
        double presence = othersOf(other, own);
        double clear = clearOfKind[other.id()][berth];
        return weights[berth] / (presence >= 1 ? clear : allClear(clear, presence));
    }
}
