package io.github.battleship4j.testing;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Touching;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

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
