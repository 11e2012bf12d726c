package io.github.battleship4j;

import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.bots.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/**
 * Four computer players that play every rule set. They keep nothing between moves, so one may serve any number of games
 * and threads, and the same view and seed give the same move on every JDK.
 *
 * <pre>{@code
 * game = game.play(Bots.admiral().choose(game.viewFor(game.turn()), seed));
 * }</pre>
 *
 * <p>Each throws {@link RuleViolationException} if the game is not in play, or if the view's player is not on turn.
 */
public final class Bots {
    private Bots() {}

    /** {@return the bot that shoots anywhere it has not shot, even next to a sunk ship} */
    public static Bot random() {
        return Level.RANDOM;
    }

    /** {@return the bot that finishes a wounded ship, and else hunts the largest ship afloat along diagonals} */
    public static Bot hunter() {
        return Level.HUNTER;
    }

    /** {@return the bot that shoots at the cell where the ships afloat fit in the most ways} */
    public static Bot density() {
        return Level.DENSITY;
    }

    /** {@return the strongest bot, which also weighs how ships hinder each other and what a miss would rule out} */
    public static Bot admiral() {
        return Level.ADMIRAL;
    }

    /**
     * {@return the bot of that name}
     *
     * @param name one of {@link #names}, in any case
     * @throws NotationException if there is none
     */
    public static Bot named(String name) {
        for (Level level : Level.values()) {
            if (level.toString().equals(name.trim().toLowerCase(Locale.ROOT))) {
                return level;
            }
        }
        throw new NotationException(name, "there is no such bot; choose from " + String.join(", ", names()));
    }

    /** {@return the names of the bots, weakest first} */
    public static List<String> names() {
        List<String> names = new ArrayList<>();
        for (Level level : Level.values()) {
            names.add(level.toString());
        }
        return List.copyOf(names);
    }
}
