package io.github.battleship4j.placement;

import io.github.battleship4j.grid.Dice;
import java.util.List;

/** A way to draw whole layouts of a puzzle that has some. It is immutable. */
interface Layouts {
    List<Place> draw(Dice dice);

    /** Whether all layouts of the puzzle are exactly equally likely. */
    boolean isUniform();
}
