package io.github.battleship4j.placement;

import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** The cells that are still open while pieces are dropped one by one, each at a random free place. */
@Mutable
final class FreeCells {
    private final long[] open;
    private final List<Place> layout = new ArrayList<>();

    FreeCells(PackingProblem problem) {
        open = problem.open();
    }

    /** Drops each piece in turn that still has a place, and tells whether all had one. */
    boolean scatter(List<PieceType> pieces, SplitMix64 random) {
        Set<PieceType> withoutPlace = Collections.newSetFromMap(new IdentityHashMap<>());
        for (PieceType type : pieces) {
            if (!withoutPlace.contains(type) && drop(type, random) == 0) {
                withoutPlace.add(type);
            }
        }
        return withoutPlace.isEmpty();
    }

    /** Drops a piece at any free place, and returns how many there were; an estimate if it took a sample. */
    int drop(PieceType type, SplitMix64 random) {
        List<Orientation> sample = type.sample(random);
        long places = drop(sample, (orientation, anchors) -> {}, random);
        if (places == 0 && sample.size() < type.orientations().size()) {
            return drop(type.orientations(), (orientation, anchors) -> {}, random);
        }
        return (int) (places * type.orientations().size() / sample.size());
    }

    /** Drops a piece in one of some orientations, at a free place that is left once their anchors are narrowed down. */
    int drop(List<Orientation> orientations, BiConsumer<Orientation, long[]> narrow, SplitMix64 random) {
        long[][] anchors = new long[orientations.size()][open.length];
        int places = 0;
        for (int orientation = 0; orientation < orientations.size(); orientation++) {
            orientations.get(orientation).anchorsWithin(open, anchors[orientation]);
            narrow.accept(orientations.get(orientation), anchors[orientation]);
            places += Bits.count(anchors[orientation]);
        }
        if (places > 0) {
            int rank = random.below(places);
            int orientation = 0;
            while (rank >= Bits.count(anchors[orientation])) {
                rank -= Bits.count(anchors[orientation++]);
            }
            Place place = new Place(orientations.get(orientation), Bits.select(anchors[orientation], rank));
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
