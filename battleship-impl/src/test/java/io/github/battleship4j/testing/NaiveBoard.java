package io.github.battleship4j.testing;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Touching;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Any kind of board by the points of its cells in the plane, with sines and cosines. It shares nothing with the library. */
public record NaiveBoard(int width, int height, Board.Kind kind) {
    private static final double ROW_OF_HEXAGONS = Math.sqrt(3) / 2;
    private static final double ROUNDING = 1e-6;

    private record Point(double x, double y) {}

    public static NaiveBoard of(RuleSet rules) {
        return new NaiveBoard(rules.width(), rules.height(), rules.board().kind());
    }

    public List<Cell> cells() {
        return IntStream.range(0, width * height)
                .mapToObj(at -> Cell.of(at % width, at / width))
                .toList();
    }

    private Point centre(Cell cell) {
        return kind == Board.Kind.HEX
                ? new Point(cell.column() + cell.row() % 2 / 2.0, cell.row() * ROW_OF_HEXAGONS)
                : new Point(cell.column(), cell.row());
    }

    private double gap(Point one, Point other) {
        double across = Math.abs(one.x() - other.x());
        double down = Math.abs(one.y() - other.y());
        return kind == Board.Kind.TORUS
                ? Math.hypot(Math.IEEEremainder(across, width), Math.IEEEremainder(down, height))
                : Math.hypot(across, down);
    }

    /** Whether two pieces cannot have these cells. */
    public boolean clash(Touching touching, Cell one, Cell other) {
        double most = switch (touching) {
            case NONE -> 1.5;
            case CORNERS -> 1.1;
            case FREE -> 0.1;
        };
        return gap(centre(one), centre(other)) < most;
    }

    /** By walking from side to side. */
    public int distance(Cell from, Cell to) {
        Set<Cell> reached = Set.of(from);
        int steps = 0;
        for (; !reached.contains(to); steps++) {
            Set<Cell> before = reached;
            reached = cells().stream()
                    .filter(cell -> before.stream().anyMatch(old -> clash(Touching.CORNERS, old, cell)))
                    .collect(Collectors.toSet());
        }
        return steps;
    }

    /** Where a cell of a drawing falls when another is laid on the board, and the drawing is mirrored and turned round it. */
    public Optional<Cell> laid(Cell drawn, Cell pivot, Cell at, int turns, boolean mirrored) {
        double angle = 2 * Math.PI * turns / (kind == Board.Kind.HEX ? 6 : 4);
        double x = (centre(drawn).x() - centre(pivot).x()) * (mirrored ? -1 : 1);
        double y = centre(drawn).y() - centre(pivot).y();
        Point point = new Point(
                centre(at).x() + x * Math.cos(angle) - y * Math.sin(angle),
                centre(at).y() + x * Math.sin(angle) + y * Math.cos(angle));
        return cells().stream()
                .filter(cell -> gap(centre(cell), point) < ROUNDING)
                .findFirst();
    }

    /** Every different ship of a class, with its name and its vital cell. */
    public List<Ship> places(ShipClass ships) {
        Set<Ship> places = new LinkedHashSet<>();
        List<Cell> drawn = ships.shape().cells();
        for (Cell at : cells()) {
            for (int way = 0; way < (ships.isMirrorable() ? 12 : 6); way++) {
                List<Cell> decks = new ArrayList<>();
                for (Cell deck : drawn) {
                    laid(deck, drawn.get(0), at, way % 6, way >= 6).ifPresent(decks::add);
                }
                if (Set.copyOf(decks).size() == drawn.size()) {
                    Ship ship = Ship.of(decks).withName(ships.name());
                    places.add(ships.shape()
                            .vital()
                            .map(vital -> ship.withVital(decks.get(drawn.indexOf(vital))))
                            .orElse(ship));
                }
            }
        }
        return List.copyOf(places);
    }

    /** Every legal fleet of classes that have one ship each, with at most one mine. */
    public List<Fleet> fleets(RuleSet rules, Player owner) {
        List<Fleet> fleets = List.of(Fleet.of());
        for (ShipClass ships : rules.side(owner).ships()) {
            List<Ship> places = places(ships);
            fleets = fleets.stream()
                    .flatMap(fleet -> places.stream()
                            .filter(ship -> hasRoom(rules, fleet, ship.cells()))
                            .map(fleet::plus))
                    .toList();
        }
        return rules.side(owner).mineCount() == 0
                ? fleets
                : fleets.stream()
                        .flatMap(fleet -> cells().stream()
                                .filter(mine -> hasRoom(rules, fleet, List.of(mine)))
                                .map(fleet::plusMine))
                        .toList();
    }

    private boolean hasRoom(RuleSet rules, Fleet fleet, List<Cell> piece) {
        return piece.stream()
                .noneMatch(cell -> rules.islands().contains(cell)
                        || fleet.ships().stream()
                                .flatMap(ship -> ship.cells().stream())
                                .anyMatch(deck -> clash(rules.touching(), deck, cell)));
    }
}
