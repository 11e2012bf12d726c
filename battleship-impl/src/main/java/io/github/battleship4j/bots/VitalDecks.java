package io.github.battleship4j.bots;

import java.util.BitSet;

/** Scores shots at ships that one hit can sink. All others are questions, and the best has the least certain answer. */
final class VitalDecks {
    /** What the entropy of an answer is worth, against the chance that it sinks a ship. */
    private static final double NEWS = 0.7;

    private VitalDecks() {}

    static void addTo(double[] scores, Outlook outlook, BitSet searched) {
        Berths berths = outlook.berths();
        double[] kills = new double[scores.length];
        double[] grazes = new double[scores.length];
        for (int id = 0; id < berths.size(); id++) {
            Berth berth = berths.get(id);
            if (berth.hasVitalDeck() && !searched.get(id)) {
                for (int deck = 0; deck < berth.size(); deck++) {
                    (berth.mustBeHit(deck) ? kills : grazes)[berth.cell(deck)] += outlook.chance(id);
                }
            }
        }
        for (int cell = 0; cell < scores.length; cell++) {
            double miss = 1 - kills[cell] - grazes[cell];
            scores[cell] += kills[cell] + NEWS * (entropy(kills[cell]) + entropy(grazes[cell]) + entropy(miss));
        }
    }

    private static double entropy(double chance) {
        return chance > 0 && chance < 1 ? -chance * StrictMath.log(chance) : 0;
    }
}
