package io.github.battleship4j.examples.campaign.content;

/** The calendar, which only battles move. */
public enum Season implements Named {
    SPRING,
    SUMMER,
    AUTUMN,
    WINTER;

    public static final int BATTLES = 2;

    public static Season after(int battles) {
        return values()[battles / BATTLES % values().length];
    }

    /** {@return how many more battles it takes for this season to come; 0 while it lasts} */
    public int battlesAway(int battles) {
        return after(battles) == this ? 0 : 1 + battlesAway(battles + 1);
    }
}
