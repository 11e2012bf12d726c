package io.github.battleship4j.notation.fleets;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.grid.ShapeRange;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Searches for the ways to divide drawn decks into ships, each of one sign. The first free deck in reading order must be
 * the first deck of some ship, so each step tries every shape there.
 */
final class ShipPartitioner {
    /** Decks looked at: about a second's work. */
    private static final long WORK = 30_000_000;

    /** An outline in which a class can lie, with the places that its vital cell can have there. */
    private record Option(int classIndex, ShapeRange outline, Set<Cell> vitals) {}

    private record Laid(int option, List<Cell> cells) {}

    private final Grid grid;
    private final Drawing drawing;
    private final List<Option> options = new ArrayList<>();
    private final int[] left;
    private final BitSet free = new BitSet();
    private final BitSet covered = new BitSet();
    private final Deque<Laid> laid = new ArrayDeque<>();
    private final WorkBudget budget = new WorkBudget(WORK);

    ShipPartitioner(RuleSet rules, List<ShipClass> classes, List<Cell> decks, Drawing drawing) {
        grid = Grid.of(rules);
        this.drawing = drawing;
        decks.forEach(deck -> free.set(grid.index(deck)));
        left = new int[classes.size()];
        // Classes that differ only in name share one count, or the search would try every order of their names.
        Map<Set<Shape>, Integer> firstOfItsShape = new HashMap<>();
        for (int index = 0; index < classes.size(); index++) {
            List<Shape> shapes = rules.orientations(classes.get(index));
            Integer earlier = firstOfItsShape.putIfAbsent(new HashSet<>(shapes), index);
            left[earlier == null ? index : earlier] += classes.get(index).count();
            Map<ShapeRange, Set<Cell>> vitals = new LinkedHashMap<>();
            for (Shape shape : earlier == null ? shapes : List.<Shape>of()) {
                for (ShapeRange range : ShapeRange.allOf(shape, rules.board())) {
                    range.shape()
                            .vital()
                            .ifPresent(
                                    vitals.computeIfAbsent(range.withoutVitalCell(), outline -> new HashSet<>())::add);
                }
            }
            for (Map.Entry<ShapeRange, Set<Cell>> outline : vitals.entrySet()) {
                options.add(new Option(index, outline.getKey(), outline.getValue()));
            }
        }
    }

    /**
     * No way, the only one, or two different ones.
     *
     * @throws GaveUpException if the budget runs out
     */
    Set<List<List<Cell>>> firstTwo() {
        Set<List<List<Cell>>> ways = new LinkedHashSet<>();
        int option = 0;
        while (ways.size() < 2) {
            if (budget.isSpent()) {
                throw new GaveUpException(
                        Message.of("search.drawing", "the search for the ships of a drawing ran out of its budget"));
            }
            if (free.isEmpty()) {
                budget.spend(covered.cardinality());
                ways.add(laid.stream().map(Laid::cells).collect(Collectors.toList()));
            }
            if (!free.isEmpty() && option < options.size()) {
                Optional<List<Cell>> cells = atFirstFreeDeck(options.get(option));
                if (cells.isPresent()) {
                    laid.addLast(flip(new Laid(option, cells.get()), -1));
                }
                option = cells.isPresent() ? 0 : option + 1;
            } else if (laid.isEmpty()) {
                break;
            } else {
                option = flip(laid.removeLast(), 1).option() + 1;
            }
        }
        return ways;
    }

    private Optional<List<Cell>> atFirstFreeDeck(Option option) {
        Cell first = grid.cell(free.nextSetBit(0));
        List<Cell> cells = new ArrayList<>();
        String sign = DrawnFleet.VITAL;
        List<Cell> outline = option.outline().shape().cells();
        int column = first.column() - outline.get(0).column();
        budget.spend(1);
        if (left[option.classIndex()] == 0 || !option.outline().contains(column, first.row())) {
            return Optional.empty();
        }
        for (Cell deck : outline) {
            budget.spend(2);
            Cell cell = Cell.of(column + deck.column(), first.row() + deck.row());
            if (!free.get(grid.index(cell))
                    || IntStream.of(grid.tooNear(grid.index(cell))).anyMatch(covered::get)) {
                return Optional.empty();
            }
            String drawn = drawing.signAt(cell);
            sign = sign.equals(DrawnFleet.VITAL) ? drawn : sign;
            if (drawn.equals(DrawnFleet.VITAL) ? !option.vitals().contains(deck) : !drawn.equals(sign)) {
                return Optional.empty();
            }
            cells.add(cell);
        }
        return Optional.of(cells);
    }

    /** Lays a ship, which takes one from its class, or lifts it. */
    private Laid flip(Laid ship, int change) {
        left[options.get(ship.option()).classIndex()] += change;
        for (Cell cell : ship.cells()) {
            free.flip(grid.index(cell));
            covered.flip(grid.index(cell));
        }
        return ship;
    }
}
