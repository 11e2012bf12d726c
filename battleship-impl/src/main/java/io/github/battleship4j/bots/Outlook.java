package io.github.battleship4j.bots;

import java.util.BitSet;
import java.util.Optional;

/** What the admiral believes about the hidden fleet: a chance for every berth, and what follows from those. */
final class Outlook {
    private final Berths berths;
    private final Optional<Conflicts> conflicts;
    private final double[] chances;
    private final double[] unseenShips;
    private final BitSet unexplored = new BitSet();
    private final double woundedShips;
    private final int[] noCells = {};

    Outlook(Berths berths) {
        this.berths = berths;
        conflicts = Conflicts.of(berths);
        chances = conflicts.map(known -> Beliefs.chancesOf(berths, known)).orElseGet(() -> Density.weightsOf(berths));
        unseenShips = new double[berths.chart().kinds().size()];
        double wounded = 0;
        for (int id = 0; id < berths.size(); id++) {
            Berth berth = berths.get(id);
            if (berth.isAfloat() && berth.isUnseen()) {
                unseenShips[berth.kind().id()] += chances[id];
            } else if (berth.isAfloat()) {
                wounded += chances[id];
            }
        }
        woundedShips = wounded;
        for (int cell = 0; cell < berths.chart().grid().size(); cell++) {
            unexplored.set(cell, berths.anyThrough(cell, berth -> berth.isAfloat() && berth.isUnseen()));
        }
    }

    Berths berths() {
        return berths;
    }

    double chance(int berth) {
        return chances[berth];
    }

    /** The cells that a ship in this berth keeps empty; none on a board too large to work that out. */
    int[] halo(int berth) {
        return conflicts.isPresent() ? conflicts.get().halo(berth) : noCells;
    }

    /** Whether a ship that nothing has met could lie in a cell, so that the search may have to go there. */
    boolean isUnexplored(int cell) {
        return unexplored.get(cell);
    }

    /** The expected number of ships of a kind that no hit or scan has met. */
    double unseenShips(Kind kind) {
        return unseenShips[kind.id()];
    }

    /** The expected number of ships afloat that a hit or a scan has met. */
    double woundedShips() {
        return woundedShips;
    }
}
