package io.github.battleship4j.bench;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import java.util.Arrays;
import java.util.List;

/**
 * The baseline: the classic rules as someone in a hurry for speed would write them, with arrays changed in place. It
 * refuses illegal shots, answers, dots the cells round a sunk ship and keeps the turn. It keeps no history.
 */
final class ArrayEngine {
    static final int MISS = 0;
    static final int HIT = 1;
    static final int SUNK = 2;

    private static final int SIDE = 10;
    private static final byte BLANK = 0;
    private static final byte DOT = 1;
    private static final byte SHOT = 2;

    /** What never changes, and so is shared by all copies. */
    private static final class Plan {
        final byte[] shipAt = new byte[SIDE * SIDE];
        final byte[] decks;
        final byte[][] around;

        Plan(Fleet fleet) {
            Arrays.fill(shipAt, (byte) -1);
            decks = new byte[fleet.ships().size()];
            around = new byte[decks.length][];
            for (int ship = 0; ship < decks.length; ship++) {
                List<Cell> cells = fleet.ships().get(ship).cells();
                decks[ship] = (byte) cells.size();
                for (Cell cell : cells) {
                    shipAt[cell.row() * SIDE + cell.column()] = (byte) ship;
                }
                around[ship] = around(cells);
            }
        }

        private static byte[] around(List<Cell> ship) {
            byte[] found = new byte[SIDE * SIDE];
            int count = 0;
            for (int index = 0; index < SIDE * SIDE; index++) {
                Cell cell = Cell.of(index % SIDE, index / SIDE);
                boolean near = ship.stream()
                        .anyMatch(deck ->
                                Math.abs(deck.column() - cell.column()) <= 1 && Math.abs(deck.row() - cell.row()) <= 1);
                if (near && !ship.contains(cell)) {
                    found[count++] = (byte) index;
                }
            }
            return Arrays.copyOf(found, count);
        }
    }

    private static final class Board {
        final Plan plan;
        final byte[] marks;
        final byte[] decksLeft;
        int shipsLeft;

        Board(Plan plan, byte[] marks, byte[] decksLeft, int shipsLeft) {
            this.plan = plan;
            this.marks = marks;
            this.decksLeft = decksLeft;
            this.shipsLeft = shipsLeft;
        }

        static Board of(Fleet fleet) {
            Plan plan = new Plan(fleet);
            return new Board(plan, new byte[SIDE * SIDE], plan.decks.clone(), plan.decks.length);
        }

        Board copy() {
            return new Board(plan, marks.clone(), decksLeft.clone(), shipsLeft);
        }
    }

    private final Board first;
    private final Board second;
    private int turn;
    private boolean over;

    ArrayEngine(Fleet first, Fleet second) {
        this(Board.of(first), Board.of(second), 0, false);
    }

    private ArrayEngine(Board first, Board second, int turn, boolean over) {
        this.first = first;
        this.second = second;
        this.turn = turn;
        this.over = over;
    }

    ArrayEngine copy() {
        return new ArrayEngine(first.copy(), second.copy(), turn, over);
    }

    int turn() {
        return turn;
    }

    int fire(int player, int column, int row) {
        Board board = player == 0 ? second : first;
        int index = row * SIDE + column;
        if (over
                || player != turn
                || column < 0
                || column >= SIDE
                || row < 0
                || row >= SIDE
                || board.marks[index] >= SHOT) {
            throw new IllegalArgumentException("illegal shot");
        }
        board.marks[index] = SHOT;
        int ship = board.plan.shipAt[index];
        if (ship < 0) {
            turn ^= 1;
            return MISS;
        }
        if (--board.decksLeft[ship] > 0) {
            return HIT;
        }
        for (byte near : board.plan.around[ship]) {
            if (board.marks[near] == BLANK) {
                board.marks[near] = DOT;
            }
        }
        over = --board.shipsLeft == 0;
        return SUNK;
    }
}
