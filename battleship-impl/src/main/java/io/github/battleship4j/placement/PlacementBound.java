package io.github.battleship4j.placement;

import io.github.battleship4j.placement.PaddedGrid.Margin;
import java.util.Arrays;
import java.util.BitSet;

/**
 * The most places that an orientation can have in so much free room, however the pieces before it lie.
 *
 * <p>The orientation's longest straight run of decks has a rectangle as its footprint. Put that rectangle at every free anchor:
 * all of them lie in the free room. Together they cover the anchors themselves, a rectangle's width less one more in
 * each row that has an anchor, and then its height less one more in each column. So many anchors need much room.
 */
record PlacementBound(
        int layers,
        int places,
        int anchorRows,
        int anchorColumns,
        int extraPerRow,
        int extraPerColumn,
        int extraInCorner) {
    static PlacementBound of(PaddedGrid grid, Orientation orientation) {
        int[] anchors = Bits.members(orientation.anchors());
        if (!grid.isRectangle()) {
            return new PlacementBound(grid.margins().size(), anchors.length, 1, anchors.length, 0, 0, 0);
        }
        BitSet rows = new BitSet();
        BitSet columns = new BitSet();
        for (int anchor : anchors) {
            rows.set(anchor / grid.stride());
            columns.set(anchor % grid.stride());
        }

        int across = longestRun(orientation.decks(), 1);
        int down = longestRun(orientation.decks(), grid.stride());
        int perRow = 0;
        int perColumn = 0;
        int inCorner = 0;
        for (Margin margin : grid.margins()) {
            int wider = margin.across() + (across >= down ? across - 1 : 0);
            int taller = margin.down() + (across >= down ? 0 : down - 1);
            perRow += wider;
            perColumn += taller;
            inCorner += wider * taller;
        }
        return new PlacementBound(
                grid.margins().size(),
                anchors.length,
                rows.cardinality(),
                columns.cardinality(),
                perRow,
                perColumn,
                inCorner);
    }

    private static int longestRun(int[] decks, int step) {
        int[] runEndingAt = new int[decks.length];
        int longest = 0;
        for (int at = 0; at < decks.length; at++) {
            int before = Arrays.binarySearch(decks, decks[at] - step);
            runEndingAt[at] = before >= 0 ? runEndingAt[before] + 1 : 1;
            longest = Math.max(longest, runEndingAt[at]);
        }
        return longest;
    }

    int placesIn(int room) {
        int most = 0;
        for (int rows = 1; rows <= anchorRows; rows++) {
            int spare = room - extraInCorner - rows * extraPerRow;
            int perFullColumn = rows * layers + extraPerColumn;
            int fullColumns = Math.max(spare, 0) / perFullColumn;
            int inLastColumn = Math.max(spare - fullColumns * perFullColumn - extraPerColumn, 0) / layers;
            most = Math.max(most, Math.min(fullColumns * rows + inLastColumn, anchorColumns * rows));
        }
        return Math.min(most, places);
    }
}
