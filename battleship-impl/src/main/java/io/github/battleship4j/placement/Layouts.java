package io.github.battleship4j.placement;

import io.github.battleship4j.util.SplitMix64;
import java.util.List;

/** A way to draw whole layouts of a problem that has some. It is immutable. */
interface Layouts {
    List<Place> draw(SplitMix64 random);

    /** Whether all layouts of the problem are exactly equally likely. */
    boolean isUniform();
}
