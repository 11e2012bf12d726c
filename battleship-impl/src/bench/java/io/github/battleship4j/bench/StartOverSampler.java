package io.github.battleship4j.bench;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Ship;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/**
 * The usual way to draw a uniform classic fleet, tuned: every ship takes a random place from a table, largest first, and
 * the first clash starts the fleet over. A board is two words, and a try allocates nothing.
 */
final class StartOverSampler {
    private static final int SIDE = 10;
    private static final List<Integer> LENGTHS = List.of(4, 3, 3, 2, 2, 2, 1, 1, 1, 1);

    /** For each ship, four words a place: its decks, then its decks with their neighbours. */
    private final long[][] masks = new long[LENGTHS.size()][];

    private final Ship[][] ships = new Ship[LENGTHS.size()][];

    StartOverSampler() {
        for (int ship = 0; ship < LENGTHS.size(); ship++) {
            boolean isLikeTheLast = ship > 0 && LENGTHS.get(ship).equals(LENGTHS.get(ship - 1));
            ships[ship] = isLikeTheLast ? ships[ship - 1] : placesOf(LENGTHS.get(ship));
            masks[ship] = isLikeTheLast ? masks[ship - 1] : masksOf(ships[ship]);
        }
    }

    private static Ship[] placesOf(int length) {
        Set<Ship> places = new LinkedHashSet<>();
        for (int line = 0; line < SIDE; line++) {
            for (int start = 0; start + length <= SIDE; start++) {
                places.add(Ship.between(Cell.of(start, line), Cell.of(start + length - 1, line)));
                places.add(Ship.between(Cell.of(line, start), Cell.of(line, start + length - 1)));
            }
        }
        return places.toArray(new Ship[0]);
    }

    private static long[] masksOf(Ship[] places) {
        long[] masks = new long[4 * places.length];
        for (int place = 0; place < places.length; place++) {
            for (Cell deck : places[place].cells()) {
                for (int cell = 0; cell < SIDE * SIDE; cell++) {
                    int distance = Math.max(Math.abs(cell % SIDE - deck.column()), Math.abs(cell / SIDE - deck.row()));
                    masks[4 * place + cell / Long.SIZE] |= distance == 0 ? 1L << cell : 0;
                    masks[4 * place + 2 + cell / Long.SIZE] |= distance <= 1 ? 1L << cell : 0;
                }
            }
        }
        return masks;
    }

    Fleet draw(long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        int[] chosen = new int[ships.length];
        boolean isWhole = false;
        while (!isWhole) {
            isWhole = tryOnce(random, chosen);
        }
        Ship[] fleet = new Ship[ships.length];
        Arrays.setAll(fleet, ship -> ships[ship][chosen[ship]]);
        return Fleet.of(fleet);
    }

    private boolean tryOnce(SplittableRandom random, int[] chosen) {
        long low = 0;
        long high = 0;
        for (int ship = 0; ship < masks.length; ship++) {
            long[] table = masks[ship];
            // A multiplication instead of a division; its bias of one in 2^40 is left in the baseline's favour.
            int place = (int) (((random.nextLong() >>> 16) * (table.length / 4)) >>> 48);
            if (((table[4 * place] & low) | (table[4 * place + 1] & high)) != 0) {
                return false;
            }
            low |= table[4 * place + 2];
            high |= table[4 * place + 3];
            chosen[ship] = place;
        }
        return true;
    }
}
