package io.github.battleship4j.bots;

import io.github.battleship4j.api.Touching;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.util.Mutable;
import java.util.Arrays;
import java.util.Optional;

/** For each berth, the cells that a ship there keeps clear, and the berths that it thereby rules out. */
final class Conflicts {
    /** The most pairs of berths that are looked at for one move. On a larger board, ships seldom meet anyway. */
    private static final int BUDGET = 4_000_000;

    private static final int MOST_BERTHS = 5_000;

    private final int[][] halos;
    private final int[][] rivals;

    private Conflicts(int berths) {
        halos = new int[berths][];
        rivals = new int[berths][];
    }

    /** The conflicts, unless there are too many. */
    static Optional<Conflicts> of(Berths berths) {
        Grid grid = berths.chart().grid();
        int cellsPerDeck = berths.chart().rules().touching() == Touching.FREE ? 1 : 4;
        long pairs = (long) berths.size()
                * berths.chart().kinds().size()
                * berths.chart().kinds().size();
        for (int cell = 0; cell < grid.size(); cell++) {
            pairs += (long) berths.through(cell).length * berths.through(cell).length * cellsPerDeck;
        }
        if (pairs > BUDGET || berths.size() > MOST_BERTHS) {
            return Optional.empty();
        }
        Conflicts conflicts = new Conflicts(berths.size());
        Distinct cells = new Distinct(grid.size());
        Distinct ids = new Distinct(berths.size());
        for (int id = 0; id < berths.size(); id++) {
            conflicts.find(berths, id, cells, ids);
        }
        return Optional.of(conflicts);
    }

    private void find(Berths berths, int id, Distinct cells, Distinct ids) {
        Berth berth = berths.get(id);
        for (int deck = 0; deck < berth.size(); deck++) {
            cells.add(berth.cell(deck));
        }
        for (int deck = 0; deck < berth.size(); deck++) {
            cells.addAll(berths.chart().tooNear(berth.cell(deck)));
        }
        int[] settled = cells.drain();
        for (int cell : settled) {
            ids.addAll(berths.through(cell));
        }
        halos[id] = Arrays.copyOfRange(settled, berth.size(), settled.length);
        rivals[id] = ids.drain();
    }

    /** The cells that are too near a berth, without its own. */
    int[] halo(int berth) {
        return halos[berth];
    }

    /** The berths that cannot be taken together with this one, which is itself among them. */
    int[] rivals(int berth) {
        return rivals[berth];
    }

    /** Collects numbers below a bound, each once, in the order in which they come. */
    @Mutable
    private static final class Distinct {
        private final int[] isNew;
        private final int[] numbers;
        private int count;

        Distinct(int bound) {
            isNew = new int[bound];
            Arrays.fill(isNew, 1);
            numbers = new int[bound + 1];
        }

        /** Without a branch, which a processor would guess wrong every other time. */
        void add(int number) {
            numbers[count] = number;
            count += isNew[number];
            isNew[number] = 0;
        }

        void addAll(int[] more) {
            for (int number : more) {
                add(number);
            }
        }

        int[] drain() {
            int[] collected = Arrays.copyOf(numbers, count);
            for (int number : collected) {
                isNew[number] = 1;
            }
            count = 0;
            return collected;
        }
    }
}
