package io.github.battleship4j.analysis;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.testing.NaiveGeometry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lists every named fleet, and keeps those that give a view's answers when its moves are replayed in a real game. */
final class BruteForce {
    private static final int MOST_STEPS = 40_000;

    private final PlayerView view;
    private final RuleSet rules;
    private final Side side;
    private final List<List<Ship>> places = new ArrayList<>();
    private final Set<Cell> hits = new HashSet<>();
    private final Set<Cell> misses = new HashSet<>();
    private final List<Fleet> candidates = new ArrayList<>();
    private int steps;

    private BruteForce(PlayerView view) {
        this.view = view;
        rules = view.rules();
        side = rules.side(view.player().opponent());
        shotsOf(view).filter(ShotResult::isHit).forEach(shot -> hits.add(shot.cell()));
        shotsOf(view).filter(shot -> shot.outcome() == Outcome.MISS).forEach(shot -> misses.add(shot.cell()));
        for (ShipClass ships : side.ships()) {
            List<Ship> named = placesOf(rules.orientations(ships))
                    .filter(ship -> NaiveGeometry.keepsEdgeRule(rules, ship.cells()))
                    .map(ship -> ship.withName(ships.name()))
                    .toList();
            places.addAll(Collections.nCopies(ships.count(), named));
        }
        places.addAll(Collections.nCopies(
                side.mineCount(), placesOf(List.of(Shape.line(1))).toList()));
    }

    /** Nothing if more than so many fleets would have to be replayed. */
    static Optional<List<Fleet>> fleetsFor(PlayerView view, int most) {
        BruteForce force = new BruteForce(view);
        force.list(new ArrayList<>(), 0);
        return force.steps > MOST_STEPS || force.candidates.size() > most
                ? Optional.empty()
                : Optional.of(
                        force.candidates.stream().filter(force::givesTheAnswers).toList());
    }

    static double chanceOf(Cell cell, List<Fleet> fleets) {
        return fleets.stream().filter(fleet -> fleet.shipAt(cell).isPresent()).count() / (double) fleets.size();
    }

    static double vitalChanceOf(Cell cell, List<Fleet> fleets) {
        return fleets.stream()
                        .flatMap(fleet -> fleet.shipAt(cell).stream())
                        .filter(ship -> ship.vital().orElse(cell).equals(cell))
                        .count()
                / (double) fleets.size();
    }

    /** Fleets are one layout if they differ only in names that no hit has told. */
    static long layoutsAmong(List<Fleet> fleets, PlayerView view) {
        Side side = view.rules().side(view.player().opponent());
        Stream<String> pooled = view.history().stream()
                .filter(move -> move.move().player() == view.player())
                .flatMap(move -> move.totals().stream())
                .flatMap(totals -> totals.hitNames().stream());
        Set<String> told = Stream.concat(pooled, shotsOf(view).flatMap(shot -> shot.shipName().stream()))
                .filter(name -> view.rules().reveal() == Reveal.NAME_ON_HIT)
                .collect(Collectors.toSet());
        Function<Ship, List<Object>> essence = ship -> {
            String name = ship.name().orElseThrow();
            Object likeness = told.contains(name)
                    ? name
                    : Set.copyOf(view.rules().orientations(side.shipClass(name).orElseThrow()));
            return List.of(ship.cells(), ship.vital(), likeness);
        };
        return fleets.stream()
                .map(fleet -> List.of(fleet.ships().stream().map(essence).collect(Collectors.toSet()), fleet.mines()))
                .distinct()
                .count();
    }

    private static Stream<ShotResult> shotsOf(PlayerView view) {
        return view.history().stream()
                .flatMap(move -> move.shots().stream())
                .filter(shot -> shot.shooter() == view.player() && !shot.isWasted());
    }

    private Stream<Ship> placesOf(List<Shape> shapes) {
        return shapes.stream()
                .flatMap(shape -> NaiveGeometry.board(rules).stream().map(corner -> Ship.of(shape, corner)))
                .filter(ship -> ship.cells().stream()
                        .allMatch(cell -> NaiveGeometry.isWater(rules, cell) && !misses.contains(cell)));
    }

    private void list(List<Ship> placed, int from) {
        int piece = placed.size();
        if (piece == side.shipCount()
                && !placed.stream()
                        .flatMap(ship -> ship.cells().stream())
                        .toList()
                        .containsAll(hits)) {
            return;
        }
        if (piece == places.size()) {
            List<Cell> mines = placed.stream()
                    .skip(side.shipCount())
                    .map(mine -> mine.cells().get(0))
                    .toList();
            candidates.add(Fleet.of(placed.subList(0, side.shipCount()), mines));
            return;
        }
        boolean nextIsAlike = piece + 1 < places.size() && places.get(piece + 1).equals(places.get(piece));
        for (int index = from; index < places.get(piece).size() && ++steps <= MOST_STEPS; index++) {
            Ship ship = places.get(piece).get(index);
            if (placed.stream().noneMatch(other -> clash(ship, other))) {
                placed.add(ship);
                list(placed, nextIsAlike ? index + 1 : 0);
                placed.remove(piece);
            }
        }
    }

    private boolean clash(Ship one, Ship other) {
        for (Cell cell : one.cells()) {
            for (Cell otherCell : other.cells()) {
                if (NaiveGeometry.clash(rules.touching(), cell, otherCell)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean givesTheAnswers(Fleet fleet) {
        Player player = view.player();
        Game game = view.isSolo()
                ? Battleship.newSoloGame(rules, player, fleet)
                : Battleship.newGame(rules, view.firstPlayer())
                        .place(player, view.fleet())
                        .place(player.opponent(), fleet);
        for (MoveResult told : view.history()) {
            if (!game.check(told.move()).isEmpty()) {
                return false;
            }
            game = game.play(told.move());
            if (!game.lastMove().orElseThrow().equals(told)) {
                return false;
            }
        }
        return game.isOver() == view.isOver();
    }
}
