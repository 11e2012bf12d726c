package io.github.battleship4j.bots;

import io.github.battleship4j.api.PlayerView;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Scores a cell by what a shot there would gain, over what it would cost. Every deck must be hit anyway, so only misses
 * count, and a miss costs least where the search had to go in any case.
 */
final class Admiral implements Aim {
    /** A single-decker cannot be cornered by any plan, and its sinking settles little. */
    private static final double SINGLE_DECKER_WORTH = 0.4;

    /** The power of its size by which a ship's part in the plan falls: a plan for the smallest finds the others too. */
    private static final double PLAN_FOCUS = 5;

    private static final double NEGLIGIBLE = 0.02;

    /** A kind still counts as one to search for while this much of a ship is expected to be unseen. */
    private static final double LIKELY = 0.3;

    /** With more wounded ships than this, finishing comes first, or there would be too many explanations to list. */
    private static final double MOST_WOUNDED = 3.5;

    private static final double URGENCY = 10;

    /** The weights were fitted on up to this many ships and decks, and are not stretched beyond. */
    private static final int MOST_PLANNED = 6;

    private static final int MOST_DECKS_LEFT = 4;

    private static final double LEAST_COST = 0.05;

    private final Berths berths;
    private final Chart chart;
    private final Outlook outlook;
    private final Doctrine doctrine;
    private final double[] costs;

    Admiral(Berths berths, PlayerView view) {
        this.berths = berths;
        chart = berths.chart();
        outlook = new Outlook(berths);
        doctrine = Doctrine.of(chart.rules());
        costs = costs(view.isSolo() ? 0 : chart.rules().turnsLostToMine() * view.shotsThisTurn());
    }

    @Override
    public double[] scores(BitSet called) {
        BitSet searched = berths.unseenThrough(called);
        double[] scores = new double[chart.grid().size()];
        addFinds(scores, searched);
        addPlan(scores, searched);
        addWounds(scores);
        VitalDecks.addTo(scores, outlook, searched);
        for (int cell = 0; cell < scores.length; cell++) {
            scores[cell] /= Math.max(costs[cell], LEAST_COST);
        }
        return scores;
    }

    private void addFinds(double[] scores, BitSet searched) {
        double[] worths = smallness(doctrine.search().smallShipBias());
        for (int id = 0; id < berths.size(); id++) {
            Berth berth = berths.get(id);
            if (isSought(berth) && !searched.get(id)) {
                double worth = berth.size() == 1
                        ? SINGLE_DECKER_WORTH
                        : Math.min(worths[berth.kind().id()], 1) * shelter(id);
                berth.addTo(scores, outlook.chance(id) * worth);
            }
        }
    }

    private static boolean isSought(Berth berth) {
        return berth.isAfloat() && berth.isUnseen() && !berth.hasVitalDeck();
    }

    /** For each kind, a power of how many times its size goes into that of the smallest ship to plan for. */
    private double[] smallness(double power) {
        double smallest = chart.kinds().get(0).size();
        for (Kind kind : chart.kinds()) {
            smallest = kind.size() > 1 && outlook.unseenShips(kind) > LIKELY ? kind.size() : smallest;
        }
        double[] smallness = new double[chart.kinds().size()];
        for (Kind kind : chart.kinds()) {
            smallness[kind.id()] = StrictMath.pow(smallest / kind.size(), power);
        }
        return smallness;
    }

    /** Above 1 for a berth with few unexplored cells round it, and below for one in open water. */
    private double shelter(int id) {
        int[] halo = outlook.halo(id);
        int unexplored = 0;
        for (int cell : halo) {
            unexplored += outlook.isUnexplored(cell) ? 1 : 0;
        }
        double halfOfStraightHalo = berths.get(id).size() + 3;
        return Math.max(1 + doctrine.search().shelterBias() * (1 - unexplored / halfOfStraightHalo), NEGLIGIBLE);
    }

    private void addPlan(double[] scores, BitSet searched) {
        double[] focus = smallness(PLAN_FOCUS);
        double[] weights = new double[berths.size()];
        double ships = 0;
        for (int id = 0; id < berths.size(); id++) {
            Berth berth = berths.get(id);
            if (isSought(berth) && berth.size() > 1 && !searched.get(id)) {
                ships += outlook.chance(id);
                double part = focus[berth.kind().id()];
                weights[id] = part > NEGLIGIBLE ? outlook.chance(id) * part : 0;
            }
        }
        double share = outlook.woundedShips() > 0.5 ? doctrine.wound().planShare() : 1;
        double bestFind = Arrays.stream(scores).max().orElse(0);
        double worth = doctrine.search().planPerShip() * Math.min(ships, MOST_PLANNED) * share * bestFind;
        double[] plan = SearchPlan.cover(berths, weights, doctrine.search().planRounds());
        for (int cell = 0; cell < scores.length; cell++) {
            scores[cell] += worth * plan[cell];
        }
    }

    private void addWounds(double[] scores) {
        Doctrine.Wound wound = doctrine.wound();
        double urgency = outlook.woundedShips() > MOST_WOUNDED ? URGENCY : 1;
        for (int id = 0; id < berths.size(); id++) {
            Berth berth = berths.get(id);
            if (berth.isAfloat() && !berth.isUnseen() && !berth.hasVitalDeck()) {
                int decksLeft = Math.min(berth.size() - berth.hits(), MOST_DECKS_LEFT);
                double worth =
                        outlook.chance(id) * urgency * wound.worth() * StrictMath.pow(decksLeft / 2.0, wound.growth());
                for (int deck = 0; deck < berth.size(); deck++) {
                    int cell = berth.cell(deck);
                    scores[cell] += worth * (outlook.isUnexplored(cell) ? 1 + wound.unexploredBonus() : 1);
                }
            }
        }
    }

    private double[] costs(int shotsLostToMine) {
        double[] costs = new double[chart.grid().size()];
        Arrays.fill(costs, 1);
        for (int id = 0; id < berths.size(); id++) {
            Berth berth = berths.get(id);
            double chance = outlook.chance(id);
            if (berth.kind().isMine()) {
                berth.addTo(costs, chance * shotsLostToMine);
            } else if (berth.isAfloat() && !berth.hasVitalDeck()) {
                berth.addTo(costs, -chance * doctrine.hitRefund());
                double haloCost = berth.isUnseen()
                        ? doctrine.search().haloCost()
                        : doctrine.wound().haloCost();
                for (int cell : outlook.halo(id)) {
                    costs[cell] += chance * haloCost;
                }
            }
        }
        return costs;
    }
}
