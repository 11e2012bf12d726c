package io.github.battleship4j.notation.fleets;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.Names;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.util.Mutable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Collects the ships and mines that lines list. It does not judge them. */
@Mutable
public final class FleetList {
    private static final Pattern UNKNOWN_NAME = Pattern.compile("\\p{L}{3,}+(?=[ \t:=]++\\p{L})");

    private static final Pattern WORD = Pattern.compile("\\p{L}[\\p{L}-]*+");
    private static final Pattern DIRECTION = Pattern.compile(
            "(?iu)[,;]?[ \t]*+(?:(h|horizontal(?:ly)?|across|right|east)|(v|vertical(?:ly)?|down|south)|(left|west)|up|north)(?=[ \t,;]*+(?:#|$))");

    private final RuleSet rules;
    private final Player owner;
    private final Cells cells;
    private final Names names;
    private final List<Ship> ships = new ArrayList<>();
    private final List<Cell> mines = new ArrayList<>();
    private final List<Fleet.Extra> extras = new ArrayList<>();
    private int cellCount;

    public FleetList(RuleSet rules, Player owner) {
        this.rules = rules;
        this.owner = owner;
        cells = new Cells(rules);
        names = Names.ofShips(rules, owner);
    }

    public Fleet fleet() {
        return Fleet.of(ships, mines).withExtras(extras);
    }

    public void add(Fleet drawn) {
        ships.addAll(drawn.ships());
        mines.addAll(drawn.mines());
        extras.addAll(drawn.extras());
    }

    /**
     * Bare cells are single-deckers. Only where that is illegal, and the other way less so, are the cells of each of several
     * lines one ship: its two ends, or all its decks.
     */
    Fleet readLines(List<Line> lines) {
        List<Ship> aShipALine = new ArrayList<>(ships);
        for (Line line : lines) {
            int before = ships.size();
            readShips(new Cursor(line));
            List<Ship> ofLine = ships.subList(before, ships.size());
            aShipALine.addAll(joined(ofLine).map(List::of).orElse(ofLine));
        }
        Fleet other = Fleet.of(aShipALine, mines).withExtras(extras);
        return lines.size() > 1 && faultsOf(other) < faultsOf(fleet()) ? other : fleet();
    }

    private Optional<Ship> joined(List<Ship> items) {
        List<Cell> decks = items.stream()
                .flatMap(item -> item.cells().stream())
                .filter(rules::contains)
                .collect(Collectors.toList());
        if (items.size() < 2
                || items.size() > Limits.SHAPE_CELLS
                || decks.size() != items.size()
                || items.stream().skip(1).anyMatch(item -> item.name().isPresent())) {
            return Optional.empty();
        }
        Optional<List<Cell>> line = decks.size() == 2 ? cells.between(decks.get(0), decks.get(1)) : Optional.empty();
        Ship ship = Ship.of(line.orElse(decks));
        return Optional.of(items.get(0).name().map(ship::withName).orElse(ship));
    }

    private int faultsOf(Fleet fleet) {
        return FleetCheck.of(rules, owner, fleet).violationsSoFar().size();
    }

    /** Reads ships, and mines too after the word for them. */
    public void readShips(Cursor cursor) {
        cursor.takeNone();
        while (cursor.hasItem()) {
            if (!cells.isAt(cursor) && cursor.takeWord(Key.MINES.name())) {
                cursor.takeSign(":=");
                readMines(cursor);
            } else if (isAtExtras(cursor)) {
                readExtras(cursor);
            } else if (cursor.takeSign("*")) {
                readMine(cursor);
            } else {
                Ship ship = cursor.line().blame(() -> ship(cursor));
                ships.add(ship);
                count(ship.size(), cursor);
            }
        }
    }

    public void readMines(Cursor cursor) {
        cursor.takeNone();
        while (cursor.hasItem()) {
            if (isAtExtras(cursor)) {
                readExtras(cursor);
            } else {
                readMine(cursor);
            }
        }
    }

