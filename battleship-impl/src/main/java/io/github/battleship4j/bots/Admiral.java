package io.github.battleship4j.bots;

import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.ShipType;
import io.github.battleship4j.util.PortableMath;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Scores a cell by what a shot there would gain, over what it would cost. Every deck must be hit anyway, so only misses
 * count, and a miss costs least where the search had to go in any case.
 */
final class Admiral implements CellScorer {
    /** A single-decker cannot be cornered by any plan, and its sinking settles little. A habit can corner it. */
    private static final double SINGLE_DECKER_WORTH = 0.4;

    /** The power of its size by which a ship's part in the plan falls: a plan for the smallest finds the others too. */
    private static final double PLAN_FOCUS = 5;

    private static final double NEGLIGIBLE = 0.02;

    /** A type still counts as one to search for while this much of a ship is expected to be unseen. */
    private static final double LIKELY = 0.3;

    /** With more wounded ships than this, finishing comes first, or there would be too many explanations to list. */
    private static final double MOST_WOUNDED = 3.5;

    private static final double URGENCY = 10;

    /** The weights were fitted on up to this many ships and decks, and are not stretched beyond. */
    private static final int MOST_PLANNED = 6;

    private static final int MOST_DECKS_LEFT = 4;

    private static final double LEAST_COST = 0.05;

    private final FleetProblem problem;
    private final Candidates candidates;
    private final double[] prior;
    private final Marginals marginals;
    private final AdmiralWeights weights;
    /** On a board too large to weigh ships against each other, what lies round a ship is not worth the time either. */
    private final boolean mindsHalos;
    /** What a shot at each cell costs beyond a plain miss. */
    private final double[] extraCosts;

    Admiral(FleetProblem problem, double[] prior, PlayerView view) {
        this.problem = problem;
        this.prior = prior;
        candidates = problem.candidates();
        marginals = new Marginals(problem, prior);
        mindsHalos = marginals.weighsShipsTogether() && problem.rules().touching() != Touching.FREE;
        weights = AdmiralWeights.of(problem.rules());
        extraCosts = extraCosts(view.isSolo() ? 0 : problem.rules().turnsLostToMine() * view.shotsThisTurn());
    }

    @Override
    public double[] scores(BitSet called) {
        BitSet searched = CellScorer.unseenThrough(called, candidates);
        double[] scores = new double[problem.board().size()];
        addFinds(scores, searched);
        addPlan(scores, searched);
        addWounds(scores);
        VitalDecks.addTo(scores, candidates, marginals, searched);
        for (int cell : candidates.cover().cells()) {
            scores[cell] /= Math.max(1 + extraCosts[cell], LEAST_COST);
        }
        return scores;
    }

    private void addFinds(double[] scores, BitSet searched) {
        double[] worths = smallness(weights.search().smallShipBias());
        for (int id = 0; id < candidates.count(); id++) {
            if (isSought(id) && !searched.get(id)) {
                double worth = candidates.size(id) == 1
                        ? Math.min(SINGLE_DECKER_WORTH * Math.max(prior[id], 1), 1)
                        : Math.min(worths[candidates.type(id)], 1) * shelter(id);
                candidates.addTo(scores, id, marginals.chance(id) * worth);
            }
        }
    }

    private boolean isSought(int id) {
        return candidates.isAfloat(id)
                && candidates.isUnseen(id)
                && !candidates.stencil(id).hasVitalDeck();
    }

    /** For each type, a power of how many times its size goes into that of the smallest ship to plan for. */
    private double[] smallness(double power) {
        double smallest = problem.types().get(0).size();
        for (ShipType type : problem.types()) {
            smallest = type.size() > 1 && marginals.unseenShips(type) > LIKELY ? type.size() : smallest;
        }
        double[] smallness = new double[problem.types().size()];
        for (ShipType type : problem.types()) {
            smallness[type.id()] = PortableMath.pow(smallest / type.size(), power);
        }
        return smallness;
    }

    /** Above 1 for a candidate with few unexplored cells round it, and below for one in open water. */
    private double shelter(int id) {
        if (!mindsHalos) {
            return 1;
        }
        int unexplored = 0;
        for (int near : candidates.stencil(id).halo()) {
            unexplored += marginals.isUnexplored(candidates.corner(id) + near) ? 1 : 0;
        }
        double halfOfStraightHalo = candidates.size(id) + 3;
        return Math.max(1 + weights.search().shelterBias() * (1 - unexplored / halfOfStraightHalo), NEGLIGIBLE);
    }

    private void addPlan(double[] scores, BitSet searched) {
        double[] focus = smallness(PLAN_FOCUS);
        double[] parts = new double[candidates.count()];
        double ships = 0;
        for (int id = 0; id < candidates.count(); id++) {
            if (isSought(id) && candidates.size(id) > 1 && !searched.get(id)) {
                ships += marginals.chance(id);
                double part = focus[candidates.type(id)];
                parts[id] = part > NEGLIGIBLE ? marginals.chance(id) * part : 0;
            }
        }
        if (ships == 0) {
            return;
        }
        double share = marginals.woundedShips() > 0.5 ? weights.wound().planShare() : 1;
        double bestFind = Arrays.stream(candidates.cover().cells())
                .mapToDouble(cell -> scores[cell])
                .max()
                .orElse(0);
        double worth = weights.search().planPerShip() * Math.min(ships, MOST_PLANNED) * share * bestFind;
        double[] plan = SearchPlan.cover(problem, parts, weights.search().planRounds());
        for (int cell : candidates.cover().cells()) {
            scores[cell] += worth * plan[cell];
        }
    }

    private void addWounds(double[] scores) {
        AdmiralWeights.Wound wound = weights.wound();
        double urgency = marginals.woundedShips() > MOST_WOUNDED ? URGENCY : 1;
        for (int id = 0; id < candidates.count(); id++) {
            if (candidates.isAfloat(id)
                    && !candidates.isUnseen(id)
                    && !candidates.stencil(id).hasVitalDeck()) {
                int decksLeft = Math.min(candidates.size(id) - candidates.hits(id), MOST_DECKS_LEFT);
                double worth = marginals.chance(id)
                        * urgency
                        * wound.worth()
                        * PortableMath.pow(decksLeft / 2.0, wound.growth());
                for (int deck = 0; deck < candidates.size(id); deck++) {
                    int cell = candidates.cell(id, deck);
                    scores[cell] += worth * (marginals.isUnexplored(cell) ? 1 + wound.unexploredBonus() : 1);
                }
            }
        }
    }

    private double[] extraCosts(int shotsLostToMine) {
        double[] costs = new double[problem.board().size()];

        for (int id = 0; id < candidates.count(); id++) {
            double chance = marginals.chance(id);
            if (candidates.stencil(id).isMine()) {
                candidates.addTo(costs, id, chance * shotsLostToMine);
            } else if (candidates.isAfloat(id) && !candidates.stencil(id).hasVitalDeck()) {
                candidates.addTo(costs, id, -chance * weights.hitRefund());
                double haloCost = candidates.isUnseen(id)
                        ? weights.search().haloCost()
                        : weights.wound().haloCost();
                int[] halo = candidates.stencil(id).halo();
                for (int near = 0; near < halo.length && mindsHalos; near++) {
                    costs[candidates.corner(id) + halo[near]] += chance * haloCost;
                }
            }
        }
        return costs;
    }
}
