package io.github.battleship4j.bots;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.testing.NaiveGeometry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Every fleet that a solo game could be against, found by trying them all. It shares nothing with the bots. */
final class Suspects {
    private final RuleSet rules;
    private final Player shooter;
    private final List<Game> games = new ArrayList<>();

    Suspects(RuleSet rules, Player shooter) {
        this.rules = rules;
        this.shooter = shooter;
        Side side = rules.side(shooter.opponent());
        List<List<Ship>> choices = new ArrayList<>();
        for (ShipClass ships : side.ships()) {
            List<Ship> places = places(ships);
            places.removeIf(ship -> !NaiveGeometry.keepsEdgeRule(rules, ship.cells()));
            choices.addAll(Collections.nCopies(ships.count(), places));
        }
        choices.addAll(Collections.nCopies(side.mineCount(), places(ShipClass.of(1))));
        lay(choices, new ArrayList<>(), 0);
    }

    private List<Ship> places(ShipClass ships) {
        List<Ship> places = new ArrayList<>();
        for (Shape shape : rules.orientations(ships)) {
            for (Cell corner : NaiveGeometry.board(rules)) {
                places.add(Ship.of(shape, corner).withName(ships.name()));
            }
        }
        places.removeIf(ship -> !ship.cells().stream().allMatch(cell -> NaiveGeometry.isWater(rules, cell)));
        return places;
    }

    private void lay(List<List<Ship>> choices, List<Ship> laid, int from) {
        if (laid.size() == choices.size()) {
            int ships = rules.side(shooter.opponent()).shipCount();
            List<Cell> mines = laid.subList(ships, laid.size()).stream()
                    .map(mine -> mine.cells().get(0))
                    .toList();
            games.add(Battleship.newSoloGame(rules, shooter, Fleet.of(laid.subList(0, ships), mines)));
            return;
        }
        List<Ship> places = choices.get(laid.size());
        int next = laid.size() + 1;
        boolean nextIsAlike = next < choices.size()
                && next != rules.side(shooter.opponent()).shipCount()
                && choices.get(next).equals(places);
        for (int at = from; at < places.size(); at++) {
            Ship ship = places.get(at);
            if (laid.stream().noneMatch(other -> clash(ship, other))) {
                laid.add(ship);
                lay(choices, laid, nextIsAlike ? at + 1 : 0);
                laid.remove(laid.size() - 1);
            }
        }
    }

    private boolean clash(Ship ship, Ship other) {
        return ship.cells().stream()
                .anyMatch(cell ->
                        other.cells().stream().anyMatch(near -> NaiveGeometry.clash(rules.touching(), cell, near)));
    }

    /** Keeps the fleets that give the same answers. */
    void hear(MoveResult answered) {
        games.removeIf(Game::isOver);
        games.replaceAll(game -> game.play(answered.move()));
        games.removeIf(game -> !game.lastMove().orElseThrow().equals(answered) || game.isOver());
    }

    /** For each cell that is not shot, the share of the fleets in which a ship afloat covers it, unless that is none. */
    Map<Cell, Double> chances() {
        Map<Cell, Double> chances = new TreeMap<>();
        Set<Cell> targets = new HashSet<>(games.get(0).targets());
        for (Game game : games) {
            for (Ship ship : game.fleet(shooter.opponent()).ships()) {
                if (ship.vital().map(targets::contains).orElse(true)) {
                    ship.cells().forEach(cell -> chances.merge(cell, 1.0 / games.size(), Double::sum));
                }
            }
        }
        chances.keySet().retainAll(targets);
        return chances;
    }
}