    private boolean isAtExtras(Cursor cursor) {
        Cursor ahead = cursor.copy();
        return ahead.takeWord(Key.EXTRAS.name())
                && ahead.takeSign(":=")
                && !rules.added(owner).isEmpty();
    }

    /** Each is a name, with its cell if it has one. */
    public void readExtras(Cursor cursor) {
        if (isAtExtras(cursor)) {
            cursor.takeWord(Key.EXTRAS.name());
            cursor.takeSign(":=");
        }
        Names known = Names.ofExtras(rules, owner);
        cursor.takeNone();
        while (cursor.hasItem()) {
            String name = known.takeAmongNumbers(cursor)
                    .or(() -> cursor.take(WORD))
                    .orElseThrow(() ->
                            cursor.expected("expected.extra", "the name of an extra ({names})", known.examples()));
            Optional<Cell> cell =
                    cursor.atBreak() || !cells.isAt(cursor) ? Optional.empty() : Optional.of(cells.read(cursor));
            extras.add(cursor.line().blame(() -> new Fleet.Extra(name, cell)));
            count(1, cursor);
        }
    }

    private void readMine(Cursor cursor) {
        mines.add(cells.read(cursor));
        count(1, cursor);
    }

    private Ship ship(Cursor cursor) {
        Optional<String> name = names.take(cursor);
        if (name.isPresent()) {
            cursor.takeSign(":=,;");
        } else if (cursor.peek(UNKNOWN_NAME).isPresent()) {
            throw cursor.expected(
                    "expected.cell-or-ship",
                    "a cell such as {example}, or the name of a ship ({classes})",
                    cells.example(),
                    names.examples());
        }
        Ship ship = cells.readShip(cursor);
        Optional<Matcher> direction =
                cursor.take(DIRECTION).map(DIRECTION::matcher).filter(Matcher::matches);
        if (direction.isPresent()) {
            ship = pointed(ship, name, direction.get(), cursor);
        }
        if (cursor.takeSign("@")) {
            ship = ship.withVital(cells.read(cursor));
        }
        if (cursor.takeSign(">")) {
            ship = ship.withHeading(cells.takeDirection(cursor)
                    .orElseThrow(
                            () -> cursor.expected("expected.heading", "a heading ({directions})", cells.directions())));
        }
        return name.map(ship::withName).orElse(ship);
    }

    /** A ship from its first cell. Without a name it is of the first class that is still short. */
    private Ship pointed(Ship start, Optional<String> name, Matcher direction, Cursor cursor) {
        int steps = name.flatMap(rules.side(owner)::shipClass)
                        .or(() -> FleetCheck.of(rules, owner, fleet()).shipsLeft().stream()
                                .findFirst())
                        .map(ShipClass::size)
                        .orElse(1)
                - 1;
        boolean across = direction.group(1) != null || direction.group(3) != null;
        int signed = direction.group(1) != null || direction.group(2) != null ? steps : -steps;
        Cell first = start.cells().get(0);
        if (start.size() == 1 && rules.board().kind() == Board.Kind.TORUS && rules.contains(first)) {
            Shape line = across ? Shape.line(steps + 1) : Shape.line(steps + 1).rotated();
            return rules.board()
                    .lay(line, line.cells().get(signed > 0 ? 0 : steps), first)
                    .map(ship -> ship.withHeading((across ? 0 : 1) + (signed < 0 ? 2 : 0)))
                    .orElse(start);
        }
        if (start.size() > 1 || (across ? first.column() : first.row()) + signed < 0) {
            throw cursor.fault(
                    MALFORMED,
                    "fleet.direction",
                    "a direction follows a ship's first cell, and must not lead off the board");
        }
        return Ship.between(
                first,
                across ? Cell.of(first.column() + signed, first.row()) : Cell.of(first.column(), first.row() + signed));
    }

    private void count(int more, Cursor cursor) {
        cellCount += more;
        if (cellCount > Cells.MOST) {
            throw cursor.fault(
                    OUT_OF_RANGE, "fleet.too-large", "the fleet covers more cells than any board has; list one fleet");
        }
    }
}
