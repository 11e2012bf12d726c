package io.github.battleship4j.notation.fleets;

import static io.github.battleship4j.api.NotationException.Kind.AMBIGUOUS;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;
import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Heading;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.Lines;
import io.github.battleship4j.notation.text.TitleDetector;
import io.github.battleship4j.placement.FleetCheck;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads one fleet, listed or drawn. Whether it is legal is a question for placement. */
public final class FleetReader {
    private static final int MOST_LINES = 50_000;
    private static final Pattern WORD = Pattern.compile("\\p{L}{3}");
    private static final int MOST_NUMBERS = 5;

    /** A field such as {@code "x": 3}, a pair in brackets, or a line of a few numbers, perhaps with words at its ends. */
    private static final Pattern NUMBERED_CELL = Pattern.compile(
            "(?i)(?<![a-z])(?:x|y|row|col|column)[\"']?[ \t]*+[:=][ \t]*+[0-9]|[\\[(][ \t]*+[0-9]++[ \t]*+[,;][ \t]*+[0-9]++[ \t]*+[\\])]"
                    + "|^(?:[a-z]{3,}+)?[ \t,;:]*+[0-9]{1,3}+(?:[ \t,;]++[0-9]{1,3}+){1,4}+[ \t,;a-z]*+$");

    private static final List<String> SHIP_KEYS = List.of(Key.FLEET.name(), Key.PLACING.name(), Key.SHIPS.name());

    private final RuleSet rules;
    private final Player owner;
    private final FleetList list;

    public FleetReader(RuleSet rules, Player owner) {
        this.rules = rules;
        this.owner = owner;
        list = new FleetList(rules, owner);
    }

    /** A whole legal fleet comes back as a game keeps it; any other comes back as it was written. */
    public static Fleet read(String text, RuleSet rules, Player owner) {
        List<Line> lines = new ArrayList<>();
        for (Line line : new Lines(text)) {
            if (lines.size() == MOST_LINES) {
                throw line.fault(
                        OUT_OF_RANGE,
                        "fleet.too-long",
                        "a fleet takes at most {most} lines; give one fleet",
                        MOST_LINES);
            }
            lines.add(line);
        }
        Fleet fleet;
        try {
            fleet = new FleetReader(rules, owner).read(lines);
        } catch (NotationException unread) {
            throw numberedCells(lines, rules).orElse(unread);
        }
        if (fleet.equals(Fleet.of()) && lines.stream().allMatch(Line::saysNothing)) {
            throw lines.isEmpty()
                    ? Line.NONE.fault(
                            MISSING,
                            "fleet.empty",
                            "the text is empty; list the ships, as in A1-D1 F1-H1, or draw the whole board")
                    : Line.NONE.fault(
                            MISSING,
                            "fleet.only-comments",
                            "the text has only comments; list the ships, as in A1-D1 F1-H1, or draw the whole board");
        }
        // A few lines of numbers can pass for the start of a spreadsheet.
        Optional<NotationException> numbered = numberedCells(lines, rules);
        if (numbered.isPresent()
                && !FleetCheck.of(rules, owner, fleet).violations().isEmpty()) {
            throw numbered.get();
        }
        return settled(fleet, rules, owner);
    }

    /** Programs differ in which number is the row and where they start, so such cells are never guessed at. */
    private static Optional<NotationException> numberedCells(List<Line> lines, RuleSet rules) {
        Cells cells = new Cells(rules);
        return lines.stream()
                .filter(line -> !line.saysNothing()
                        && NUMBERED_CELL.matcher(line.text()).find())
                .findFirst()
                .filter(line -> rules.width() > MOST_NUMBERS && !isMostlyDrawn(lines, rules))
                .filter(line -> lines.stream()
                        .noneMatch(other -> other.text().matches(".*[\t,;]{2}[0-9].*")
                                || (cells.occurIn(other)
                                        && !NUMBERED_CELL.matcher(other.text()).find())))
                .map(line -> line.fault(
                        AMBIGUOUS,
                        "fleet.numbered-cells",
                        "cells as numbers leave open which is the row, and whether they count from 0 or 1; name them, as in {example} for column 2 and row 1, and a ship by its ends, as in {ship}",
                        cells.format(Cell.of(1, 0)),
                        cells.format(Ship.between(Cell.of(1, 0), Cell.of(3, 0)))));
    }

    private static boolean isMostlyDrawn(List<Line> lines, RuleSet rules) {
        String gap = "[^0-9\\p{L}:=]*+";
        Pattern signsOnly = Pattern.compile(gap + "(?:(?:[0-9]|\\p{L}(?!\\p{L}))" + gap + "){" + rules.width() + "}");
        return 2
                        * lines.stream()
                                .filter(line -> line.text().length() < 8 * rules.width()
                                        && signsOnly.matcher(line.text()).matches())
                                .count()
                > rules.height();
    }

    static Fleet settled(Fleet fleet, RuleSet rules, Player owner) {
        FleetCheck check = FleetCheck.of(rules, owner, fleet);
        return check.violations().isEmpty() ? check.resolved() : fleet;
    }

    public Fleet read(List<Line> lines) {
        List<Line> unkeyed = new ArrayList<>();
        boolean keyed = false;
        for (Line line : lines) {
            if (readKeyed(line.unquoted())) {
                keyed = true;
            } else {
                unkeyed.add(line);
            }
        }
        if (list.fleet().ships().isEmpty() && Drawing.isLikely(unkeyed, rules)) {
            list.add(new DrawnFleet(new Drawing(unkeyed, rules), rules, owner).fleet());
            return list.fleet();
        }
        List<Line> listing = unkeyed.stream()
                .map(Line::unquoted)
                .filter(line -> !line.saysNothing())
                .collect(Collectors.toList());
        boolean titled = listing.size() > (keyed ? 0 : 1) && isTitle(listing.get(0));
        return list.readLines(listing.subList(titled ? 1 : 0, listing.size()));
    }

    /** Takes the lines that a saved game would have, so that a fleet can be copied out of one. */
    private boolean readKeyed(Line line) {
        Optional<Heading> heading = Heading.of(line);
        String name = heading.map(Heading::name).orElse("");
        if (heading.isPresent() && name.equals(Key.EXTRAS.name())) {
            list.readExtras(new Cursor(line, heading.get().valueStart()));
            return true;
        }
        if (heading.isEmpty() || !(SHIP_KEYS.contains(name) || name.equals(Key.MINES.name()))) {
            return false;
        }
        Cursor value = new Cursor(line, heading.get().valueStart());
        if (name.equals(Key.MINES.name())) {
            list.readMines(value);
        } else {
            list.readShips(value);
        }
        return true;
    }

    private boolean isTitle(Line line) {
        Cells cells = new Cells(rules);
        Cursor cursor = new Cursor(line);
        boolean namesShip = rules.side(owner).ships().stream().anyMatch(ships -> cursor.atWord(ships.name()))
                && line.text().chars().anyMatch(Character::isDigit);
        return TitleDetector.isProse(line)
                && WORD.matcher(line.text()).find()
                && !namesShip
                && !cells.isAt(cursor)
                && !cells.occurIn(line);
    }
}
