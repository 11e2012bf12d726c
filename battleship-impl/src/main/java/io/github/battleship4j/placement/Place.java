package io.github.battleship4j.placement;

/** Where one ship or mine lies. A list of places is a <i>layout</i>. */
record Place(Orientation orientation, int anchor) {
    /** Closes this place, and every cell too near it, to all that come later. */
    void takeFrom(long[] open) {
        Bits.removeAll(open, anchor, orientation.reach());
    }

    /** Whether it would be legal if no other piece of the problem were placed. */
    boolean isOnOpenCells() {
        return Bits.has(orientation.anchors(), anchor);
    }
}
