package io.github.battleship4j.placement;

import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;

/** A way to draw whole layouts of a problem that has some, and whether all of them are then exactly equally likely. */
record Layouts(Function<SplitMix64, List<Place>> way, boolean isUniform) {
    /** The places are shuffled, so each role is equally likely to be dealt to each place of its type. */
    List<Place> draw(SplitMix64 random) {
        List<Place> layout = new ArrayList<>(way.apply(random));
        for (int last = layout.size() - 1; last > 0; last--) {
            Collections.swap(layout, last, random.below(last + 1));
        }
        return layout;
    }
}
