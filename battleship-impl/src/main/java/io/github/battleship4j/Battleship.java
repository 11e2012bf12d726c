package io.github.battleship4j;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.engine.Referee;
import io.github.battleship4j.placement.DefaultPlacement;
import io.github.battleship4j.placement.RandomFleetSource;
import io.github.battleship4j.sheets.PaperSheet;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.Unguessable;

/**
 * Starts games and places fleets.
 *
 * <p>A random fleet without a seed cannot be guessed. With a seed it is the same on every JDK, which suits tests and
 * replays, and whoever guesses the seed knows the fleet.
 */
public final class Battleship {
    private Battleship() {}

    /**
     * {@return a game in which both fleets are still to be placed}
     *
     * @param rules the game to play
     * @param first who has the first turn, agreed or from {@link #drawLots}
     */
    public static Game newGame(RuleSet rules, Player first) {
        return Referee.start(rules, first);
    }

    /**
     * {@return the questions of a placement screen: what is legal so far, what is left, and where it may go}
     *
     * @param rules the game to play
     * @param player whose fleet is placed
     */
    public static Placement placement(RuleSet rules, Player player) {
        return new DefaultPlacement(rules, player);
    }

    /**
     * {@return a whole legal fleet that nobody can guess}
     *
     * @param rules the game to play
     * @param player whose fleet it is
     * @throws RuleViolationException if it is proved that no fleet fits
     * @throws GaveUpException if the search ends with neither a fleet nor such a proof
     */
    public static Fleet randomFleet(RuleSet rules, Player player) {
        return randomFleet(rules, player, Unguessable.seed());
    }

    /**
     * {@return a whole legal fleet, the one that {@link #fleets} draws from this seed in the uniform style}
     *
     * @param rules the game to play
     * @param player whose fleet it is; one seed gives the two players unrelated fleets
     * @param seed whoever guesses it knows the fleet
     * @throws RuleViolationException if it is proved that no fleet fits
     * @throws GaveUpException if the search ends with neither a fleet nor such a proof
     */
    public static Fleet randomFleet(RuleSet rules, Player player, long seed) {
        return fleets(rules, player, FleetStyle.UNIFORM).draw(seed);
    }

    /**
     * {@return a source of random fleets, for drawing many or for a style} Any search for room happens here, once.
     *
     * @param rules the game to play
     * @param player whose fleets they are
     * @param style how the ships are laid out
     * @throws RuleViolationException if it is proved that no fleet fits
     * @throws GaveUpException if the search ends with neither a fleet nor such a proof
     */
    public static FleetSource fleets(RuleSet rules, Player player, FleetStyle style) {
        return RandomFleetSource.source(rules, player, style);
    }

    /** {@return either player, with equal chances, so that nobody can guess which} */
    public static Player drawLots() {
        return drawLots(Unguessable.seed());
    }

    /**
     * {@return either player, with equal chances}
     *
     * @param seed not one that hides a fleet, since everybody sees the result
     */
    public static Player drawLots(long seed) {
        return new SplitMix64(seed).below(2) == 0 ? Player.FIRST : Player.SECOND;
    }

    /**
     * {@return a game in play in which only one player shoots: a puzzle, or a test for a bot} The turn never passes and
     * a mine costs nothing. Where the shots go by the own fleet, a volley may also be smaller than {@link
     * Game#shotsThisTurn}. A shooter whose ammunition runs out has lost.
     *
     * @param rules the game to play
     * @param shooter who shoots, and has an empty fleet
     * @param target the other player's fleet
     * @throws RuleViolationException if the fleet is illegal
     */
    public static Game newSoloGame(RuleSet rules, Player shooter, Fleet target) {
        return Referee.solo(rules, shooter, target);
    }

    /**
     * {@return one player's side of a game without a referee, ready for the first move}
     *
     * @param rules the game that both have agreed on
     * @param player whose sheet it is
     * @param fleet that player's own
     * @param first who has the first turn
     * @throws RuleViolationException if the fleet is illegal
     */
    public static Sheet newSheet(RuleSet rules, Player player, Fleet fleet, Player first) {
        return PaperSheet.start(rules, first, player, fleet);
    }

    /**
     * {@return a sheet that records one player's shots and nothing else} It is to {@link #newSoloGame} what {@link
     * #newSheet} is to a game, and serves to follow the shooting half of a game on paper.
     *
     * @param rules the game being played
     * @param shooter whose shots it records
     */
    public static Sheet newSoloSheet(RuleSet rules, Player shooter) {
        return PaperSheet.solo(rules, shooter);
    }
}
