package io.github.battleship4j.examples.cli.simulation;

import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import java.util.function.Function;

/**
 * A game that bots have played to its end.
 *
 * @param first who had the first turn
 * @param winner who sank the other's fleet
 * @param shots the cells shot at by both players, those of strikes included
 * @param moves the shots, volleys and abilities of both players
 * @param turns the runs of moves by one player
 */
record Playout(Player first, Player winner, int shots, int moves, int turns) {
    static Playout of(Game start, Function<Player, Bot> bots, long seed) {
        Game game = start;
        int shots = 0;
        int turns = 0;
        while (!game.isOver()) {
            Player player = game.turn();
            game = game.play(bots.apply(player).choose(game.viewFor(player), seed));
            shots += game.lastMove().orElseThrow().shots().size();
            turns += game.isOver() || game.turn() != player ? 1 : 0;
        }
        return new Playout(game.firstPlayer(), game.winner().orElseThrow(), shots, game.moveCount(), turns);
    }
}
