package io.github.battleship4j;

import static io.github.battleship4j.api.NotationException.Kind.UNKNOWN;

import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Habits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.bots.Champion;
import io.github.battleship4j.bots.HabitCounts;
import io.github.battleship4j.bots.HabitsText;
import io.github.battleship4j.bots.ReadyBot;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * Computer players that play every rule set. They keep nothing between moves, so one may serve any number of games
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
        return named("random");
    }

    /** {@return the bot that finishes a wounded ship, and else hunts the largest ship afloat along diagonals} */
    public static Bot hunter() {
        return named("hunter");
    }

    /** {@return the bot that shoots at the cell where the ships afloat fit in the most ways} */
    public static Bot density() {
        return named("density");
    }

    /** {@return the best shot against random fleets, which also weighs how ships hinder each other and what a miss would rule out} */
    public static Bot admiral() {
        return named("admiral");
    }

    /**
     * {@return the bot that plays the opponent} Told of {@linkplain Habits#plus(PlayerView) earlier games} through {@link #knowing}, it
     * shoots where the opponent should hide next, and its {@link #fleets} lie where the opponent should search last. Untold, it
     * shoots as {@link #admiral} does.
     */
    public static Bot champion() {
        return Champion.NEW;
    }

    /**
     * {@return one of ten opponents of evenly rising strength, called {@code level-1} to {@code level-10}} Level 10 shoots as
     * {@link #admiral} does. The lower the level, the more of its moves are a beginner's.
     *
     * @param level from 1 to 10
     * @throws NotationException if there is no such level
     */
    public static Bot level(int level) {
        return named("level-" + level);
    }

    /**
     * {@return the bot of that name}
     *
     * @param name one of {@link #names}, in any case
     * @throws NotationException if there is none
     */
    public static Bot named(String name) {
        String wanted = name.trim().toLowerCase(Locale.ROOT);
        for (Bot bot : all()) {
            if (bot.toString().equals(wanted)) {
                return bot;
            }
        }
        throw new NotationException(
                UNKNOWN, 0, name, Message.of("bot.unknown", "there is no such bot; choose from {names}", names()));
    }

    /** {@return the names of the four strategies, weakest first, then those of the ten levels, and last the champion's} */
    public static List<String> names() {
        return List.copyOf(all().stream().map(Bot::toString).collect(Collectors.toList()));
    }

    private static List<Bot> all() {
        List<Bot> all = new ArrayList<>(ReadyBot.ALL);
        all.add(champion());
        return all;
    }

    /**
     * {@return the fleets in which a bot hides} They lie in its {@link #hidingStyle}, but for the champion's.
     *
     * @param bot any bot; the champion goes by what it was told through {@link #knowing}
     * @param rules the game
     * @param owner the bot's seat
     * @throws RuleViolationException if it is proved that no fleet fits
     * @throws io.github.battleship4j.api.GaveUpException if neither a fleet nor such a proof was found
     */
    public static FleetSource fleets(Bot bot, RuleSet rules, Player owner) {
        return bot instanceof Champion champion
                ? champion.fleets(rules, owner)
                : Battleship.fleets(rules, owner, hidingStyle(bot));
    }

    /**
     * {@return the style in which to draw a bot's own fleet} Levels 7 to 10 mix the styles, and every other bot hides uniformly. No style is as good as the champion's own {@link #fleets}.
     *
     * @param bot any bot
     */
    public static FleetStyle hidingStyle(Bot bot) {
        return Objects.requireNonNull(bot) instanceof ReadyBot ready ? ready.hidingStyle() : FleetStyle.UNIFORM;
    }

    /**
     * {@return the habits of an opponent of whom no fleet has been seen}
     *
     * @param rules the game
     * @param owner the opponent's seat, which matters only where the sides differ
     */
    public static Habits habits(RuleSet rules, Player owner) {
        return HabitCounts.none(rules, owner);
    }

    /**
     * {@return the habits in a text that {@link Habits#toString} wrote}
     *
     * @param text the saved habits
     * @param rules the game
     * @param owner the opponent's seat
     * @throws NotationException if the text cannot be read, or is about another board or fleet
     */
    public static Habits parseHabits(String text, RuleSet rules, Player owner) {
        return HabitsText.read(text, rules, owner);
    }

    /**
     * {@return a bot that expects its opponent to hide as before, as far as the fleets seen bear that out} Making it takes some
     * hundred random fleets to compare with, so keep it for the game. {@link #random} ignores habits, and every bot does in a
     * game with another board or fleet.
     *
     * @param bot one of this class's bots
     * @param habits the opponent's
     * @throws IllegalArgumentException if the bot is not the library's
     */
    public static Bot knowing(Bot bot, Habits habits) {
        if (bot instanceof Champion) {
            return Champion.knowing((HabitCounts) habits);
        }
        if (Objects.requireNonNull(bot) instanceof ReadyBot ready) {
            return ready.knowing((HabitCounts) habits);
        }
        throw new IllegalArgumentException("only a bot from Bots can be told of habits, not " + bot);
    }
}
