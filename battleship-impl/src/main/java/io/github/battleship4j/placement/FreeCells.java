package io.github.battleship4j.placement;

import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.OptionalInt;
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
            lay(new Place(orientations.get(orientation), Bits.select(anchors[orientation], rank)));
        }
        return places;
    }

    /**
     * Drops a piece with a deck on the wanted cells, at one of the places with the fewest open cells in its {@link
     * Orientation#neighbourhood}. Returns how many those were, or nothing if it has no place there.
     */
    OptionalInt dropTightest(List<Orientation> orientations, long[] wanted, SplitMix64 random) {
        List<Place> tightest = new ArrayList<>();
        int fewest = Integer.MAX_VALUE;
        long[] anchors = new long[open.length];
        for (Orientation orientation : orientations) {
            orientation.anchorsWithin(open, anchors);
            orientation.keepAnchorsMeeting(wanted, anchors);
            for (int anchor : Bits.members(anchors)) {
                Place place = new Place(orientation, anchor);
                int taken = openCellsRound(place);
                if (taken < fewest) {
                    fewest = taken;
                    tightest.clear();
                }
                if (taken == fewest) {
                    tightest.add(place);
                }
            }
        }
        if (tightest.isEmpty()) {
            return OptionalInt.empty();
        }
        lay(tightest.get(random.below(tightest.size())));
        return OptionalInt.of(fewest);
    }

    /** Drops a piece at the more open of two random free places, and tells whether it had any. */
    boolean dropInOpenWater(PieceType type, SplitMix64 random) {
        long[] before = open.clone();
        List<Place> drawn = new ArrayList<>();
        while (drawn.size() < 2) {
            if (drop(type, random) == 0) {
                return false;
            }
            drawn.add(layout.remove(layout.size() - 1));
            System.arraycopy(before, 0, open, 0, open.length);
        }
        lay(Collections.max(drawn, Comparator.comparingInt(this::openCellsRound)));
        return true;
    }

    private int openCellsRound(Place place) {
        int cells = 0;
        for (int offset : place.orientation().neighbourhood()) {
            cells += Bits.has(open, place.anchor() + offset) ? 1 : 0;
        }
        return cells;
    }

    private void lay(Place place) {
        place.takeFrom(open);
        layout.add(place);
    }

    /** In the order of dropping. */
    List<Place> layout() {
        return layout;
    }
}
