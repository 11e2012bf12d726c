package io.github.battleship4j.placement;

import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Which piece's footprint covers each point of a grid's layers, for searches that lift pieces as well as lay them. */
@Mutable
final class Occupancy {
    private final @Nullable Place[] owners;
    // The points that no footprint covers, in any order, and where each stands in that list.
    private final int[] gaps;
    private final int[] indexInGaps;
    private int gapCount;

    Occupancy(PackingProblem problem, List<Place> layout) {
        PaddedGrid grid = problem.grid();
        int points = grid.size() * grid.margins().size();
        owners = new Place[points];
        gaps = new int[points];
        indexInGaps = new int[points];
        for (int layer = 0; layer < grid.margins().size(); layer++) {
            for (int point : Bits.members(grid.widened(problem.open(), layer))) {
                addGap(layer * grid.size() + point);
            }
        }
        layout.forEach(this::lay);
    }

    /** Whether a place is on open cells and clear of every piece. */
    boolean isFree(Place place) {
        if (!place.isOnOpenCells()) {
            return false;
        }
        for (int offset : place.orientation().footprint()) {
            if (owners[place.anchor() + offset] != null) {
                return false;
            }
        }
        return true;
    }

    /** The piece that covers a point, which may be any number. */
    Optional<Place> ownerOf(int point) {
        return point >= 0 && point < owners.length ? Optional.ofNullable(owners[point]) : Optional.empty();
    }

    /** The pieces in the way of a place that is on open cells, each once. */
    List<Place> inTheWayOf(Place place) {
        List<Place> inTheWay = new ArrayList<>();
        for (int offset : place.orientation().footprint()) {
            Place owner = owners[place.anchor() + offset];
            if (owner != null && !inTheWay.contains(owner)) {
                inTheWay.add(owner);
            }
        }
        return inTheWay;
    }

    /** A random point that nothing covers, or any point if ships that lie wastefully cover them all. */
    int anyGap(SplitMix64 random) {
        return gapCount == 0 ? random.below(owners.length) : gaps[random.below(gapCount)];
    }

    void lay(Place place) {
        for (int offset : place.orientation().footprint()) {
            int point = place.anchor() + offset;
            owners[point] = place;
            int last = gaps[--gapCount];
            gaps[indexInGaps[point]] = last;
            indexInGaps[last] = indexInGaps[point];
        }
    }

    void lift(Place place) {
        for (int offset : place.orientation().footprint()) {
            owners[place.anchor() + offset] = null;
            addGap(place.anchor() + offset);
        }
    }

    private void addGap(int point) {
        indexInGaps[point] = gapCount;
        gaps[gapCount++] = point;
    }

    /** The pieces that lie there now. */
    List<Place> layout() {
        List<Place> layout = new ArrayList<>();
        for (int point = 0; point < owners.length; point++) {
            Place owner = owners[point];
            if (owner != null && owner.anchor() == point) {
                layout.add(owner);
            }
        }
        return layout;
    }
}
