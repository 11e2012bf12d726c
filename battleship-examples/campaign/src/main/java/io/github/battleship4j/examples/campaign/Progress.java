package io.github.battleship4j.examples.campaign;

import java.util.function.IntUnaryOperator;

/**
 * A player's level or a captain's rank. It is kept beside the experience rather than worked out from it, so that nobody
 * loses a level when the balance changes.
 *
 * @param experience gained since the level was reached
 */
public record Progress(int level, int experience) {
    static final Progress START = new Progress(1, 0);

    Progress plus(int gained, int highest, IntUnaryOperator experienceToLeave) {
        int reached = level;
        int left = experience + gained;
        while (reached < highest && left >= experienceToLeave.applyAsInt(reached)) {
            left -= experienceToLeave.applyAsInt(reached++);
        }
        return new Progress(reached, reached < highest ? left : 0);
    }
}
