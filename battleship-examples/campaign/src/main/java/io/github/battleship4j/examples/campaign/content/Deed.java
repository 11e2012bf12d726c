package io.github.battleship4j.examples.campaign.content;

/** What is counted for quests. A count never falls. */
public enum Deed implements Named {
    /** A battle fought to its end. The seasons go by this. */
    BATTLE,
    VICTORY,
    /** A victory with at most one own ship lost. */
    CLEAN_VICTORY,
    SHIP_SUNK,
    MONSTER_SLAIN,
    /** An enemy shot that met one of the player's mines. */
    MINE_SPRUNG,
    CAPTAIN_CALLED,
    BUILD,
    EXCHANGE,
    BUY,
    IMPROVE,
    SMELT,
    COMBINE,
    HIRE,
    APPOINT,
    LEARN,
    STUDY
}
