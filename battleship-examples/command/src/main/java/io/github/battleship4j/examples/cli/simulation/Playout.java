package io.github.battleship4j.examples.cli.simulation;

import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.examples.cli.bots.Contestant;
import io.github.battleship4j.examples.cli.screen.Moves;
import io.github.battleship4j.examples.moves.Actions;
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
 * @param isForfeited whether a program lost it by a fault
 */
record Playout(
        Player first,
        Optional<Player> winner,
        int margin,
        int shots,
        int moves,
        int turns,
        Map<String, Integer> uses,
        boolean sankAll,
        boolean isForfeited) {
    static Playout of(Game start, Function<Player, Contestant> seated, long fleetSeed, long moveSeed) {
        Game game = Contestant.play(start, seated, fleetSeed, moveSeed);
        int shots = 0;
        int turns = 0;
        Map<String, Integer> uses = new HashMap<>();
        Player mover = null;
        for (MoveResult made : game.history()) {
            if (made.move().player() != mover && !Actions.isAutomatic(made.move(), game.rules())) {
                mover = made.move().player();
                turns++;
            }
            shots += Moves.cellsShot(made).size();
            made.move().ability().ifPresent(name -> uses.merge(name, 1, Integer::sum));
        }
        return new Playout(
                game.firstPlayer(),
                game.winner(),
                marginOf(game),
                shots,
                game.moveCount(),
                turns,
                uses,
                sankAll(game),
                isGivenUp(game));
    }

    /** A program that resigns a solo game has not run out of ammunition either. */
    private static boolean isGivenUp(Game game) {
        Ending ending = game.ending().orElseThrow();
        return ending == Ending.FORFEITED || (game.isSolo() && ending == Ending.RESIGNED);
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
