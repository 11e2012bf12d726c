package io.github.battleship4j.api;

/** How the shots of one move are answered. */
public enum VolleyAnswer {
    /** Cell by cell. */
    EACH,
    /** As a whole, with {@link Totals} that never say which shot hit. */
    TOTALS
}
