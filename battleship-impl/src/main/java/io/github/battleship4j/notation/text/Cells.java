package io.github.battleship4j.notation.text;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.REPEATED;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.grid.Grid;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Reads cells, and the runs of them that make a ship, in a game's agreed letters. */
public final class Cells {
    /** Of a fleet: twice the largest board, so that only one that is absurd as well as illegal is refused for its size. */
    public static final int MOST = 2 * Limits.BOARD_SIDE * Limits.BOARD_SIDE;

    public static final String DASHES = "-–—‑−:";

    private static final String LABEL = "\\p{L}[\\p{L}\\p{M}]*+";
    private static final String JOINT = "[ \t]*+[-–—,]?+[ \t]*+";
    private static final String END = "(?![\\p{L}0-9０-９])";
    private static final Pattern LETTER_FIRST =
            Pattern.compile("(?<![\\p{L}\\p{M}])" + LABEL + JOINT + "[0-9０-９]++" + END);
    private static final Pattern CELL =
            Pattern.compile("(?:" + LABEL + JOINT + "[0-9０-９]++|[0-9０-９]++" + JOINT + LABEL + ")" + END);
    private static final int CELLS_TRIED = 20;

    private final RuleSet rules;

    public Cells(RuleSet rules) {
        this.rules = rules;
    }

    public String format(Cell cell) {
        return rules.letters().format(cell);
    }

    public String format(List<Cell> cells) {
        return cells.stream().map(this::format).collect(Collectors.joining(" "));
    }

    /** A diagonal is written by its ends only under rules that let ships lie so. */
    public String format(Ship ship) {
        List<Cell> decks = ship.cells();
        boolean isLine = rules.board().kind() == Board.Kind.HEX
                ? decks.size() > 1
                        && lineOfHexagons(decks.get(0), decks.get(decks.size() - 1))
                                .equals(Optional.of(decks))
                : rules.shipsLie() == ShipsLie.DIAGONAL && Grid.isDiagonal(decks);
        return isLine ? format(decks.get(0)) + "-" + format(decks.get(decks.size() - 1)) : ship.format(rules.letters());
    }

    /** The words for the directions, clockwise. */
    public List<String> directions() {
        return rules.board().kind() == Board.Kind.HEX
                ? List.of("right", "down-right", "down-left", "left", "up-left", "up-right")
                : List.of("right", "down", "left", "up");
    }

    /** Takes a direction if one stands here, and returns its number. */
    public OptionalInt takeDirection(Cursor cursor) {
        return IntStream.range(0, rules.board().sides())
                .filter(direction -> cursor.takeWord(directions().get(direction)))
                .findFirst();
    }

    /** A cell of this board, for a message to show. */
    public String example() {
        return format(Cell.of(Math.min(1, rules.width() - 1), Math.min(5, rules.height() - 1)));
    }

    /** The cell may lie beyond the board, which is for the rules to refuse. */
    public Cell read(Cursor cursor) {
        String text = cursor.take(CELL)
                .orElseThrow(() -> cursor.expected("expected.cell", "a cell such as {example}", example()));
        try {
            return rules.parseCell(text);
        } catch (NotationException unreadable) {
            boolean alone = text.equals(cursor.line().text().trim());
            Message problem = unreadable.translatable();
            throw cursor.line()
                    .fault(
                            unreadable.kind(),
                            alone ? problem : Message.of("place.text", "\"{text}\": {problem}", text, problem));
        }
    }

    /** Whether a cell of the board stands here. It wins over a name that looks the same. */
    public boolean isAt(Cursor cursor) {
        return cursor.peek(CELL).filter(this::isOnBoard).isPresent();
    }

    /** Whether the line has a cell of the board near its start, as a list of ships has and a title has not. */
    public boolean occurIn(Line line) {
        Matcher matcher = LETTER_FIRST.matcher(line.text());
        for (int tried = 0; tried < CELLS_TRIED && matcher.find(); tried++) {
            if (isOnBoard(matcher.group())) {
                return true;
            }
        }
        return false;
    }

