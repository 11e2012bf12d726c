package io.github.battleship4j.placement;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.grid.ShapeRange;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Predicate;

/** One {@link ShapeRange} of a ship on a {@link PaddedGrid}. Its cells are offsets from its first deck, the <i>anchor</i>. */
final class Orientation {
    private final Shape shape;
    private final int type;
    private final int cornerToAnchor;
    private final int[] decks;
    private final int[] reach;
    private final int[] neighbourhood;
    private final int[] footprint;
    private final long[] anchors;

    /** It may use only the open cells. */
    Orientation(PaddedGrid grid, long[] open, ShapeRange range, int type, Optional<Predicate<Ship>> edgeRule) {
        shape = range.shape();
        this.type = type;
        BitSet cells = new BitSet();
        for (Cell cell : shape.cells()) {
            cells.set(grid.index(cell));
        }
        cornerToAnchor = cells.nextSetBit(0);
        decks = offsets(cells, cornerToAnchor);

        int first = grid.index(range.firstCorner()) + cornerToAnchor;
        reach = reachOf(grid, first, grid::nearSteps);
        neighbourhood = grid.letsSidesMeet() ? reachOf(grid, first, grid::sideSteps) : reach;
        footprint = footprintOf(grid, first);

        anchors = new long[grid.words()];
        addAnchors(grid, range, edgeRule);
        keepAnchorsWithin(open, anchors);
    }

    /** An edge rule is asked once for each corner, each side and the middle. */
    private void addAnchors(PaddedGrid grid, ShapeRange range, Optional<Predicate<Ship>> edgeRule) {
        int across = grid.index(Cell.of(1, 0));
        int down = grid.index(Cell.of(0, 1));
        Map<Integer, Boolean> allowedBySides = new HashMap<>();
        for (int row = range.top(); row <= range.bottom(); row += range.rowStep()) {
            for (int column = range.left(); column <= range.right(); column++) {
                int anchor = row * down + column * across + cornerToAnchor;
                int sides = (row == 0 ? 1 : 0)
                        + (row == range.bottom() ? 2 : 0)
                        + (column == 0 ? 4 : 0)
                        + (column == range.right() ? 8 : 0);
                if (edgeRule.isEmpty()
                        || allowedBySides.computeIfAbsent(
                                sides, key -> edgeRule.get().test(shipAt(grid, anchor)))) {
                    Bits.add(anchors, anchor);
                }
            }
        }
    }

    private int[] reachOf(PaddedGrid grid, int anchor, IntFunction<int[]> steps) {
        int origin = grid.stride() + 1 + anchor;
        BitSet reach = new BitSet();
        addSteps(reach, origin, anchor, steps);
        return offsets(reach, origin);
    }

    private int[] footprintOf(PaddedGrid grid, int anchor) {
        BitSet footprint = new BitSet();
        for (int layer = 0; layer < grid.margins().size(); layer++) {
            int onLayer = layer;
            addSteps(footprint, layer * grid.size() + anchor, anchor, deck -> grid.marginSteps(onLayer, deck));
        }
        return offsets(footprint, anchor);
    }

    private void addSteps(BitSet target, int origin, int anchor, IntFunction<int[]> steps) {
        for (int deck : decks) {
            for (int step : steps.apply(anchor + deck)) {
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
