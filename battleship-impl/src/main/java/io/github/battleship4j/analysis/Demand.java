package io.github.battleship4j.analysis;

import java.util.List;

/** Exactly so many decks lie in some cells: one on a hit, or what a scan counted. */
final class Demand {
    final int[] cells;
    final int decks;
    final boolean isScan;

    /** The spots that put a deck there, ascending. */
    final int[] spots;

    Demand(int[] cells, int decks, boolean isScan, int[] spots) {
        this.cells = cells;
        this.decks = decks;
        this.isScan = isScan;
        this.spots = spots;
    }

    /** For each cell, the numbers of those areas that cover it. */
    static int[][] indexByCell(List<int[]> areas, Sea sea) {
        int[] counts = new int[sea.size()];
        for (int[] area : areas) {
            for (int cell : area) {
                counts[cell]++;
            }
        }
        int[] none = {};
        int[][] index = new int[sea.size()][];
        for (int cell = 0; cell < index.length; cell++) {
            index[cell] = counts[cell] == 0 ? none : new int[counts[cell]];
        }
        for (int area = areas.size() - 1; area >= 0; area--) {
            for (int cell : areas.get(area)) {
                index[cell][--counts[cell]] = area;
            }
        }
        return index;
    }
}
