package io.github.battleship4j.bots;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Optional;

/**
 * Scores a cell by what a shot there would gain for what it would waste. Every deck must be hit anyway, so only misses
 * cost, and a miss costs least where the search had to go in any case.
 */
final class Admiral implements Aim {
    /** The plan is made mostly for the smallest ship, which the others would have to be very lucky to outlast. */
    private static final double PLAN_FOCUS = 5;

    /** The share of a shot's cost that a certain hit does not have. */
    private static final double HIT_REFUND = 0.8;

    private static final double NEWS = 0.7;

    private final Berths berths;
    private final Chart chart;
    private final Doctrine doctrine;
    private final Optional<Conflicts> conflicts;
    private final double[] chances;

    Admiral(Berths berths) {
        this.berths = berths;
        chart = berths.chart();
        doctrine = Doctrine.of(chart.rules());
        conflicts = Conflicts.of(berths);
        chances = conflicts.map(known -> Beliefs.chancesOf(berths, known)).orElseGet(() -> Density.weightsOf(berths));
    }

    @Override
    public double[] scores(BitSet called) {
        BitSet searched = berths.unseenThrough(called);
        double[] scores = new double[chart.grid().size()];
        addSearch(scores, searched);
        addWounded(scores);
        addVitalDecks(scores, searched);
        double[] costs = costs();
        for (int cell = 0; cell < scores.length; cell++) {
            scores[cell] /= costs[cell];
        }
        return scores;
    }

    private void addSearch(double[] scores, BitSet searched) {
        double smallest = smallestToFind();
        double[] planWeights = new double[berths.size()];
        for (Kind kind : chart.kinds()) {
            double smallness = smallest / kind.size();
            double worth = kind.size() == 1 ? doctrine.singleDecker() : Math.min(smallness, 1);
            double focus = kind.size() == 1 || kind.hasVitalDeck() ? 0 : StrictMath.pow(smallness, PLAN_FOCUS);
            for (int id = berths.firstOf(kind.id()); id < berths.firstOf(kind.id() + 1); id++) {
                Berth berth = berths.get(id);
                if (!kind.hasVitalDeck() && berth.isUnseen() && berth.isAfloat() && !searched.get(id)) {
                    berth.addTo(scores, chances[id] * worth * shelter(id));
                    planWeights[id] = focus > 0.02 ? chances[id] * focus : 0;
                }
            }
        }
        boolean isWounded = berths.all().stream().anyMatch(berth -> berth.isAfloat() && berth.hits() > 0);
        double weight =
                Arrays.stream(scores).max().orElse(0) * (isWounded ? doctrine.planBesideWound() : doctrine.plan());
        double[] plan = SearchPlan.cover(berths, planWeights);
        for (int cell = 0; cell < scores.length; cell++) {
            scores[cell] += weight * plan[cell];
        }
    }

    private int smallestToFind() {
        int smallest = chart.kinds().get(0).size();
        for (Kind kind : chart.kinds()) {
            double unseen = 0;
            for (int id = berths.firstOf(kind.id()); id < berths.firstOf(kind.id() + 1); id++) {
                unseen += berths.get(id).isUnseen() ? chances[id] : 0;
            }
            smallest = kind.size() > 1 && unseen > 0.3 ? kind.size() : smallest;
        }
        return smallest;
    }

    private double shelter(int id) {
        int size = berths.get(id).size();
        if (conflicts.isEmpty() || size == 1) {
            return 1;
        }
        int open = 0;
        for (int cell : conflicts.get().halo(id)) {
            open += chart.isClosed(cell) ? 0 : 1;
        }
        return Math.max(1 + doctrine.openHalo() * (1 - open / (size + 3.0)), 0.05);
    }

    private void addWounded(double[] scores) {
        for (int id = 0; id < berths.size(); id++) {
            Berth berth = berths.get(id);
            if (!berth.kind().hasVitalDeck() && berth.isAfloat() && !berth.isUnseen()) {
                double growth = StrictMath.pow((berth.size() - berth.hits()) / 2.0, doctrine.woundGrowth());
                berth.addTo(scores, chances[id] * doctrine.wound() * growth);
            }
        }
    }

    /** A ship with a vital deck needs one shot. The others are questions, and the best has the least certain answer. */
    private void addVitalDecks(double[] scores, BitSet searched) {
        double[] kills = new double[scores.length];
        double[] grazes = new double[scores.length];
        for (int id = 0; id < berths.size(); id++) {
            Berth berth = berths.get(id);
            if (berth.kind().hasVitalDeck() && !searched.get(id)) {
                for (int deck = 0; deck < berth.size(); deck++) {
                    (berth.mustBeHit(deck) ? kills : grazes)[berth.cell(deck)] += chances[id];
                }
            }
        }
        for (int cell = 0; cell < scores.length; cell++) {
            if (kills[cell] + grazes[cell] > 0) {
                double news = surprise(kills[cell]) + surprise(grazes[cell]) + surprise(1 - kills[cell] - grazes[cell]);
                scores[cell] += kills[cell] + NEWS * news;
            }
        }
    }

    private static double surprise(double chance) {
        return chance > 0 && chance < 1 ? -chance * StrictMath.log(chance) : 0;
    }

    private double[] costs() {
        double[] costs = new double[chart.grid().size()];
        Arrays.fill(costs, 1);
        for (int id = 0; id < berths.size(); id++) {
            Berth berth = berths.get(id);
            if (berth.isAfloat()) {
                berth.addTo(costs, berth.kind().hasVitalDeck() ? 0 : -HIT_REFUND * chances[id]);
                if (conflicts.isPresent()) {
                    double cost = chances[id] * (berth.isUnseen() ? doctrine.halo() : doctrine.woundHalo());
                    for (int cell : conflicts.get().halo(id)) {
                        costs[cell] += cost;
                    }
                }
            }
        }
        Arrays.setAll(costs, cell -> Math.max(costs[cell], 1 - HIT_REFUND));
        return costs;
    }
}