    private boolean isOnBoard(String text) {
        try {
            return rules.contains(rules.parseCell(text));
        } catch (NotationException noCell) {
            return false;
        }
    }

    /** Reads {@code A1}, {@code A1-D1}, or any number of those joined by plus signs. */
    public Ship readShip(Cursor cursor) {
        Set<Cell> decks = new LinkedHashSet<>();
        do {
            Cell end = read(cursor);
            Cell otherEnd = cursor.takeSign(DASHES) ? read(cursor) : end;
            Message lines =
                    rules.shipsLie() == ShipsLie.DIAGONAL || rules.board().kind() == Board.Kind.HEX
                            ? Message.of("what.lines-or-diagonal", "a row, a column or a diagonal")
                            : Message.of("what.lines", "a row or a column");
            List<Cell> run = cursor.line()
                    .blame(() -> between(end, otherEnd))
                    .orElseThrow(() -> cursor.fault(
                            MALFORMED,
                            "text.not-straight",
                            "{end}-{otherEnd} is not straight; a ship's ends share {lines}, and any other shape joins its cells with +",
                            format(end),
                            format(otherEnd),
                            lines));
            List<Cell> fromStern = new ArrayList<>(run);
            fromStern.sort(end.compareTo(otherEnd) > 0 ? Comparator.reverseOrder() : Comparator.naturalOrder());
            for (Cell deck : fromStern) {
                if (!decks.add(deck)) {
                    throw cursor.fault(
                            REPEATED,
                            "text.deck-twice",
                            "{cell} stands twice in one ship; list each cell once",
                            format(deck));
                }
            }
        } while (decks.size() <= Limits.SHAPE_CELLS && cursor.takeSign("+"));
        return cursor.line().blame(() -> Ship.of(List.copyOf(decks)));
    }

    /** Reads a sunk ship's cells, after the bracket that opens them. */
    public List<Cell> readOutline(Cursor cursor) {
        List<Cell> outline = readShip(cursor).cells();
        if (!cursor.takeSign(")")) {
            throw cursor.expected("expected.bracket", ") after the cells of the sunk ship");
        }
        return outline;
    }

    /** The cells from one end to the other, if a ship may lie along that line. */
    public Optional<List<Cell>> between(Cell end, Cell otherEnd) {
        int across = otherEnd.column() - end.column();
        int down = otherEnd.row() - end.row();
        if (across == 0 || down == 0) {
            return Optional.of(Ship.between(end, otherEnd).cells());
        }
        if (rules.board().kind() == Board.Kind.HEX) {
            return lineOfHexagons(end, otherEnd);
        }
        if (rules.shipsLie() != ShipsLie.DIAGONAL || Math.abs(across) != Math.abs(down)) {
            return Optional.empty();
        }
        return Optional.of(IntStream.rangeClosed(0, Math.abs(down))
                .mapToObj(step ->
                        Cell.of(end.column() + step * Integer.signum(across), end.row() + step * Integer.signum(down)))
                .collect(Collectors.toList()));
    }

    /** From top to bottom, if the ends lie on a line that slants. */
    private Optional<List<Cell>> lineOfHexagons(Cell end, Cell otherEnd) {
        Cell top = end.compareTo(otherEnd) < 0 ? end : otherEnd;
        Cell bottom = top.equals(end) ? otherEnd : end;
        int rows = bottom.row() - top.row();
        int start = 2 * top.column() + top.row() % 2;
        int halfCells = 2 * bottom.column() + bottom.row() % 2 - start;
        if (Math.abs(halfCells) != rows) {
            return Optional.empty();
        }
        return Optional.of(IntStream.rangeClosed(0, rows)
                .mapToObj(step -> Cell.of((start + step * Integer.signum(halfCells)) / 2, top.row() + step))
                .collect(Collectors.toList()));
    }
}
