package io.github.battleship4j.examples.cli.simulation;

import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.examples.cli.screen.Moves;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * A game that bots have played to its end.
 *
 * @param first who had the first turn
 * @param winner nobody after a draw
 * @param margin the points that the winner sank less those that the loser sank
 * @param shots the cells shot at by both players, those of strikes included
 * @param moves the shots, volleys and abilities of both players
 * @param turns the runs of moves by one player
 * @param uses how often both players together used each ability, by its name
 * @param sankAll whether the first player sank the whole enemy fleet
 */
record Playout(
        Player first,
        Optional<Player> winner,
        int margin,
        int shots,
        int moves,
        int turns,
        Map<String, Integer> uses,
        boolean sankAll) {
    static Playout of(Game start, Function<Player, Bot> bots, long seed) {
        Game game = start;
        int shots = 0;
        int turns = 0;
        Map<String, Integer> uses = new HashMap<>();
        while (!game.isOver()) {
            Player player = game.turn();
            game = game.play(bots.apply(player), seed);
            turns += game.isOver() || game.turn() != player ? 1 : 0;
        }
        for (MoveResult made : game.history()) {
            shots += Moves.cellsShot(made).size();
            made.move().ability().ifPresent(name -> uses.merge(name, 1, Integer::sum));
        }
        return new Playout(
                game.firstPlayer(), game.winner(), marginOf(game), shots, game.moveCount(), turns, uses, sankAll(game));
    }

    private static boolean sankAll(Game game) {
        Player enemy = game.firstPlayer().opponent();
        return game.viewFor(enemy).sunkCount(enemy) == game.fleet(enemy).ships().size();
    }

    /** By the owner's view, since the public score is only a least value where a sinking does not tell its class. */
    private static int pointsLost(Game game, Player owner) {
        if (!game.rules().added(owner).isEmpty()) {
            // An added rule may score in its own way, or sell the ships.
            return game.score(owner.opponent());
        }
        return points(game.rules().side(owner).ships())
                - points(game.viewFor(owner).shipsAfloat(owner));
    }

    private static int points(List<ShipClass> classes) {
        return classes.stream()
                .mapToInt(ships -> ships.count() * ships.points())
                .sum();
    }

    private static int marginOf(Game game) {
        return game.winner()
                .map(winner -> pointsLost(game, winner.opponent()) - pointsLost(game, winner))
                .orElse(0);
    }
}
