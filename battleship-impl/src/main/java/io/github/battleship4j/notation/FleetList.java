package io.github.battleship4j.notation;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.util.Mutable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Collects the ships and mines that lines list. It does not judge them. */
@Mutable
final class FleetList {
    /** Twice the largest board, so that only a fleet that is absurd as well as illegal is refused here. */
    private static final int MOST_CELLS = 2 * Limits.BOARD_SIDE * Limits.BOARD_SIDE;

    private static final Pattern UNKNOWN_NAME = Pattern.compile("\\p{L}{3,}+(?=[ \t:=]++\\p{L})");

    private final Cells cells;
    private final Names names;
    private final List<Ship> ships = new ArrayList<>();
    private final List<Cell> mines = new ArrayList<>();
    private int cellCount;

    FleetList(RuleSet rules, Player owner) {
        cells = new Cells(rules);
        names = Names.ofShips(rules, owner);
    }

    Fleet fleet() {
        return Fleet.of(ships, mines);
    }

    void add(Fleet drawn) {
        ships.addAll(drawn.ships());
        mines.addAll(drawn.mines());
    }

    /** Reads ships, and mines too after the word for them. */
    void readShips(Cursor cursor) {
        cursor.takeNone();
        while (cursor.hasItem()) {
            if (!cells.isAt(cursor) && cursor.takeWord(Key.MINES.name())) {
                cursor.takeSign(":=");
                readMines(cursor);
            } else if (cursor.takeSign("*")) {
                readMine(cursor);
            } else {
                Ship ship = cursor.line().blame(() -> ship(cursor));
                ships.add(ship);
                count(ship.size(), cursor);
            }
        }
    }

    void readMines(Cursor cursor) {
        cursor.takeNone();
        while (cursor.hasItem()) {
            readMine(cursor);
        }
    }

    private void readMine(Cursor cursor) {
        mines.add(cells.read(cursor));
        count(1, cursor);
    }

    private Ship ship(Cursor cursor) {
        Optional<String> name = names.take(cursor);
        if (name.isPresent()) {
            cursor.takeSign(":=");
        } else if (cursor.peek(UNKNOWN_NAME).isPresent()) {
            throw cursor.expected(
                    "a cell such as " + cells.example() + ", or the name of a ship (" + names.examples() + ")");
        }
        Ship ship = cells.readShip(cursor);
        if (cursor.takeSign("@")) {
            ship = ship.withVital(cells.read(cursor));
        }
        return name.map(ship::withName).orElse(ship);
    }

    private void count(int more, Cursor cursor) {
        cellCount += more;
        if (cellCount > MOST_CELLS) {
            throw cursor.fault("the fleet covers more cells than any board has; list one fleet");
        }
    }
}
