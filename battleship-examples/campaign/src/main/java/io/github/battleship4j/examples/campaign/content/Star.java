package io.github.battleship4j.examples.campaign.content;

import static io.github.battleship4j.examples.campaign.content.Season.AUTUMN;
import static io.github.battleship4j.examples.campaign.content.Season.SPRING;
import static io.github.battleship4j.examples.campaign.content.Season.SUMMER;
import static io.github.battleship4j.examples.campaign.content.Season.WINTER;

/** What Astrology studies. Each gives its bonus in every later battle. */
public enum Star implements Named {
    HERALD(SPRING, 1, 1, Bonus.FIRST_SHOT),
    MERCHANT(SUMMER, 1, 1, Bonus.GOLD),
    URCHIN(AUTUMN, 1, 1, Bonus.MINE),
    OWL(WINTER, 1, 1, Bonus.MATERIALS),
    ARCHER(SPRING, 8, 3, Bonus.SHIP_USE),
    SHIELD(SUMMER, 12, 4, Bonus.ENEMY_USE),
    HELMSMAN(AUTUMN, 16, 5, Bonus.CAPTAIN_USE),
    TWINS(WINTER, 20, 6, Bonus.SKILL_USE);

    public enum Bonus implements Named {
        /** The player fires first, with no lots drawn. */
        FIRST_SHOT,
        /** A victory pays a quarter more gold. */
        GOLD,
        /** One more mine. */
        MINE,
        /** A victory brings one more of each material. */
        MATERIALS,
        /** One more use of the first ship's weapon. */
        SHIP_USE,
        /** One use less of the enemy's first ability. */
        ENEMY_USE,
        /** One more call of the first captain. */
        CAPTAIN_USE,
        /** One more use of the first skill. */
        SKILL_USE
    }

    private final Season season;
    private final int level;
    private final int stardust;
    private final Bonus bonus;

    Star(Season season, int level, int stardust, Bonus bonus) {
        this.season = season;
        this.level = level;
        this.stardust = stardust;
        this.bonus = bonus;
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

    public Bonus bonus() {
        return bonus;
    }
}
