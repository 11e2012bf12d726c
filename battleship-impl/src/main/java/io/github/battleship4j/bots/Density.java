package io.github.battleship4j.bots;

import java.util.BitSet;

/**
 * Scores a cell by the berths that cover it, as if the ships did not hinder each other. The scores are rough chances:
 * the unseen berths of a kind share its ships, and the berths that explain a clue share its decks.
 */
final class Density implements Aim {
    /** How much likelier a berth is for each further deck that it explains, which would else take another ship. */
    private static final double PER_DECK_EXPLAINED = 12;

    /** What a hit is worth on a deck other than the vital one. It still tells where to look. */
    private static final double NOT_VITAL = 0.15;

    private final Berths berths;
    private final Chart chart;
    private final double[] weights;

    Density(Berths berths) {
        this.berths = berths;
        chart = berths.chart();
        weights = weightsOf(berths);
    }

    /** A rough chance for every berth. */
    static double[] weightsOf(Berths berths) {
        Chart chart = berths.chart();
        double[] priors = new double[chart.kinds().size()];
        for (Kind kind : chart.kinds()) {
            priors[kind.id()] = chart.hidden(kind) / (berths.unseen(kind) + 1.0);
        }
        double[] weights = new double[berths.size()];
        for (int id = 0; id < weights.length; id++) {
            Berth berth = berths.get(id);
            weights[id] = berth.isUnseen() ? priors[berth.kind().id()] : 1;
        }
        for (int clue = 0; clue < chart.clues().size(); clue++) {
            share(berths, clue, priors, weights);
        }
        return weights;
    }

    /** A berth is no likelier than its share of any clue that it explains. */
    private static void share(Berths berths, int clue, double[] priors, double[] weights) {
        int[] ids = berths.explaining(clue);
        int most = 0;
        for (int id : ids) {
            most = Math.max(most, berths.get(id).clues().length);
        }
        double[] claims = new double[ids.length];
        double total = 0;
        for (int at = 0; at < ids.length; at++) {
            Berth berth = berths.get(ids[at]);
            claims[at] = priors[berth.kind().id()] * StrictMath.pow(PER_DECK_EXPLAINED, berth.clues().length - most);
            total += claims[at] * berth.decksIn(clue);
        }
        int decks = berths.chart().clues().get(clue).decks();
        for (int at = 0; at < ids.length; at++) {
            weights[ids[at]] = Math.min(weights[ids[at]], claims[at] * decks / total);
        }
    }

    @Override
    public double[] scores(BitSet called) {
        double[] scores = new double[chart.grid().size()];
        BitSet searched = berths.unseenThrough(called);
        for (int id = 0; id < weights.length; id++) {
            Berth berth = berths.get(id);
            if (berth.isAfloat() && !searched.get(id)) {
                for (int deck = 0; deck < berth.size(); deck++) {
                    if (!chart.isShot(berth.cell(deck))) {
                        scores[berth.cell(deck)] += weights[id] * (berth.mustBeHit(deck) ? 1 : NOT_VITAL);
                    }
                }
            }
        }
        return scores;
    }
}
