package io.github.battleship4j.placement;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Checks where ships and mines lie: on the water, and far enough from the frame and from each other. */
final class Spacing {
    private static final int NOBODY = -1;
    private static final int MOST_CELLS_SPELLED_OUT = 12;

    private final Fleet fleet;
    private final RuleSet rules;
    private final Grid grid;
    /** For each cell, the first piece on it. Pieces are numbered ships first, then mines. */
    private final int[] occupant;

    private final List<Violation> found = new ArrayList<>();

    private Spacing(Fleet fleet, RuleSet rules) {
        this.fleet = fleet;
        this.rules = rules;
        grid = Grid.of(rules);
        occupant = new int[grid.size()];
        Arrays.fill(occupant, NOBODY);
    }

    static List<Violation> violationsOf(Fleet fleet, RuleSet rules) {
        Spacing spacing = new Spacing(fleet, rules);
        for (int piece = 0; piece < fleet.ships().size() + fleet.mines().size(); piece++) {
            spacing.lay(piece);
        }
        return spacing.found;
    }

    private void lay(int piece) {
        List<Cell> offBoard = new ArrayList<>();
        List<Cell> onLand = new ArrayList<>();
        Map<Integer, List<Cell>> overlaps = new TreeMap<>();
        Map<Integer, List<Cell>> contacts = new TreeMap<>();
        for (Cell cell : cellsOf(piece)) {
            if (!grid.contains(cell)) {
                offBoard.add(cell);
                continue;
            }
            int index = grid.index(cell);
            if (grid.islands().contains(index)) {
                onLand.add(cell);
            }
            if (occupant[index] == NOBODY) {
                occupant[index] = piece;
            } else {
                note(overlaps, occupant[index], List.of(cell));
            }
            for (int near : grid.tooNear(index)) {
                if (occupant[near] != NOBODY && occupant[near] != piece) {
                    note(contacts, occupant[near], List.of(cell, grid.cell(near)));
                }
            }
        }
        // Pieces that overlap touch as well, which is not worth a second reason.
        contacts.keySet().removeAll(overlaps.keySet());
        if (!offBoard.isEmpty()) {
            String last = rules.letters().format(grid.cell(grid.size() - 1));
            refuse(Violation.Kind.OFF_BOARD, piece, "is off the board, which ends at " + last, offBoard);
        }
        if (!onLand.isEmpty()) {
            String island = rules.letters().format(onLand.get(0));
            refuse(Violation.Kind.ON_ISLAND, piece, "is on the island at " + island + "; move it to the water", onLand);
        }
        if (piece < fleet.ships().size() && offBoard.isEmpty() && !grid.keepsEdgeRule(cellsOf(piece))) {
            List<Cell> onEdge = new ArrayList<>(cellsOf(piece));
            onEdge.removeIf(cell -> !isInOuterRing(cell));
            refuse(Violation.Kind.ON_EDGE, piece, edgeRule(), onEdge);
        }
        overlaps.forEach((other, cells) ->
                refuse(Violation.Kind.OVERLAP, piece, "overlaps " + describe(other) + "; move one of them", cells));
        contacts.forEach((other, cells) ->
                refuse(Violation.Kind.TOUCHING, piece, "touches " + describe(other) + "; " + distanceRule(), cells));
    }

    private static void note(Map<Integer, List<Cell>> clashes, int other, List<Cell> cells) {
        clashes.computeIfAbsent(other, piece -> new ArrayList<>()).addAll(cells);
    }

    private boolean isInOuterRing(Cell cell) {
        return cell.column() == 0
                || cell.row() == 0
                || cell.column() == rules.width() - 1
                || cell.row() == rules.height() - 1;
    }

    private String edgeRule() {
        return rules.edge() == Edge.NONE
                ? "lies in the outer ring of cells, where no ship may; move it inwards"
                : "lies along the frame or in a corner; it may meet the frame with only one side of one cell";
    }

    private String distanceRule() {
        return rules.touching() == Touching.NONE
                ? "leave water between them, at the corners too"
                : "only their corners may meet";
    }

    private void refuse(Violation.Kind kind, int piece, String fault, List<Cell> cells) {
        found.add(Violation.of(kind, describe(piece) + " " + fault).withCells(cells));
    }

    private List<Cell> cellsOf(int piece) {
        int ships = fleet.ships().size();
        return piece < ships
                ? fleet.ships().get(piece).cells()
                : List.of(fleet.mines().get(piece - ships));
    }

    private String describe(int piece) {
        return piece < fleet.ships().size()
                ? describe(fleet.ships().get(piece), rules.letters())
                : "the mine " + rules.letters().format(cellsOf(piece).get(0));
    }

    static String describe(Ship ship, Letters letters) {
        return ship.size() <= MOST_CELLS_SPELLED_OUT || ship.shape().isStraight()
                ? "the ship " + ship.format(letters)
                : "the ship that starts at " + letters.format(ship.cells().get(0));
    }
}
