package io.github.battleship4j.bots;

import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.PortableMath;
import io.github.battleship4j.util.SplitMix64;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The places for ships of one size, or a sample where they are many, with how often the opponent has taken each. */
@Mutable
final class Places {
    private static final double OFTEN_FADING = 0.97;
    private static final double LATELY_FADING = 0.5;

    /** How many ships at random places a history is padded with, so that one visit is no habit. */
    private static final double PADDING = 10;

    @Mutable
    static final class Place {
        final int[] cells;
        /** The recent games in which it was taken. */
        final BitSet games = new BitSet();

        double standsFor;
        double often;
        double lately;

        Place(int[] cells, double standsFor) {
            this.cells = cells;
            this.standsFor = standsFor;
        }
    }

    /** By a hash of their cells. Should two ever share one, a forecast is only a little off. */
    private final Map<Long, Place> places = new LinkedHashMap<>();

    private final double[] decks;
    private double allDecks;
    private double count;

    Places(int cells) {
        decks = new double[cells];
    }

    void offer(List<Ship> positions, int most, RuleSet rules) {
        SplitMix64 random = new SplitMix64(0);
        int drawn = Math.min(positions.size(), most);
        for (int at = 0; at < drawn; at++) {
            int[] cells = PastGame.cellsOf(
                    positions.get(drawn == positions.size() ? at : random.below(positions.size())), rules);
            double share = (double) positions.size() / drawn;
            count += places.putIfAbsent(keyOf(cells), new Place(cells, share)) == null ? share : 0;
        }
    }

    Collection<Place> all() {
        return places.values();
    }

    /** {@return a place, which is one of all from now on} */
    Place of(int[] cells) {
        return places.computeIfAbsent(keyOf(cells), key -> new Place(cells, 1));
    }

    /** {@return a place, without changing anything} */
    Place find(int[] cells) {
        Place place = places.get(keyOf(cells));
        return place == null ? new Place(cells, 1) : place;
    }

    private static long keyOf(int[] cells) {
        long key = 0;
        for (int cell : cells) {
            key = key * 16_411 + cell;
        }
        return key;
    }

    void fade() {
        for (Place place : places.values()) {
            place.often *= OFTEN_FADING;
            place.lately *= LATELY_FADING;
        }
        Arrays.setAll(decks, cell -> decks[cell] * OFTEN_FADING);
        allDecks *= OFTEN_FADING;
    }

    void take(int[] cells, int game) {
        Place place = of(cells);
        place.often++;
        place.lately++;
        place.games.set(game);
        Arrays.stream(cells).forEach(cell -> decks[cell]++);
        allDecks += cells.length;
    }

    /** {@return the logarithm of how much likelier so many visits make a place} */
    double surprise(double visits) {
        return visits == 0 ? 0 : PortableMath.log(1 + visits * count / PADDING);
    }

    /** {@return the logarithm of how much more than others these cells have held a ship of this size} */
    double warmth(int[] cells) {
        double sum = 0;
        for (int cell : cells) {
            sum += decks[cell];
        }
        return PortableMath.log(
                (sum * decks.length / cells.length + PADDING * cells.length) / (allDecks + PADDING * cells.length));
    }
}
