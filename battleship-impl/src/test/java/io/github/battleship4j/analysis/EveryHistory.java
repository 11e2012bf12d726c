package io.github.battleship4j.analysis;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.testing.NaiveGeometry;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.History;
import io.github.battleship4j.views.KnownFleets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The true odds under any rules, from real games with every enemy fleet, extra and secret move. For tiny boards. */
final class EveryHistory {
    private final PlayerView view;
    private final Player enemy;
    private final Map<Cell, Double> covering = new HashMap<>();
    private final Game start;
    private double total;

    EveryHistory(PlayerView view) {
        this.view = view;
        enemy = view.player().opponent();
        start = Battleship.newGame(view.rules(), view.firstPlayer()).place(view.player(), view.fleet());
        Side side = view.rules().side(enemy);
        List<List<Ship>> places = new ArrayList<>();
        for (ShipClass ships : side.ships()) {
            List<Ship> all = view.rules().orientations(ships).stream()
                    .flatMap(shape -> NaiveGeometry.board(view.rules()).stream()
                            .map(corner -> Ship.of(shape, corner).withName(ships.name())))
                    .toList();
            places.addAll(Collections.nCopies(ships.count(), all));
        }
        lay(Fleet.of(), places, side.mineCount());
    }

    double chance(Cell cell) {
        return covering.getOrDefault(cell, 0.0) / total;
    }

    private void lay(Fleet fleet, List<List<Ship>> places, int mines) {
        if (!Battleship.placement(view.rules(), enemy).checkSoFar(fleet).isEmpty()) {
            return;
        }
        if (!places.isEmpty()) {
            places.get(0).stream()
                    .filter(ship -> ship.cells().stream()
                            .allMatch(cell -> view.rules().contains(cell)
                                    && fleet.shipAt(cell).isEmpty()))
                    .forEach(ship -> lay(fleet.plus(ship), places.subList(1, places.size()), mines));
        } else if (mines > 0) {
            NaiveGeometry.board(view.rules()).stream()
                    .filter(cell -> fleet.shipAt(cell).isEmpty()
                            && fleet.mines().stream().allMatch(mine -> mine.compareTo(cell) < 0))
                    .forEach(cell -> lay(fleet.plusMine(cell), places, mines - 1));
        } else {
            hide(fleet, 1);
        }
    }

    /** Adds any of the extras on offer, with equal chances, until there is none. */
    private void hide(Fleet fleet, double weight) {
        List<Fleet.Extra> offers = Battleship.placement(view.rules(), enemy).extras(fleet);
        if (offers.isEmpty()) {
            play(start.place(enemy, fleet), weight);
        }
        offers.forEach(extra -> hide(fleet.plusExtra(extra), weight / offers.size()));
    }

    private void play(Game game, double weight) {
        if (game.moveCount() == view.moveCount()) {
            total += weight;
            KnownFleets.waters(game, enemy)
                    .orElseThrow()
                    .fleet()
                    .ships()
                    .forEach(ship -> ship.cells().forEach(deck -> covering.merge(deck, weight, Double::sum)));
            return;
        }
        MoveResult heard = view.history().get(game.moveCount());
        List<Move> moves = heard.move().player() == enemy && AddedRules.isSecret(heard.move(), view.rules())
                ? game.viewFor(enemy).legalMoves().stream()
                        .filter(move -> move.ability().equals(heard.move().ability()))
                        .toList()
                : List.of(History.withAutomaticMoves(view).get(game.moveCount()));
        for (Move move : moves) {
            Optional.of(move)
                    .filter(same -> game.check(move).isEmpty())
                    .map(game::play)
                    .filter(this::givesTheAnswers)
                    .ifPresent(next -> play(next, weight / moves.size()));
        }
    }

    private boolean givesTheAnswers(Game game) {
        return game.moveCount() <= view.moveCount()
                && game.history().equals(view.history().subList(0, game.moveCount()));
    }
}
