package io.github.battleship4j.bots;

import io.github.battleship4j.analysis.OddsSampler;
import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.Conflicts;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.ShipType;
import io.github.battleship4j.util.Memo;
import io.github.battleship4j.util.SplitMix64;
import java.util.Arrays;
import java.util.List;

/**
 * The chance that each candidate is taken, close to what counting all layouts would give, for far less work.
 *
 * <p>This is belief propagation. An unseen ship favours the candidates that the others are likely to leave clear, which
 * changes what it leaves clear for them, and a few rounds settle that. The ships that answers have met are
 * weighed together, by their {@link Explanations}.
 */
final class BeliefPropagation {
    private static final int ROUNDS = 3;
    private static final long SAMPLING_WORK = 16_000_000;

    /** Keeps a guess from becoming a certainty, and a divisor from being zero. */
    private static final double LEAST_CLEAR = 1e-3;

    private final FleetProblem problem;
    private final Candidates candidates;
    /** For each candidate, those that cannot be taken with it. */
    private final int[][] rivals;

    private final double[] prior;
    private final List<ShipType> types;
    private final int[] typeOf;
    private final Explanations explanations;
    /** The chances of the candidates that answers have met, where the explanations are too many to list. */
    private final Memo<double[]> estimate = new Memo<>();

    /** For each type, how many of its ships no constraint is likely to have met. */
    private final double[] unseenShips;

    /** For each type and candidate, the chance that one unseen ship of the type is out of the candidate's way. */
    private final double[][] clearOfType;

    /** For each candidate, the chance that the ships which have been met are out of its way. */
    private final double[] clearOfSeen;

    /** For each candidate, how much one ship of its type favours it. The unseen candidates of a type add up to 1. */
    private final double[] weights;

    private final double[] chances;

    private BeliefPropagation(FleetProblem problem, double[] prior) {
        this.prior = prior;
        this.problem = problem;
        candidates = problem.candidates();
        rivals = new int[candidates.count()][];
        Arrays.setAll(rivals, new Conflicts(problem)::rivalsOf);
        types = problem.types();
        typeOf = new int[candidates.count()];
        Arrays.setAll(typeOf, id -> candidates.type(id));
        explanations = new Explanations(problem);
        unseenShips = new double[types.size()];
        Arrays.setAll(unseenShips, type -> problem.left(type));
        clearOfType = new double[types.size()][candidates.count()];
        for (double[] clear : clearOfType) {
            Arrays.fill(clear, 1);
        }
        clearOfSeen = new double[candidates.count()];
        Arrays.fill(clearOfSeen, 1);
        weights = new double[candidates.count()];
        chances = new double[candidates.count()];
    }

    static double[] chancesOf(FleetProblem problem, double[] prior) {
        BeliefPropagation beliefs = new BeliefPropagation(problem, prior);
        beliefs.weigh();
        beliefs.meetConstraints();
        for (int round = 0; round < ROUNDS; round++) {
            beliefs.types.forEach(beliefs::makeWay);
            beliefs.weigh();
            beliefs.meetConstraints();
        }
        return beliefs.chances;
    }

    private void weigh() {
        for (ShipType type : types) {
            int first = candidates.firstOf(type.id());
            int end = candidates.firstOf(type.id() + 1);
            System.arraycopy(prior, first, weights, first, end - first);
            for (ShipType other : types) {
                double others = othersOf(other, type);
                for (int id = first; id < end && others > 0; id++) {
                    weights[id] *= allClear(clearOfType[other.id()][id], others);
                }
            }
            double total = LEAST_CLEAR * LEAST_CLEAR;
            for (int id = first; id < end; id++) {
                weights[id] *= clearOfSeen[id];
                total += candidates.isUnseen(id) ? weights[id] : 0;
            }
            for (int id = first; id < end; id++) {
                weights[id] /= total;
                if (candidates.isUnseen(id)) {
                    chances[id] = weights[id] * unseenShips[type.id()];
                }
            }
        }
    }

    /** How many unseen ships of one type a ship of another, or of the same, has to reckon with. */
    private double othersOf(ShipType others, ShipType own) {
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

    private void meetConstraints() {
        if (problem.constraints().isEmpty()) {
            return;
        }
        double[] explained = explanations.chances(weights).orElseGet(() -> estimate.get(this::sample));
        Arrays.setAll(unseenShips, type -> problem.left(type));
        Arrays.fill(clearOfSeen, 1);
        for (int id = 0; id < candidates.count(); id++) {
            if (!candidates.isUnseen(id)) {
                chances[id] = explained[id];
                unseenShips[typeOf[id]] = Math.max(unseenShips[typeOf[id]] - chances[id], 0);
                for (int rival : rivals[id]) {
                    if (candidates.isUnseen(rival)) {
                        clearOfSeen[rival] = Math.max(clearOfSeen[rival] - chances[id], LEAST_CLEAR);
                    }
                }
            }
        }
        weigh();
    }

    private double[] sample() {
        return OddsSampler.chancesOfCandidates(problem, SAMPLING_WORK, new SplitMix64(0))
                .orElseGet(() -> Density.weightsOf(problem, prior));
    }

    /** Works out what one unseen ship of a type leaves clear for the others. */
    private void makeWay(ShipType type) {
        if (unseenShips[type.id()] < LEAST_CLEAR) {
            return;
        }
        int first = candidates.firstOf(type.id());
        double[] inTheWay = new double[candidates.count()];
        double[] totals = new double[types.size()];
        double[] asSeenBy = new double[types.size()];
        for (int id = first; id < candidates.firstOf(type.id() + 1); id++) {
            if (candidates.isUnseen(id)) {
                for (int other = 0; other < totals.length; other++) {
                    asSeenBy[other] = weightWithout(types.get(other), type, id);
                    totals[other] += asSeenBy[other];
                }
                for (int rival : rivals[id]) {
                    inTheWay[rival] += asSeenBy[typeOf[rival]];
                }
            }
        }
        for (int id = 0; id < inTheWay.length; id++) {
            double share = inTheWay[id] == 0 ? 0 : inTheWay[id] / totals[typeOf[id]];
            clearOfType[type.id()][id] = Math.max(1 - share, LEAST_CLEAR);
        }
    }

    /** A candidate's weight if one ship of another type were not there, so that neither counts its own echo. */
    private double weightWithout(ShipType other, ShipType own, int candidate) {
        double presence = othersOf(other, own);
        double clear = clearOfType[other.id()][candidate];
        return weights[candidate] / (presence >= 1 ? clear : allClear(clear, presence));
    }
}
