package io.github.battleship4j.bots;

import io.github.battleship4j.api.Touching;
import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.ShipType;
import java.util.BitSet;

/** What the admiral believes about the hidden fleet: a chance for every candidate, and what follows from those. */
final class Marginals {
    /** Past these, ships are not weighed against each other. On a board that large they seldom meet anyway. */
    private static final int MOST_CANDIDATES = 5_000;

    private static final long MOST_PAIRS = 4_000_000;

    /** A place that an opponent takes this much less often than others do is no reason to search there. */
    private static final double SHUNNED = 0.15;

    private final boolean weighsShipsTogether;
    private final double[] chances;
    private final double[] unseenShips;
    private final BitSet unexplored = new BitSet();
    private final double woundedShips;

    Marginals(FleetProblem problem, double[] prior) {
        Candidates candidates = problem.candidates();
        weighsShipsTogether = isSmall(problem);
        chances = weighsShipsTogether ? BeliefPropagation.chancesOf(problem, prior) : Density.weightsOf(problem, prior);
        unseenShips = new double[problem.types().size()];
        double wounded = 0;
        for (int id = 0; id < candidates.count(); id++) {
            if (candidates.isAfloat(id) && candidates.isUnseen(id)) {
                unseenShips[candidates.type(id)] += chances[id];
                for (int deck = 0; deck < candidates.size(id) && prior[id] > SHUNNED; deck++) {
                    unexplored.set(candidates.cell(id, deck));
                }
            } else if (candidates.isAfloat(id)) {
                wounded += chances[id];
            }
        }
        woundedShips = wounded;
    }

    private static boolean isSmall(FleetProblem problem) {
        Candidates candidates = problem.candidates();
        if (!candidates.isComplete() || candidates.count() > MOST_CANDIDATES) {
            return false;
        }
        int cellsPerDeck = problem.rules().touching() == Touching.FREE ? 1 : 4;
        long pairs = (long) candidates.count()
                * problem.types().size()
                * problem.types().size();
        for (int cell : candidates.cover().cells()) {
            long covering = candidates.cover().through(cell).length;
            pairs += covering * covering * cellsPerDeck;
        }
        return pairs <= MOST_PAIRS;
    }

    boolean weighsShipsTogether() {
        return weighsShipsTogether;
    }

    double chance(int candidate) {
        return chances[candidate];
    }

    /** Whether a ship that nothing has met could lie in a cell, so that the search may have to go there. */
    boolean isUnexplored(int cell) {
        return unexplored.get(cell);
    }

    /** The expected number of ships of a type that no answer has met. */
    double unseenShips(ShipType type) {
        return unseenShips[type.id()];
    }

    /** The expected number of ships afloat that an answer has met. */
    double woundedShips() {
        return woundedShips;
    }
}
