package io.github.battleship4j.placement;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.rules.Phrases;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Checks where ships and mines lie: on the water, and far enough from the frame and from each other. */
final class Spacing {
    private static final int NOBODY = -1;

    private final Fleet fleet;
    private final RuleSet rules;
    private final Grid grid;
    private final Set<List<Cell>> freeToTouch;
    /** For each cell, the first piece on it. Pieces are numbered ships first, then mines. */
    private final int[] occupant;

    private final List<Violation> found = new ArrayList<>();

    private Spacing(Fleet fleet, RuleSet rules, Set<List<Cell>> freeToTouch) {
        this.freeToTouch = freeToTouch;
        this.fleet = fleet;
        this.rules = rules;
        grid = Grid.of(rules);
        occupant = new int[grid.size()];
        Arrays.fill(occupant, NOBODY);
    }

    static List<Violation> violationsOf(Fleet fleet, RuleSet rules, Set<List<Cell>> freeToTouch) {
        Spacing spacing = new Spacing(fleet, rules, freeToTouch);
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
        contacts.keySet()
                .removeIf(other -> freeToTouch.contains(cellsOf(piece)) || freeToTouch.contains(cellsOf(other)));
        if (!offBoard.isEmpty()) {
            String last = rules.letters().format(grid.cell(grid.size() - 1));
            refuse(
                    Violation.Kind.OFF_BOARD,
                    Message.of(
                            "fleet.off-board", "{piece} is off the board, which ends at {last}", describe(piece), last),
                    offBoard);
        }
        if (!onLand.isEmpty()) {
            String island = rules.letters().format(onLand.get(0));
            refuse(
                    Violation.Kind.ON_ISLAND,
                    Message.of(
                            "fleet.on-island",
                            "{piece} is on the island at {cell}; move it to the water",
                            describe(piece),
                            island),
                    onLand);
        }
        overlaps.forEach((other, cells) -> refuse(
                Violation.Kind.OVERLAP,
                Message.of(
                        "fleet.overlap",
                        "{piece} overlaps {other}; move one of them",
                        describe(piece),
                        describe(other)),
                cells));
        contacts.forEach(
                (other, cells) -> refuse(Violation.Kind.TOUCHING, touching(describe(piece), describe(other)), cells));
    }

    private static void note(Map<Integer, List<Cell>> clashes, int other, List<Cell> cells) {
        clashes.computeIfAbsent(other, piece -> new ArrayList<>()).addAll(cells);
    }

    private Message touching(Message piece, Message other) {
        if (rules.board().kind() == Board.Kind.HEX) {
            return Message.of("fleet.touching-hex", "{piece} touches {other}; leave water between them", piece, other);
        }
        return rules.touching() == Touching.NONE
                ? Message.of(
                        "fleet.touching",
                        "{piece} touches {other}; leave water between them, at the corners too",
                        piece,
                        other)
                : Message.of(
                        "fleet.touching-sides", "{piece} touches {other}; only their corners may meet", piece, other);
    }

    private void refuse(Violation.Kind kind, Message fault, List<Cell> cells) {
        found.add(Violation.of(kind, fault).withCells(cells));
    }

    private List<Cell> cellsOf(int piece) {
        int ships = fleet.ships().size();
        return piece < ships
                ? fleet.ships().get(piece).cells()
                : List.of(fleet.mines().get(piece - ships));
    }

    private Message describe(int piece) {
        return piece < fleet.ships().size()
                ? Phrases.ship(fleet.ships().get(piece), rules.letters())
                : Message.of(
                        "piece.mine",
                        "the mine {cell}",
                        rules.letters().format(cellsOf(piece).get(0)));
    }
}
