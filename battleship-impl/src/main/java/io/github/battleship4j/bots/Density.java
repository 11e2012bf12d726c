package io.github.battleship4j.bots;

import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.Stencil;
import java.util.BitSet;

/**
 * Scores a cell by the candidates that cover it, as if the ships did not hinder each other. The scores are rough chances:
 * the unseen candidates of a type share its ships, and those through a hit share it. Counts over wider areas
 * are left to {@link ProportionalFitting}.
 */
final class Density implements CellScorer {
    /** How much likelier a candidate is for each further deck that it explains, which would else take another ship. */
    private static final double PER_DECK_EXPLAINED = 12;
    /** What a hit is worth on a deck other than the vital one. It still tells where to look. */
    private static final double NOT_VITAL = 0.15;

    private final FleetProblem problem;
    private final double[] weights;

    Density(FleetProblem problem, double[] prior) {
        this.problem = problem;
        weights = weightsOf(problem, prior);
    }

    /** A rough chance for every candidate. */
    static double[] weightsOf(FleetProblem problem, double[] prior) {
        if (!problem.hasOnlyKnownDecks()) {
            return ProportionalFitting.chancesOf(problem, prior);
        }
        Candidates candidates = problem.candidates();
        double[] alone = new double[candidates.count()];
        double[] weights = new double[candidates.count()];
        for (int type = 0; type < problem.types().size(); type++) {
            double unseen = 1;
            for (int id = candidates.firstOf(type); id < candidates.firstOf(type + 1); id++) {
                unseen += candidates.isUnseen(id) ? prior[id] : 0;
            }

            for (int id = candidates.firstOf(type); id < candidates.firstOf(type + 1); id++) {
                alone[id] = problem.left(type) * prior[id] / unseen;
                weights[id] = candidates.isUnseen(id) ? alone[id] : 1;
            }
        }
        for (int constraint = 0; constraint < problem.constraints().size(); constraint++) {
            share(problem, constraint, alone, weights);
        }
        return weights;
    }

    /** A candidate is no likelier than its share of any hit that it covers. */
    private static void share(FleetProblem problem, int constraint, double[] alone, double[] weights) {
        Candidates candidates = problem.candidates();
        int[] ids = problem.servers(constraint);
        int most = 0;
        for (int id : ids) {
            most = Math.max(most, candidates.markCount(id));
        }
        double[] claims = new double[ids.length];
        double total = 0;
        for (int at = 0; at < ids.length; at++) {
            claims[at] = alone[ids[at]];
            for (int marks = candidates.markCount(ids[at]); marks < most && claims[at] > 0; marks++) {
                claims[at] /= PER_DECK_EXPLAINED;
            }
            total += claims[at];
        }
        for (int at = 0; at < ids.length; at++) {
            weights[ids[at]] = Math.min(weights[ids[at]], claims[at] / total);
        }
    }

    @Override
    public double[] scores(BitSet called) {
        Candidates candidates = problem.candidates();
        double[] scores = new double[problem.board().size()];
        BitSet searched = CellScorer.unseenThrough(called, candidates);
        for (int id = 0; id < weights.length; id++) {
            Stencil stencil = candidates.stencil(id);
            if (candidates.isUnseen(id) && !stencil.hasVitalDeck() && problem.hasOnlyKnownDecks()) {
                // Nearly all are such, and need no look at their decks.
                problem.addToDecks(scores, id, searched.get(id) ? 0 : weights[id]);
            } else if (candidates.isAfloat(id) && !searched.get(id)) {
                for (int deck = 0; deck < stencil.decks().length; deck++) {
                    int cell = candidates.corner(id) + stencil.decks()[deck];
                    if (!problem.evidence().isShot(cell)) {
                        scores[cell] += weights[id] * (stencil.mustBeHit(deck) ? 1 : NOT_VITAL);
                    }
                }
            }
        }
        return scores;
    }
}
