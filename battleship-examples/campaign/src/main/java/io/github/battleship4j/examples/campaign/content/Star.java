package io.github.battleship4j.examples.campaign.content;

import static io.github.battleship4j.examples.campaign.content.Season.AUTUMN;
import static io.github.battleship4j.examples.campaign.content.Season.SPRING;
import static io.github.battleship4j.examples.campaign.content.Season.SUMMER;
import static io.github.battleship4j.examples.campaign.content.Season.WINTER;

/** What Astrology studies. Each bends a rule in every later battle. */
public enum Star implements Named {
    /** The player fires first, with no lots drawn. */
    HERALD(SPRING, 1, 1),
    /** The enemy sits out a turn for each loss. */
    MERCHANT(SUMMER, 1, 1),
    /** The enemy sits out a turn for each ship that it sinks. */
    URCHIN(AUTUMN, 1, 1),
    /** The dawn lasts longer. */
    OWL(WINTER, 1, 1),
    /** A weapon outlives its ship. */
    ARCHER(SPRING, 8, 3),
    /** Each of the enemy's abilities has one use less. */
    SHIELD(SUMMER, 12, 4),
    /** The first captain can be called once more. */
    HELMSMAN(AUTUMN, 16, 5),
    /** Energy comes twice as fast. */
    TWINS(WINTER, 20, 6);

    private final Season season;
    private final int level;
    private final int stardust;

    Star(Season season, int level, int stardust) {
        this.season = season;
        this.level = level;
        this.stardust = stardust;
    }

    public Season season() {
        return season;
    }

    public int level() {
        return level;
    }

    public Stock price() {
        return Material.STARDUST.times(stardust);
    }
}
