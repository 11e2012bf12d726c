package io.github.battleship4j.examples.cli.bots;

import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.examples.seeds.Seeds;
import java.util.List;
import java.util.function.Function;

/** A bot in a series of games under one rule set. It is shown only its own view, and a fault is a forfeit with its reason. */
public interface Contestant extends AutoCloseable {
    /** Refuses now, and not after many games, if it cannot draw a fleet for that seat. */
    default void prepare(Player seat) {}

    /** Begins a game, and returns it with the bot's fleet, unless that is placed already or the game is over. */
    Game place(Game game, Player seat, long seed);

    /** {@return the game after the bot's move} The bot must be on turn. */
    Game move(Game game, long seed);

    void end(Game finished, Player seat);

    /** {@return whether one game may change how it plays the next, so that they must be played in order} */
    boolean learns();

    @Override
    default void close() {}

    /** {@return a game played to its end} */
    static Game play(Game start, Function<Player, Contestant> seated, long fleetSeed, long moveSeed) {
        List<Player> seats = start.isSolo() ? List.of(start.firstPlayer()) : List.of(Player.values());
        Game game = start;
        for (Player seat : seats) {
            game = seated.apply(seat).place(game, seat, Seeds.derive(fleetSeed, seat.number()));
        }
        while (!game.isOver()) {
            game = seated.apply(game.turn()).move(game, moveSeed);
        }
        for (Player seat : seats) {
            seated.apply(seat).end(game, seat);
        }
        return game;
    }
}
