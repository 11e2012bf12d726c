package io.github.battleship4j.placement;

import io.github.battleship4j.api.Ship;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.List;

/**
 * Pieces that can stand in for each other: the ships of all classes with the same orientations, and with the
 * single-deckers the mines, unless an edge rule binds the ships. A search places pieces, and only then are the roles dealt out among them.
 *
 * @param orientations the orientations that have a place; none if the type fits nowhere
 * @param roles one for each piece, the mines last
 * @param area the size of the smallest footprint, since a bent or diagonal ship's differs from one orientation to another
 */
record PieceType(List<Orientation> orientations, List<Role> roles, int area) {
    /** A bent ship has up to 2,725 orientations. To drop it somewhere, a look at so many of them will do. */
    private static final int SAMPLE = 64;

    PieceType(List<Orientation> orientations, List<Role> roles) {
        this(
                orientations,
                roles,
                orientations.stream()
                        .mapToInt(one -> one.footprint().length)
                        .min()
                        .orElse(0));
    }

    /**
     * What a piece is in the fleet.
     *
     * @param rank where its class stands in the side's list
     * @param name the class's name, or "mine"
     * @param isNamed whether a ship carries that name
     */
    record Role(int rank, String name, boolean isNamed) {
        static final Role MINE = new Role(Integer.MAX_VALUE, "mine", false);

        boolean isMine() {
            return rank == MINE.rank;
        }

        Ship assignTo(Ship ship) {
            return isNamed ? ship.withName(name) : ship;
        }
    }

    int count() {
        return roles.size();
    }

    int decks() {
        return orientations.get(0).decks().length;
    }

    /** What it costs to find the free places of all orientations. */
    int work() {
        return orientations.size() * orientations.get(0).work();
    }

    /** All orientations, or some at random where they are many. */
    List<Orientation> sample(SplitMix64 random) {
        if (orientations.size() <= SAMPLE) {
            return orientations;
        }
        List<Orientation> sample = new ArrayList<>();
        while (sample.size() < SAMPLE) {
            sample.add(orientations.get(random.below(orientations.size())));
        }
        return sample;
    }

    /** What it costs to find the free places of a {@link #sample}. */
    int workOfSample() {
        return Math.min(orientations.size(), SAMPLE) * orientations.get(0).work();
    }

    /** A random orientation, moved so that a random point of its footprint covers a given one. It may be off the board. */
    Place anyPlaceOver(int point, SplitMix64 random) {
        Orientation orientation = orientations.get(random.below(orientations.size()));
        return new Place(orientation, point - orientation.anyOfFootprint(random));
    }
}
