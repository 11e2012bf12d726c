package io.github.battleship4j.notation;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.util.Mutable;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Searches for the ways to divide drawn decks into ships. The first free deck in reading order must be the first deck of
 * some ship, so each step tries every shape there.
 */
@Mutable
final class ShipPartitioner {
    /** Decks looked at: about a second's work. */
    private static final long BUDGET = 30_000_000;

    private static final int WATER = -2;
    private static final int FREE = -1;

    /** A way for one class to lie. */
    private record Option(int classIndex, Shape shape, boolean hasTwin) {}

    /** A ship that the search has laid, by its option and the number of its first deck. */
    private record Laid(int option, int first) {}

    private final Grid grid;
    private final Set<Cell> vitals;
    private final List<Option> options = new ArrayList<>();
    private final int[] left;
    /** For each cell: water, a free deck, or the first deck of the ship that covers it. */
    private final int[] cover;

    private final Deque<Laid> laid = new ArrayDeque<>();
    private long work;

    ShipPartitioner(RuleSet rules, Set<Cell> decks, Set<Cell> vitals, List<ShipClass> wanted) {
        grid = Grid.of(rules);
        this.vitals = vitals;
        cover = new int[grid.size()];
        Arrays.fill(cover, WATER);
        decks.forEach(deck -> cover[grid.index(deck)] = FREE);
        left = new int[wanted.size()];
        // Classes that differ only in name share one count, or the search would try every order of their names.
        Map<Set<Shape>, Integer> firstOfItsShape = new HashMap<>();
        for (int index = 0; index < wanted.size(); index++) {
            List<Shape> shapes = rules.orientations(wanted.get(index));
            Integer earlier = firstOfItsShape.putIfAbsent(new HashSet<>(shapes), index);
            left[earlier == null ? index : earlier] += wanted.get(index).count();
            if (earlier == null) {
                addOptions(index, shapes);
            }
        }
    }

    private void addOptions(int classIndex, List<Shape> shapes) {
        Set<List<Cell>> outlines = new HashSet<>();
        for (Shape shape : shapes) {
            options.add(new Option(classIndex, shape, !outlines.add(shape.cells())));
        }
    }

    /**
     * No way, the only one, or two different ones.
     *
     * @throws GaveUpException if the budget runs out
     */
    List<List<Ship>> firstTwo() {
        List<List<Ship>> ways = new ArrayList<>();
        int first = nextFree(0);
        int option = 0;
        while (ways.size() < 2) {
            if (first < cover.length && option < options.size()) {
                if (fits(options.get(option), first)) {
                    lay(new Laid(option, first));
                    first = nextFree(first);
                    option = 0;
                } else {
                    option++;
                }
                continue;
            }
            if (first == cover.length) {
                List<Ship> way = ships();
                if (ways.isEmpty() || !new HashSet<>(way).equals(new HashSet<>(ways.get(0)))) {
                    ways.add(way);
                }
            }
            if (laid.isEmpty()) {
                break;
            }
            Laid last = lift();
            first = last.first();
            option = last.option() + 1;
        }
        return ways;
    }

    private int nextFree(int from) {
        int index = from;
        while (index < cover.length && cover[index] != FREE) {
            index++;
        }
        spend(index - from);
        return index;
    }

    private boolean fits(Option option, int first) {
        spend(1);
        if (left[option.classIndex()] == 0) {
            return false;
        }
        boolean marked = false;
        for (Cell deck : option.shape().cells()) {
            spend(1);
            int index = indexOf(deck, option.shape(), first);
            if (index < 0 || cover[index] != FREE || !keepsItsDistance(index)) {
                return false;
            }
            if (vitals.contains(grid.cell(index))) {
                if (!option.shape().vital().equals(Optional.of(deck))) {
                    return false;
                }
                marked = true;
            }
        }
        // A twin covers the same cells as an earlier option, so only a drawn vital cell tells the two apart.
        return marked || !option.hasTwin();
    }

    private boolean keepsItsDistance(int index) {
        for (int near : grid.tooNear(index)) {
            if (cover[near] >= 0) {
                return false;
            }
        }
        return true;
    }

    /** Where a deck of a shape falls when the shape's first deck is at {@code first}; -1 off the board. */
    private int indexOf(Cell deck, Shape shape, int first) {
        int column = first % grid.width() + deck.column() - shape.cells().get(0).column();
        int row = first / grid.width() + deck.row();
        return column < 0 || column >= grid.width() || row >= grid.height() ? -1 : row * grid.width() + column;
    }

    private void lay(Laid ship) {
        laid.addLast(ship);
        left[options.get(ship.option()).classIndex()]--;
        mark(ship, ship.first());
    }

    private Laid lift() {
        Laid ship = laid.removeLast();
        left[options.get(ship.option()).classIndex()]++;
        mark(ship, FREE);
        return ship;
    }

    private void mark(Laid ship, int value) {
        Shape shape = options.get(ship.option()).shape();
        shape.cells().forEach(deck -> cover[indexOf(deck, shape, ship.first())] = value);
    }

    /** In the order of the classes, which is the order in which unnamed ships take them. */
    private List<Ship> ships() {
        List<Laid> inOrder = new ArrayList<>(laid);
        inOrder.sort(Comparator.comparingInt(ship -> options.get(ship.option()).classIndex()));
        List<Ship> ships = new ArrayList<>();
        for (Laid each : inOrder) {
            Shape shape = options.get(each.option()).shape();
            spend(20 * shape.size());
            List<Cell> cells = new ArrayList<>(shape.cells());
            cells.replaceAll(deck -> grid.cell(indexOf(deck, shape, each.first())));
            Ship ship = Ship.of(cells);
            ships.add(cells.stream()
                    .filter(vitals::contains)
                    .findFirst()
                    .map(ship::withVital)
                    .orElse(ship));
        }
        return ships;
    }

    private void spend(int steps) {
        work += steps;
        if (work > BUDGET) {
            throw new GaveUpException("the search for the ships of a drawing ran out of its budget");
        }
    }
}
