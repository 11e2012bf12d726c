package io.github.battleship4j.placement;

import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;

/** The cells that are still open while pieces are dropped one by one, each at a random free place. */
@Mutable
final class Water {
    private final long[] open;
    private final List<Place> layout = new ArrayList<>();

    Water(Puzzle puzzle) {
        open = puzzle.open();
    }

    /** Drops each piece in turn that still has a place, and tells whether all had one. */
    boolean scatter(List<Kind> pieces, SplitMix64 random) {
        boolean allFit = true;
        for (Kind kind : pieces) {
            allFit &= drop(kind, random) > 0;
        }
        return allFit;
    }

    /** Drops a piece at any free place, and returns how many there were. */
    int drop(Kind kind, SplitMix64 random) {
        return drop(kind, (pose, anchors) -> {}, random);
    }

    /** The same, among the free places that are left once each pose's anchors have been narrowed down. */
    int drop(Kind kind, BiConsumer<Pose, long[]> narrow, SplitMix64 random) {
        List<Pose> poses = kind.poses();
        long[][] anchors = new long[poses.size()][open.length];
        int places = 0;
        for (int pose = 0; pose < poses.size(); pose++) {
            poses.get(pose).anchorsWithin(open, anchors[pose]);
            narrow.accept(poses.get(pose), anchors[pose]);
            places += Bits.count(anchors[pose]);
        }
        if (places > 0) {
            int rank = random.below(places);
            int pose = 0;
            while (rank >= Bits.count(anchors[pose])) {
                rank -= Bits.count(anchors[pose++]);
            }
            Place place = new Place(poses.get(pose), Bits.select(anchors[pose], rank));
            place.takeFrom(open);
            layout.add(place);
        }
        return places;
    }

    /** In the order of dropping. */
    List<Place> layout() {
        return layout;
    }
}
