package io.github.battleship4j.examples.cli.play;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.language.Language;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads one line of placing by hand. Beyond the notation of fleets it takes a corner and a way to lie, since nobody
 * wants to type the ten cells of a plane.
 *
 * @param rules the rules of the game
 * @param player who is placing
 * @param left the classes that are still short; the first is the next to be placed
 */
record TypedShips(RuleSet rules, Player player, List<ShipClass> left) {
    private static final Pattern LAID = Pattern.compile("(?i)(.+) (across|down|way ?([1-9][0-9]{0,3}))");
    private static final Pattern MINES = Pattern.compile("(?i)mines? ?[:= ] ?(.+)");
    private static final int TALLEST_DRAWING = 8;

    /** {@return the ships and mines that a line adds} */
    Fleet parse(String line) {
        Matcher mines = MINES.matcher(line);
        boolean namesShip = left.stream()
                .anyMatch(ships -> ships.name().toLowerCase(Locale.ROOT).startsWith("mine"));
        if (left.isEmpty() || (mines.matches() && !namesShip)) {
            return Notation.parseFleet("mines: " + (mines.matches() ? mines.group(1) : line), rules, player);
        }
        Matcher laid = LAID.matcher(line);
        if (laid.matches()) {
            String way = laid.group(2).toLowerCase(Locale.ROOT);
            int number = way.equals("across") ? 1 : way.equals("down") ? 2 : Integer.parseInt(laid.group(3));
            return Fleet.of(nextShip(rules.parseCell(laid.group(1)), number));
        }
        return Notation.parseFleet(line, rules, player);
    }

    /** {@return what to type for a ship of the next class} */
    String example(Ship ship) {
        ShipClass next = left.get(0);
        if (!needsDrawing(next)) {
            return ship.format(rules.letters());
        }
        List<Shape> ways = rules.orientations(next);
        int way = ways.indexOf(rules.board().shapeOf(ship)) + 1;
        return rules.board()
                .shifted(
                        Cell.of(0, 0),
                        ways.get(way - 1).cells().get(0),
                        ship.cells().get(0))
                .filter(corner -> nextShip(corner, way).cells().equals(ship.cells()))
                .map(corner -> rules.letters().format(corner) + " way " + way)
                .orElse(ship.format(rules.letters()));
    }

    /** {@return how to type a ship that need not be straight, by the last of its positions} */
    Optional<String> otherWays(List<Ship> positions, Language language) {
        boolean isTorus = rules.board().kind() == Board.Kind.TORUS;
        if (positions.isEmpty()
                || needsDrawing(left.get(0))
                || left.get(0).size() == 1
                || (!isTorus
                        && rules.orientations(left.get(0)).equals(left.get(0).orientations()))) {
            return Optional.empty();
        }
        Ship ship = positions.get(positions.size() - 1);
        Letters letters = rules.letters();
        if (isTorus && rules.shipsLie() == ShipsLie.STRAIGHT) {
            return Optional.of(language.text("place.seam", letters.format(Cell.of(rules.width() - 1, 0))));
        }
        return Optional.of(
                rules.shipsLie() != ShipsLie.BENT
                        ? language.text(
                                "place.diagonal",
                                letters.format(ship.cells().get(0)),
                                letters.format(ship.cells().get(ship.size() - 1)))
                        : language.text("place.bent", ship.format(letters)));
    }

    /** {@return the numbered ways that a shaped ship can lie, side by side, if they fit so many characters} */
    static List<String> ways(ShipClass ships, RuleSet rules, int characters) {
        List<Shape> shapes = needsDrawing(ships) ? rules.orientations(ships) : List.of();
        boolean isHex = rules.board().kind() == Board.Kind.HEX;
        int side = shapes.stream().mapToInt(Shape::height).max().orElse(0);
        int widest = shapes.stream().mapToInt(Shape::width).max().orElse(0);
        int pitch = Math.max(isHex ? 2 * widest : widest, "way 1".length()) + 3;
        if (shapes.isEmpty() || side > TALLEST_DRAWING || shapes.size() * pitch > characters) {
            return List.of();
        }
        List<String> lines = new ArrayList<>(Collections.nCopies(side + 1, ""));
        for (int way = 0; way < shapes.size(); way++) {
            List<String> drawing = ("way " + (way + 1) + "/" + shapes.get(way))
                    .replace('/', '\n')
                    .lines()
                    .toList();
            for (int row = 0; row < drawing.size(); row++) {
                String cells = isHex && row > 0
                        ? " ".repeat((row - 1) % 2)
                                + String.join(" ", drawing.get(row).split(""))
                        : drawing.get(row);
                lines.set(row, Columns.pad(lines.get(row), way * pitch) + cells);
            }
        }
        return lines;
    }

    private static boolean needsDrawing(ShipClass ships) {
        return !ships.shape().isStraight() || ships.shape().vital().isPresent();
    }

    private Ship nextShip(Cell corner, int way) {
        ShipClass next = left.get(0);
        List<Shape> ways = rules.orientations(next);
        if (way > ways.size() && ways.size() > 1) {
            throw Failure.of("place.ways", next.name(), ways.size());
        }
        Shape shape = ways.get(Math.min(way, ways.size()) - 1);
        // One that leaves the board is for the rules to refuse.
        Ship ship = rules.board()
                .lay(shape, Cell.of(0, 0), corner)
                .filter(laid -> rules.contains(corner))
                .orElseGet(() -> Ship.of(shape, corner));
        return next.isNamed() ? ship.withName(next.name()) : ship;
    }
}
