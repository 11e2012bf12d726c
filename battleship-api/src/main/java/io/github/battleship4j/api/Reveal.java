package io.github.battleship4j.api;

/**
 * What the answer to a shot tells. Where ships cannot touch side to side, every sinking that is told cell by cell also
 * shows the ship's cells.
 */
public enum Reveal {
    /** Only whether a ship was hit. No sinking is told, not even the last. */
    HIT_ONLY,
    /** Also that a ship sank. */
    SINKING,
    /** Also the name of the ship that sank. */
    NAME_ON_SINKING,
    /** Also the name of the ship, at every hit. */
    NAME_ON_HIT,
    /** That a ship sank and which cells it covered, but not its name. */
    OUTLINE_ON_SINKING
}
