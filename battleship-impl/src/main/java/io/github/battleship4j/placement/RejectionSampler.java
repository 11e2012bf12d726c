package io.github.battleship4j.placement;

import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.List;

/**
 * Draws exactly uniform layouts by trying until one succeeds.
 *
 * <p>Each piece in turn draws one of a fixed number of choices. Every free place has exactly one, and the rest are
 * rejected, and the whole try starts over. So every layout comes from the same number of choice sequences. The number
 * of choices is a {@link PlacementBound} on the free places, far below the number of all places, and that is the gain
 * over placing blindly and starting over on a clash.
 */
final class RejectionSampler {
    /** A bound saves little while the board is nearly empty. The first steps do without, up to this loss in tries. */
    private static final double MOST_LOSS = 2;

    private final long[] open;
    private final List<SamplerStep> steps = new ArrayList<>();

    /** For a problem without a {@linkplain Obstacles#plainObstacle plain obstacle}. */
    RejectionSampler(PackingProblem problem) {
        open = problem.open();
        int room = problem.grid().room(open);
        double loss = 1;
        for (PieceType type : problem.types()) {
            List<PlacementBound> bounds = new ArrayList<>();
            type.orientations().forEach(orientation -> bounds.add(PlacementBound.of(problem.grid(), orientation)));
            SamplerStep amongAll = SamplerStep.amongAll(type);
            for (int piece = 0; piece < type.count(); piece++) {
                SamplerStep amongFree = SamplerStep.amongFree(type, bounds, room);
                loss *= (double) amongAll.choices() / amongFree.choices();
                steps.add(loss <= MOST_LOSS ? amongAll : amongFree);
                room -= type.area();
            }
        }
    }

    /** One for each piece, in the order of the problem's pieces. */
    List<SamplerStep> steps() {
        return steps;
    }

    /** Only for a problem that is known to have a layout. */
    List<Place> draw(SplitMix64 random) {
        long[] stillOpen = new long[open.length];
        long[] scratch = new long[open.length];
        List<Place> layout = new ArrayList<>();
        while (layout.size() < steps.size()) {
            if (layout.isEmpty()) {
                System.arraycopy(open, 0, stillOpen, 0, open.length);
            }
            SamplerStep step = steps.get(layout.size());
            int choice = random.below(step.choices());
            int drawn = step.orientationOf(choice);
            Orientation orientation = step.type().orientations().get(drawn);
            if (!step.isAmongAll()) {
                orientation.anchorsWithin(stillOpen, scratch);
            }
            int anchor = Bits.select(step.isAmongAll() ? orientation.anchors() : scratch, step.rankOf(choice, drawn));
            if (anchor >= 0 && orientation.fits(stillOpen, anchor)) {
                Place place = new Place(orientation, anchor);
                place.takeFrom(stillOpen);
                layout.add(place);
            } else {
                layout.clear();
            }
        }
        return layout;
    }
}
