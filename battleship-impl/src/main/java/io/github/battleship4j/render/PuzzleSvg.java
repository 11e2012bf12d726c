package io.github.battleship4j.render;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.notation.puzzles.PuzzleWriter;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;

/** A page of puzzles as a newspaper prints them: in black, with rounded ends, tallies, and the fleet to strike off. */
public final class PuzzleSvg {
    private static final int CELL = Svg.CELL;
    private static final int SMALL_CELL = 16;
    private static final int LABELS = 24;
    private static final int CAPTION = 34;
    private static final int GAP = 36;
    private static final int PER_ROW = 2;
    private static final String INK = "#111111";

    private final Puzzle puzzle;
    private final RuleSet rules;
    private final Svg svg;

    /** One puzzle on a page, with the ships to draw in if it is a solution. */
    public record Panel(String caption, Puzzle puzzle, List<Ship> solution) {}

    private PuzzleSvg(Puzzle puzzle) {
        this.puzzle = puzzle;
        rules = puzzle.rules();
        svg = new Svg(rules);
    }

    public static String page(List<Panel> panels, Function<Message, String> words) {
        int width = panels.stream()
                .mapToInt(panel -> widthOf(panel.puzzle().rules()))
                .max()
                .orElse(0);
        Svg page = new Svg(RuleSet.classic());
        int top = Svg.MARGIN;
        for (int first = 0; first < panels.size(); first += PER_ROW) {
            int tallest = 0;
            for (int at = first; at < Math.min(first + PER_ROW, panels.size()); at++) {
                Panel panel = panels.get(at);
                PuzzleSvg drawing = new PuzzleSvg(panel.puzzle());
                int height = drawing.draw(panel);
                tallest = Math.max(tallest, height);
                page.group(
                        Svg.MARGIN + (at - first) * (width + GAP),
                        top,
                        () -> page.markup(drawing.svg.document(
                                width, height, panel.caption(), PuzzleWriter.lines(panel.puzzle()))));
            }
            top += tallest + GAP;
        }
        int across = Math.max(Math.min(panels.size(), PER_ROW), 1);
        return page.document(
                2 * Svg.MARGIN + across * (width + GAP) - GAP,
                Math.max(top - GAP, 0) + Svg.MARGIN,
                words.apply(Message.of("picture.puzzles", "Solitaire Battleships")),
                words.apply(Message.of(
                        "picture.task", "Find the fleet. Each number counts the decks in its row or column.")));
    }

    private static int widthOf(RuleSet rules) {
        return LABELS + (Math.max(rules.width(), 6) + 1) * CELL;
    }

    /** Returns the height. */
    private int draw(Panel panel) {
        svg.text(LABELS, 20, "font-size='17' font-weight='700' fill='" + INK + "'", panel.caption());
        int top = CAPTION + LABELS;
        svg.group(LABELS, top, () -> {
            drawGrid();
            for (Ship ship : panel.solution()) {
                ship.cells().forEach(cell -> svg.inCell(cell, mark(Puzzle.Part.of(ship, cell), "#777777")));
            }
            puzzle.givens().forEach((cell, part) -> svg.inCell(cell, mark(part, INK)));
        });
        int bottom = top + (rules.height() + 1) * CELL + 8;
        return panel.solution().isEmpty() ? drawFleet(bottom) : bottom;
    }

    private void drawGrid() {
        rules.islands()
                .forEach(island -> svg.inCell(
                        island,
                        "<path d='M0 0h32v32H0z' fill='#dddddd'/><path d='M5 24l8-13 5 7 3-4 6 10z' fill='#777777'/>"));
        svg.gridLines("#999999");
        svg.markup("<rect width='" + rules.width() * CELL + "' height='" + rules.height() * CELL
                + "' fill='none' stroke='" + INK + "' stroke-width='2'/>");
        String label = "font-size='11' text-anchor='middle' fill='#666666'";
        String tally = "font-size='18' font-weight='700' text-anchor='middle' fill='" + INK + "'";
        for (int row = 0; row < rules.height(); row++) {
            svg.text(-LABELS / 2, row * CELL + 20, label, rules.letters().rowLabel(row));
            svg.text(
                    rules.width() * CELL + CELL / 2,
                    row * CELL + 22,
                    tally,
                    textOf(puzzle.rows().get(row)));
        }
        for (int column = 0; column < rules.width(); column++) {
            svg.text(column * CELL + CELL / 2, -8, label, rules.letters().label(column));
            svg.text(
                    column * CELL + CELL / 2,
                    rules.height() * CELL + 23,
                    tally,
                    textOf(puzzle.columns().get(column)));
        }
    }

    private static String textOf(OptionalInt tally) {
        return tally.isPresent() ? String.valueOf(tally.getAsInt()) : "";
    }

    /** Every ship, in as many lines as the board's width asks for. Returns where they end. */
    private int drawFleet(int start) {
        int left = LABELS;
        int top = start;
        int tallest = 0;
        for (ShipClass ships : rules.side(Player.FIRST).ships()) {
            Ship ship = Ship.of(ships.shape(), Cell.of(0, 0));
            for (int number = 0; number < ships.count(); number++) {
                if (left > LABELS && left + ships.shape().width() * SMALL_CELL > widthOf(rules) - CELL) {
                    left = LABELS;
                    top += tallest + SMALL_CELL / 2;
                    tallest = 0;
                }
                svg.markup("<g transform='translate(" + left + " " + top + ") scale(.5)'>");
                ship.cells().forEach(cell -> svg.inCell(cell, mark(Puzzle.Part.of(ship, cell), INK)));
                svg.markup("</g>");
                left += (ships.shape().width() + 1) * SMALL_CELL;
                tallest = Math.max(tallest, ships.shape().height() * SMALL_CELL);
            }
        }
        return top + tallest + 2;
    }

    private static String mark(Puzzle.Part part, String colour) {
        String outline = switch (part) {
            case WATER -> "M7 13q4.5-5 9 0t9 0M7 20q4.5-5 9 0t9 0";
            case SHIP -> "M16 6l10 10-10 10-10-10z";
            case SINGLE -> "M3 16a13 13 0 0 1 26 0a13 13 0 0 1-26 0z";
            case MIDDLE -> "M3 3h26v26H3z";
            case LEFT -> "M29 3v26H16a13 13 0 0 1 0-26z";
            case RIGHT -> "M3 29V3h13a13 13 0 0 1 0 26z";
            case TOP -> "M29 29H3V16a13 13 0 0 1 26 0z";
            case BOTTOM -> "M3 3h26v13a13 13 0 0 1-26 0z";
        };
        String paint =
                part == Puzzle.Part.WATER ? "fill='none' stroke-width='2' stroke-linecap='round' stroke" : "fill";
        return "<path d='" + outline + "' " + paint + "='" + colour + "'/>";
    }
}
