package io.github.battleship4j.examples.cli.screen;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.examples.language.Language;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The ships of one grid that a view shows across the seam of a torus, where the screen cuts them apart. */
final class SeamShips {
    private final Board board;
    private final List<Ship> ships;

    SeamShips(PlayerView view, Player owner) {
        board = view.rules().board();
        Stream<Ship> shown = board.kind() != Board.Kind.TORUS
                ? Stream.of()
                : owner == view.player()
                        ? view.fleet().ships().stream()
                        : Moves.on(owner, view.history(), view.rules()).stream()
                                .flatMap(made -> made.shots().stream())
                                .filter(shot -> !shot.shipCells().isEmpty())
                                .map(shot -> Ship.of(shot.shipCells()));
        ships = shown.filter(ship -> !board.shapeOf(ship).equals(ship.shape())).toList();
    }

    /** {@return an arrow that points over the edge, for a deck whose ship goes on there} */
    Optional<String> arrowAt(Cell deck) {
        return ships.stream()
                .filter(ship -> ship.cells().contains(deck))
                .flatMap(ship -> ship.cells().stream())
                .filter(other -> board.distance(deck, other) == 1
                        && Math.abs(other.column() - deck.column() + other.row() - deck.row()) > 1)
                .findFirst()
                .map(other ->
                        other.row() == deck.row() ? (deck.column() == 0 ? "←" : "→") : deck.row() == 0 ? "↑" : "↓");
    }

    static String key(PlayerView view, Language language) {
        List<String> grids = Stream.of(view.player(), view.player().opponent())
                .map(owner -> new SeamShips(view, owner)
                        .ships.stream()
                                .map(ship -> ship.format(view.rules().letters()))
                                .collect(Collectors.joining(" ")))
                .toList();
        return language.text("key.torus")
                + (grids.get(0).isEmpty() ? "" : " " + language.text("key.own-seam", grids.get(0)))
                + (grids.get(1).isEmpty() ? "" : " " + language.text("key.enemy-seam", grids.get(1)));
    }
}
