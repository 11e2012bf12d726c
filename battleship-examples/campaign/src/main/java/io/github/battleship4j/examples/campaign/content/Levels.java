package io.github.battleship4j.examples.campaign.content;

import java.util.stream.IntStream;

/** What levels cost and give. */
public final class Levels {
    public static final int HIGHEST = 30;
    public static final int CAPTAIN_SLOTS = 3;
    public static final int EQUIPMENT_SLOTS = 2;

    private Levels() {}

    /** {@return the experience that takes a player from a level to the next} */
    public static int experienceToLeave(int level) {
        return 80 + 20 * level;
    }

    /** {@return all the experience that it takes to get from level 1 to a level} */
    public static int experienceToReach(int level) {
        return IntStream.range(1, level).map(Levels::experienceToLeave).sum();
    }

    public static int shipSlots(int level) {
        return Math.min(5, 3 + level / 10);
    }
}
