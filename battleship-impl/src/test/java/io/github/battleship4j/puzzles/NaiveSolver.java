package io.github.battleship4j.puzzles;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.testing.NaiveGeometry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Tries every ship at every place, checking only that no tally is passed. It shares no code with the library's solver. */
final class NaiveSolver {
    private final Puzzle puzzle;
    private final RuleSet rules;
    private final List<List<Ship>> places = new ArrayList<>();
    private final int[] rows;
    private final int[] columns;
    private final List<Ship> placed = new ArrayList<>();
    private final List<Set<List<Cell>>> solutions = new ArrayList<>();

    private NaiveSolver(Puzzle puzzle) {
        this.puzzle = puzzle;
        rules = puzzle.rules();
        rows = new int[rules.height()];
        columns = new int[rules.width()];
        Map<Set<Shape>, Integer> counts = new LinkedHashMap<>();
        rules.side(Player.FIRST)
                .ships()
                .forEach(ships -> counts.merge(Set.copyOf(rules.orientations(ships)), ships.count(), Integer::sum));
        counts.forEach((shapes, count) -> places.addAll(Collections.nCopies(
                count,
                shapes.stream()
                        .flatMap(shape -> NaiveGeometry.board(rules).stream().map(corner -> Ship.of(shape, corner)))
                        .filter(ship -> ship.cells().stream()
                                .allMatch(cell -> NaiveGeometry.isWater(rules, cell) && agrees(ship, cell)))
                        .filter(ship -> NaiveGeometry.keepsEdgeRule(rules, ship.cells()))
                        .toList())));
    }

    /** Each solution as the cells of its ships. */
    static List<Set<List<Cell>>> solutionsOf(Puzzle puzzle) {
        NaiveSolver solver = new NaiveSolver(puzzle);
        solver.lay(0);
        return solver.solutions;
    }

    static Set<List<Cell>> cellsOf(List<Ship> ships) {
        return ships.stream().map(Ship::cells).collect(Collectors.toSet());
    }

    private boolean agrees(Ship ship, Cell cell) {
        List<Cell> beside = ship.cells().stream()
                .filter(deck -> Math.abs(deck.column() - cell.column()) + Math.abs(deck.row() - cell.row()) == 1)
                .toList();
        Cell only = beside.size() == 1 ? beside.get(0) : cell;
        return switch (puzzle.givens().getOrDefault(cell, Puzzle.Part.SHIP)) {
            case WATER -> false;
            case SHIP -> true;
            case SINGLE -> ship.size() == 1;
            case MIDDLE -> ship.size() > 1 && beside.size() != 1;
            case LEFT -> only.column() > cell.column();
            case RIGHT -> only.column() < cell.column();
            case TOP -> only.row() > cell.row();
            case BOTTOM -> only.row() < cell.row();
        };
    }

    private void lay(int from) {
        int next = placed.size();
        if (next == places.size()) {
            boolean coversGivens = puzzle.givens().entrySet().stream()
                    .allMatch(given -> given.getValue() == Puzzle.Part.WATER
                            || placed.stream().anyMatch(ship -> ship.cells().contains(given.getKey())));
            if (coversGivens && isExact(rows, puzzle.rows()) && isExact(columns, puzzle.columns())) {
                solutions.add(cellsOf(placed));
            }
            return;
        }
        boolean nextIsAlike = next + 1 < places.size() && places.get(next + 1).equals(places.get(next));
        for (int at = from; at < places.get(next).size(); at++) {
            Ship ship = places.get(next).get(at);
            if (count(ship, 1) && placed.stream().noneMatch(other -> clash(ship, other))) {
                placed.add(ship);
                lay(nextIsAlike ? at + 1 : 0);
                placed.remove(next);
            }
            count(ship, -1);
        }
    }

    private boolean count(Ship ship, int change) {
        boolean within = true;
        for (Cell cell : ship.cells()) {
            within &= (rows[cell.row()] += change)
                    <= puzzle.rows().get(cell.row()).orElse(99);
            within &= (columns[cell.column()] += change)
                    <= puzzle.columns().get(cell.column()).orElse(99);
        }
        return within;
    }

    private static boolean isExact(int[] counts, List<OptionalInt> tallies) {
        return IntStream.range(0, counts.length)
                .allMatch(line -> tallies.get(line).orElse(counts[line]) == counts[line]);
    }

    private boolean clash(Ship ship, Ship other) {
        return ship.cells().stream()
                .anyMatch(cell ->
                        other.cells().stream().anyMatch(near -> NaiveGeometry.clash(rules.touching(), cell, near)));
    }
}
