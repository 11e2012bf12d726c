package io.github.battleship4j.bots;

import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.PortableMath;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Collectors;

/** A search in which each cell waits a random time at a rate of its own. What it costs to find a fleet then needs no simulation. */
final class RandomSearch {
    private static final int MOMENTS = 20;
    private static final double FIRST_MOMENT = 0.03;
    private static final double GROWTH = 1.45;

    /** A good shooter tries nooks first, where a sinking wastes no misses. It is the logarithm of how much sooner. */
    private static final double NOOK = 3;

    private final Grid grid;
    private final Touching touching;
    private final double[] rates;
    /** Ever later times, in shots of a search that may repeat itself. */
    private final double[] moments = new double[MOMENTS];
    /** For each cell, the chance that it is first searched about each moment. */
    private final double[][] chances;
    /** Their sums over the board. */
    private final double[] searched = new double[MOMENTS];

    /** Takes for each cell a number in proportion to its rate. */
    RandomSearch(RuleSet rules, double[] appeals) {
        grid = Grid.of(rules);
        touching = rules.touching();
        double total = Arrays.stream(appeals).reduce(0, Double::sum);
        rates = Arrays.stream(appeals).map(appeal -> appeal / total).toArray();
        chances = new double[rates.length][MOMENTS];
        double start = 0;
        double end = FIRST_MOMENT * rates.length;
        for (int at = 0; at < MOMENTS; at++) {
            moments[at] = (start + end) / 2;
            for (int cell = 0; cell < rates.length; cell++) {
                chances[cell][at] = PortableMath.exp(-rates[cell] * start) - PortableMath.exp(-rates[cell] * end);
                searched[at] += chances[cell][at];
            }
            start = end;
            end *= GROWTH;
        }
    }

    /** {@return the cells that it should try before it has met every ship, less those that a sinking has settled by then} */
    double missesFor(List<int[]> ships) {
        double[] allFound = new double[MOMENTS];
        Arrays.fill(allFound, 1);
        // For each cell, the rate at which a ship that settles it is found.
        double[] settling = new double[rates.length];
        BitSet decks = new BitSet();
        List<int[]> surroundings = ships.stream().map(this::settledBy).collect(Collectors.toList());
        int[] settlers = new int[rates.length];
        for (int[] cells : surroundings) {
            for (int cell : cells) {
                settlers[cell]++;
            }
        }
        for (int number = 0; number < ships.size(); number++) {
            int[] ship = ships.get(number);
            double rate = 0;
            for (int deck : ship) {
                rate += rates[deck];
                decks.set(deck);
            }
            rate *= PortableMath.exp(NOOK * shelter(ship.length, surroundings.get(number), settlers));
            for (int cell : surroundings.get(number)) {
                settling[cell] += rate;
            }
            for (int at = 0; at < MOMENTS; at++) {
                allFound[at] *= 1 - PortableMath.exp(-rate * moments[at]);
            }
        }
        double misses = before(allFound, searched);
        for (int cell = 0; cell < rates.length; cell++) {
            if (settling[cell] > 0) {
                misses += (decks.get(cell) ? 0 : rates[cell] / (rates[cell] + settling[cell]))
                        - before(allFound, chances[cell]);
            }
        }
        return misses;
    }

    private int[] settledBy(int[] ship) {
        BitSet settled = new BitSet();
        IntList cells = new IntList();
        for (int deck : ship) {
            settled.set(deck);
            for (int near : grid.tooNear(deck)) {
                settled.set(near);
            }
        }
        for (int cell = settled.nextSetBit(0); cell >= 0; cell = settled.nextSetBit(cell + 1)) {
            cells.add(cell);
        }
        return cells.toArray();
    }

    /** The share of the water round a straight ship that is off the board, or is round another ship too. */
    private double shelter(int decks, int[] settled, int[] settlers) {
        int open = -decks;
        for (int cell : settled) {
            open += settlers[cell] == 1 ? 1 : 0;
        }
        return touching == Touching.FREE
                ? 0
                : Math.max(1 - open / (2.0 * decks + (touching == Touching.NONE ? 6 : 2)), 0);
    }

    private static double before(double[] allFound, double[] shots) {
        double sum = 0;
        for (int at = 0; at < MOMENTS; at++) {
            sum += shots[at] * (1 - allFound[at]);
        }
        return sum;
    }
}
