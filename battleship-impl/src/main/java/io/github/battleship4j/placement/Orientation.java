package io.github.battleship4j.placement;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.BitSet;
import java.util.Optional;
import java.util.function.Predicate;

/** One orientation of a ship on a {@link PaddedGrid}. Its cells are offsets from its first deck, the <i>anchor</i>. */
final class Orientation {
    private final Shape shape;
    private final int type;
    private final int cornerToAnchor;
    private final int[] decks;
    private final int[] reach;
    private final int[] neighbourhood;
    private final int[] footprint;
    private final long[] anchors;

    /** For a shape that is no wider and no taller than the board, which may use only the open cells. */
    Orientation(PaddedGrid grid, long[] open, Shape shape, int type, Optional<Predicate<Ship>> edgeRule) {
        this.shape = shape;
        this.type = type;
        BitSet cells = new BitSet();
        for (Cell cell : shape.cells()) {
            cells.set(grid.index(cell));
        }
        cornerToAnchor = cells.nextSetBit(0);
        decks = offsets(cells, cornerToAnchor);
        reach = reachOf(grid, decks, grid.nearSteps());
        neighbourhood = grid.letsSidesMeet() ? reachOf(grid, decks, grid.sideSteps()) : reach;
        footprint = footprintOf(grid, decks);
        Cell far = grid.oriented(Cell.of(shape.width() - 1, shape.height() - 1));
        int across = grid.columns() - far.column();
        int down = grid.rows() - far.row();
        anchors = grid.box(cornerToAnchor, across, down);
        keepAnchorsWithin(open, anchors);
        edgeRule.ifPresent(rule -> keepEdgeRule(grid, across, down, rule));
    }

    /** Removes the anchors that an edge rule forbids. It asks once for each corner, each side and the middle. */
    private void keepEdgeRule(PaddedGrid grid, int across, int down, Predicate<Ship> edgeRule) {
        int[] columns = {0, 1, Math.max(across - 1, 1), across};
        int[] rows = {0, 1, Math.max(down - 1, 1), down};
        for (int region = 0; region < 9; region++) {
            int first = cornerToAnchor + rows[region / 3] * grid.stride() + columns[region % 3];
            int width = columns[region % 3 + 1] - columns[region % 3];
            int height = rows[region / 3 + 1] - rows[region / 3];
            if (width > 0 && height > 0 && !edgeRule.test(shipAt(grid, first))) {
                Bits.removeAll(anchors, 0, Bits.members(grid.box(first, width, height)));
            }
        }
    }

    private static int[] reachOf(PaddedGrid grid, int[] decks, int[] steps) {
        int origin = grid.stride() + 1;
        BitSet reach = new BitSet();
        addSteps(reach, origin, decks, steps);
        return offsets(reach, origin);
    }

    private static int[] footprintOf(PaddedGrid grid, int[] decks) {
        BitSet footprint = new BitSet();
        for (int layer = 0; layer < grid.margins().size(); layer++) {
            addSteps(footprint, layer * grid.size(), decks, grid.marginSteps(layer));
        }
        return offsets(footprint, 0);
    }

    private static void addSteps(BitSet target, int origin, int[] decks, int[] steps) {
        for (int deck : decks) {
            for (int step : steps) {
                target.set(origin + deck + step);
            }
        }
    }

    private static int[] offsets(BitSet cells, int origin) {
        return cells.stream().map(cell -> cell - origin).toArray();
    }

    /** The index of its type in the problem. */
    int type() {
        return type;
    }

    /** Smallest first, so the first is 0. */
    int[] decks() {
        return decks;
    }

    /** The decks and every cell that is too near them. */
    int[] reach() {
        return reach;
    }

    /** The {@link #reach}; where ships may touch, and that is only the decks, also the cells at their sides. */
    int[] neighbourhood() {
        return neighbourhood;
    }

    /** On all layers, each of which starts a grid's size after the one before. */
    int[] footprint() {
        return footprint;
    }

    /** Where it may lie before anything else is placed. */
    long[] anchors() {
        return anchors;
    }

    /** Fills the target with the anchors at which it lies wholly within some cells. */
    void anchorsWithin(long[] cells, long[] target) {
        System.arraycopy(anchors, 0, target, 0, anchors.length);
        keepAnchorsWithin(cells, target);
    }

    void keepAnchorsWithin(long[] cells, long[] target) {
        for (int deck : decks) {
            Bits.keepIfAhead(target, cells, deck);
        }
    }

    /** Keeps the anchors at which at least one deck lies on some cells. */
    void keepAnchorsMeeting(long[] cells, long[] target) {
        long[] meeting = new long[target.length];
        for (int deck : decks) {
            Bits.addMoved(meeting, cells, -deck);
        }
        Bits.keepIfAhead(target, meeting, 0);
    }

    int anyOfFootprint(SplitMix64 random) {
        return footprint[random.below(footprint.length)];
    }

    /** What one call of {@link #anchorsWithin} costs, in the units of a {@link WorkBudget}. */
    int work() {
        return (decks.length + 2) * (anchors.length + 1);
    }

    boolean fits(long[] open, int anchor) {
        for (int deck : decks) {
            if (!Bits.has(open, anchor + deck)) {
                return false;
            }
        }
        return Bits.has(anchors, anchor);
    }

    Ship shipAt(PaddedGrid grid, int anchor) {
        return Ship.of(shape, grid.cell(anchor - cornerToAnchor));
    }
}
