package io.github.battleship4j.testing;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.Touching;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Distances and shapes by plain arithmetic on coordinates, with none of the library's own. */
public final class NaiveGeometry {
    private NaiveGeometry() {}

    /** Every cell, islands included, in reading order. */
    public static List<Cell> board(RuleSet rules) {
        List<Cell> cells = new ArrayList<>();
        for (int row = 0; row < rules.height(); row++) {
            for (int column = 0; column < rules.width(); column++) {
                cells.add(Cell.of(column, row));
            }
        }
        return cells;
    }

    public static boolean isOnBoard(RuleSet rules, Cell cell) {
        return cell.column() < rules.width() && cell.row() < rules.height();
    }

    public static boolean isWater(RuleSet rules, Cell cell) {
        return isOnBoard(rules, cell) && !rules.islands().contains(cell);
    }

    /** Whether two pieces cannot have these cells: they are the same cell, or too near. */
    public static boolean clash(Touching touching, Cell one, Cell other) {
        int across = Math.abs(one.column() - other.column());
        int down = Math.abs(one.row() - other.row());
        return switch (touching) {
            case NONE -> across <= 1 && down <= 1;
            case CORNERS -> across + down <= 1;
            case FREE -> across + down == 0;
        };
    }

    /** The water that a piece keeps to itself, in reading order. */
    public static List<Cell> settledBy(RuleSet rules, List<Cell> piece) {
        return board(rules).stream()
                .filter(cell -> piece.stream().anyMatch(own -> clash(rules.touching(), own, cell)))
                .filter(cell -> isWater(rules, cell))
                .toList();
    }

    /** Whether two different cells meet at a side or a corner. */
    public static boolean areNeighbours(Cell one, Cell other) {
        return !one.equals(other) && clash(Touching.NONE, one, other);
    }

    public static boolean keepsEdgeRule(RuleSet rules, List<Cell> ship) {
        long sides = ship.stream()
                .flatMap(cell -> Stream.of(
                        cell.column() == 0,
                        cell.row() == 0,
                        cell.column() == rules.width() - 1,
                        cell.row() == rules.height() - 1))
                .filter(onFrame -> onFrame)
                .count();
        return rules.edge() == Edge.FREE || sides <= (rules.edge() == Edge.END_ON ? 1 : 0);
    }

    /** Whether the rules let a class lie in other shapes than its own. */
    public static boolean liesFreely(RuleSet rules, ShipClass shipClass) {
        int leastDecks = rules.shipsLie() == ShipsLie.BENT ? 3 : 2;
        return rules.shipsLie() != ShipsLie.STRAIGHT
                && shipClass.shape().toString().matches("#+")
                && shipClass.size() >= leastDecks;
    }

    /** As {@link #waysToCover(ShipClass, List)}, also diagonal or bent where the rules allow that. */
    public static Set<Optional<Cell>> waysToCover(RuleSet rules, ShipClass shipClass, List<Cell> cells) {
        Set<Optional<Cell>> ways = waysToCover(shipClass, cells);
        if (liesFreely(rules, shipClass)
                && cells.size() == shipClass.size()
                && (rules.shipsLie() == ShipsLie.BENT ? areJoined(cells) : areDiagonal(cells))) {
            ways.add(Optional.empty());
        }
        return ways;
    }

    private static boolean areJoined(List<Cell> cells) {
        List<Cell> reached = new ArrayList<>(cells.subList(0, 1));
        for (int at = 0; at < reached.size(); at++) {
            Cell from = reached.get(at);
            reached.addAll(cells.stream()
                    .filter(cell -> !reached.contains(cell) && clash(Touching.CORNERS, from, cell))
                    .toList());
        }
        return reached.size() == cells.size();
    }

    private static boolean areDiagonal(List<Cell> cells) {
        return cells.stream()
                .allMatch(one -> cells.stream()
                        .allMatch(other -> Math.abs(one.column() - other.column()) == Math.abs(one.row() - other.row())
                                && Math.abs(one.row() - other.row()) < cells.size()));
    }

    /** The water under an ability, in firing order, found by turning each cell back to where the area would have it. */
    public static List<Cell> covered(RuleSet rules, Ability ability, Move move) {
        Cell aim = move.cells().get(0);
        Cell middle = Cell.of(63, 63);
        List<Cell> unturned = ability.area().cellsAt(middle, RuleSet.classic().withBoard(128, 128));
        Map<Cell, Cell> byUnturned = new TreeMap<>();
        for (Cell cell : board(rules)) {
            int x = cell.column() - aim.column();
            int y = cell.row() - aim.row();
            for (int turn = 0; turn < move.quarterTurns(); turn++) {
                int wasX = x;
                x = y;
                y = -wasX;
            }
            boolean inLine =
                    ability.area().equals(Area.row()) ? y == 0 : ability.area().equals(Area.column()) && x == 0;
            Cell far = Cell.of(x + 200, y + 200);
            boolean inArea =
                    inLine || (Math.abs(x) < 63 && Math.abs(y) < 63 && unturned.contains(Cell.of(x + 63, y + 63)));
            if (inArea && isWater(rules, cell)) {
                byUnturned.put(far, cell);
            }
        }
        return List.copyOf(byUnturned.values());
    }

    /** Each way that a ship of a class covers exactly these cells, as its vital cell or none; empty if there is none. */
    public static Set<Optional<Cell>> waysToCover(ShipClass shipClass, List<Cell> cells) {
        Set<Optional<Cell>> ways = new HashSet<>();
        int left = cells.stream().mapToInt(Cell::column).min().orElseThrow();
        int top = cells.stream().mapToInt(Cell::row).min().orElseThrow();
        List<Cell> drawn = shipClass.shape().cells();
        for (int turns = 0; turns < (shipClass.isMirrorable() ? 8 : 4); turns++) {
            List<Cell> laid = lay(drawn, turns % 4, turns >= 4, left, top);
            if (Set.copyOf(laid).equals(Set.copyOf(cells))) {
                ways.add(shipClass.shape().vital().map(vital -> laid.get(drawn.indexOf(vital))));
            }
        }
        return ways;
    }

    private static List<Cell> lay(List<Cell> drawn, int turns, boolean mirrored, int left, int top) {
        int[] xs = drawn.stream()
                .mapToInt(cell -> mirrored ? -cell.column() : cell.column())
                .toArray();
        int[] ys = drawn.stream().mapToInt(Cell::row).toArray();
        for (int turn = 0; turn < turns; turn++) {
            int[] turned = Arrays.stream(ys).map(y -> -y).toArray();
            ys = xs;
            xs = turned;
        }
        int leastX = Arrays.stream(xs).min().orElseThrow();
        int leastY = Arrays.stream(ys).min().orElseThrow();
        List<Cell> laid = new ArrayList<>();
        for (int at = 0; at < drawn.size(); at++) {
            laid.add(Cell.of(left + xs[at] - leastX, top + ys[at] - leastY));
        }
        return laid;
    }
}
