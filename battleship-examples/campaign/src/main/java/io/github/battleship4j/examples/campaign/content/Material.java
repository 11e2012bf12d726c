package io.github.battleship4j.examples.campaign.content;

/** What a player holds in amounts. The last two are made by a {@link Recipe}, and the rest are won. */
public enum Material implements Named {
    GOLD,
    TIMBER,
    IRON,
    COAL,
    SCALES,
    STARDUST,
    STEEL,
    STAR_STEEL;

    public Stock times(int amount) {
        return Stock.NONE.plus(this, amount);
    }
}
