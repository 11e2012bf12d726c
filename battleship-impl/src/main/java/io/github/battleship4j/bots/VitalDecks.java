package io.github.battleship4j.bots;

import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.util.PortableMath;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Scores shots at ships that one hit can sink. All others are questions, and the best has the least certain answer. */
final class VitalDecks {
    /** What the entropy of an answer is worth, against the chance that it sinks a ship. */
    private static final double NEWS = 0.7;

    private VitalDecks() {}

    static void addTo(double[] scores, Candidates candidates, Marginals marginals, BitSet searched) {
        if (IntStream.range(0, candidates.count())
                .noneMatch(id -> candidates.stencil(id).hasVitalDeck())) {
            return;
        }
        double[] kills = new double[scores.length];
        double[] grazes = new double[scores.length];
        for (int id = 0; id < candidates.count(); id++) {
            if (candidates.stencil(id).hasVitalDeck() && !searched.get(id)) {
                for (int deck = 0; deck < candidates.size(id); deck++) {
                    (candidates.stencil(id).mustBeHit(deck) ? kills : grazes)[candidates.cell(id, deck)] +=
                            marginals.chance(id);
                }
            }
        }
        for (int cell : candidates.cover().cells()) {
            double miss = 1 - kills[cell] - grazes[cell];
            scores[cell] += kills[cell] + NEWS * (entropy(kills[cell]) + entropy(grazes[cell]) + entropy(miss));
        }
    }

    private static double entropy(double chance) {
        return chance > 0 && chance < 1 ? -chance * PortableMath.log(chance) : 0;
    }
}
