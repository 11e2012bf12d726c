package io.github.battleship4j.bots;

/** Something that a game leaves on each cell, and that a player may go by in the next. */
enum Trace {
    DECKS,
    SHOTS,
    /** The earlier a shot, the more it counts. */
    EARLY_SHOTS,
    OWN_DECKS,
    OWN_SHOTS,
    OWN_EARLY_SHOTS;

    /** What the first shot of a game counts. It falls to nothing over half the board. */
    private static final int EARLIEST = 20;

    long[] of(PastGame game, int cells) {
        PastGame.Side side = compareTo(OWN_DECKS) < 0 ? game.enemy() : game.own();
        long[] counts = new long[cells];
        if (this == DECKS || this == OWN_DECKS) {
            for (int[] ship : side.ships()) {
                for (int cell : ship) {
                    counts[cell] = 1;
                }
            }
        } else {
            for (int at = 0; at < side.shots().length; at++) {
                counts[side.shots()[at]] =
                        this == SHOTS || this == OWN_SHOTS ? 1 : Math.max(EARLIEST - 2 * EARLIEST * at / cells, 0);
            }
        }
        return counts;
    }
}
