package io.github.battleship4j.render;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.views.KnownFleets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Draws the grids of a view. Every mark has a shape of its own, so none depends on telling colours apart. */
public final class ViewSvg {
    private static final String HILL =
            "<path d='M5 24l8-14 5 8 3-4 6 10z' fill='#55803c' stroke='#55803c' stroke-width='2' stroke-linejoin='round'/>";

    private static final String WATER = "#e6f1fa";
    private static final String HULL = "#51627b";
    private static final String WRECK = "#7a1d1d";
    private static final String CROSS =
            "<path d='M11.5 11.5l9 9m0-9l-9 9' stroke='#ffffff' stroke-width='3' stroke-linecap='round'/>";
    private static final String SPIKES = "M16 5v22M5 16h22M8.5 8.5l15 15m0-15l-15 15";
    private static final String DIAMOND = "<path d='M16 9l7 7-7 7-7-7z' fill='#ffd866'/>";
    private static final String RING =
            "<circle cx='16' cy='16' r='10.5' fill='#ffffff' stroke='#1f66ad' stroke-width='2.5'/>";
    private static final int OVER_SEAM = Svg.CELL / 2 + 5;
    private static final int GUTTER = 24;
    private static final int KEY_ROW = 36;
    private static final int CELLS_DESCRIBED = 120;

    private final GameView view;
    private final RuleSet rules;
    private final Svg svg;
    private final Function<Message, String> words;
    private final Map<String, String> key = new LinkedHashMap<>();
    private final List<Message> description = new ArrayList<>();

    private ViewSvg(GameView view, Function<Message, String> words) {
        this.view = view;
        this.words = words;
        rules = view.rules();
        svg = new Svg(rules);
    }

    public static String write(GameView view, Function<Message, String> words) {
        return new ViewSvg(view, words).picture();
    }

    private String picture() {
        description.add(status());
        int left = Svg.MARGIN;
        for (Player owner : Legend.gridsOf(view)) {
            svg.board(left, words.apply(Legend.captionOf(view, owner)), () -> cells(owner));
            left += svg.boardWidth() + GUTTER;
        }
        int width = left - GUTTER + 2 * Svg.MARGIN;
        int bottom = drawKey(Svg.MARGIN + svg.boardHeight() + 10, width);
        Message title = view instanceof PlayerView own
                ? Message.of(
                        "picture.players-view",
                        "Battleship, as player {player} sees it",
                        own.player().number())
                : Message.of("picture.spectators-view", "Battleship, as a spectator sees it");
        return svg.document(
                width,
                bottom + Svg.MARGIN,
                words.apply(title),
                description.stream().map(words).collect(Collectors.joining(" ")));
    }

    private Message status() {
        return switch (view.phase()) {
            case PLACING -> Message.of("picture.placing", "The fleets are being placed.");
            case PLAYING ->
                Message.of(
                        "picture.turn",
                        "Player {player} is to move.",
                        view.turn().number());
            case FINISHED ->
                view.winner()
                        .map(winner -> Message.of("picture.won", "Player {player} has won.", winner.number()))
                        .orElse(Message.of("picture.drawn", "The game is drawn."));
        };
    }

    private void cells(Player owner) {
        svg.fill(WATER);
        svg.gridLines("#b4cde3");
        Optional<Fleet> known = KnownFleets.of(view, owner);
        List<Ship> ships = known.map(Fleet::ships).orElse(List.of());
        (rules.board().kind() == Board.Kind.RECTANGLE ? ships : Legend.shipsIn(view, owner))
                .forEach(ship -> hull(ship, owner));
        if (rules.board().kind() == Board.Kind.TORUS) {
            key.put(words.apply(Legend.SEAM), "<path d='M4 16h24' " + Svg.SEAM + "/>");
        }
        Map<Mark, List<Cell>> marked = new TreeMap<>();
        Map<Cell, Integer> counts = Legend.countsIn(view, owner);
        for (Cell cell : rules.board().cells()) {
            Mark mark = view.mark(owner, cell);
            if (mark != Mark.BLANK) {
                svg.inCell(
                        cell,
                        counts.containsKey(cell) ? counted(counts.get(cell).toString()) : symbol(mark));
                marked.computeIfAbsent(mark, any -> new ArrayList<>()).add(cell);
            }
        }
        marked.keySet()
                .forEach(mark -> key.put(
                        words.apply(Legend.nameOf(mark)),
                        mark == Mark.NEAR_MISS && !counts.isEmpty() ? counted("n") : symbol(mark)));
        for (Ship ship : ships) {
            ship.vital().filter(vital -> view.mark(owner, vital) == Mark.SHIP).ifPresent(vital -> {
                svg.inCell(vital, DIAMOND);
                key.put(words.apply(Message.of("picture.vital", "vital deck")), deck(HULL) + DIAMOND);
            });
        }
        describe(owner, marked, counts);
        Legend.acrossTheSeam(view, owner).ifPresent(description::add);
    }

    /** Joins the decks of one ship, so that ships which touch can be told apart. */
    private void hull(Ship ship, Player owner) {
        String colour = view.mark(owner, ship.cells().get(0)) == Mark.SUNK ? WRECK : HULL;
        Set<Cell> decks = new HashSet<>(ship.cells());
        StringBuilder path = new StringBuilder();
        for (Cell deck : ship.cells()) {
            if (view.mark(owner, deck) == Mark.HIT) {
                svg.inCell(deck, deck(colour));
            }
            for (Cell next : rules.board().tooNear(deck, Touching.CORNERS)) {
                if (decks.contains(next) && next.compareTo(deck) > 0) {
                    path.append(joint(deck, next));
                }
            }
        }
        List<Cell> cells = ship.cells();
        if (rules.shipsLie() == ShipsLie.DIAGONAL && Grid.isDiagonal(cells)) {
            String line = centreOf(cells.get(0)) + "L" + centreOf(cells.get(cells.size() - 1));
            svg.markup("<path d='M" + line + "' stroke='" + colour + "' stroke-width='12'/>\n");
        }
        if (path.length() > 0) {
            svg.markup("<path d='" + path + "' stroke='" + colour + "' stroke-width='26'/>\n");
        }
    }

    /** Across a seam it is in two halves, each of which sticks out of the board. */
    private String joint(Cell deck, Cell later) {
        int across = svg.leftOf(later) - svg.leftOf(deck);
        int down = svg.topOf(later) - svg.topOf(deck);
        if (svg.isHex()) {
            return "M" + centreOf(deck) + "L" + centreOf(later);
        }
        String start = "M" + centreOf(deck) + (down == 0 ? "h" : "v");
        return across + down == Svg.CELL
                ? start + Svg.CELL
                : start + -OVER_SEAM + "M" + centreOf(later) + (down == 0 ? "h" : "v") + OVER_SEAM;
    }

    private String centreOf(Cell cell) {
        return (svg.leftOf(cell) + Svg.CELL / 2) + " " + (svg.topOf(cell) + Svg.CELL / 2);
    }

    static String island(Svg svg) {
        return svg.tile("#ecdcab") + HILL;
    }

    private String symbol(Mark mark) {
        return switch (mark) {
            case BLANK -> "";
            case ISLAND -> island(svg);
            case DOT -> "<circle cx='16' cy='16' r='2' fill='#6c87a3'/>";
            case MISS -> "<circle cx='16' cy='16' r='5.5' fill='#ffffff' stroke='#1f66ad' stroke-width='2.5'/>";
            case HIT -> "<circle cx='16' cy='16' r='11' fill='#d9480f' stroke='#ffffff' stroke-width='1.5'/>" + CROSS;
            case SUNK -> deck(WRECK) + CROSS;
            case SPENT_MINE -> mine("#b45309") + "<circle cx='16' cy='16' r='4.5' fill='#ffffff'/>";
            case SHIP -> deck(HULL);
            case MINE -> mine(Svg.INK);
            case FIRED ->
                "<path d='M16 6v20M6 16h20' stroke='#5b3fa8' stroke-width='2'/><circle cx='16' cy='16' r='6.5' fill='none' stroke='#5b3fa8' stroke-width='2.5'/>";
            case FOUND ->
                deck(HULL) + "<path d='M16 8l8 8-8 8-8-8z' fill='#ffffff' stroke='#b45309' stroke-width='2.5'/>";
            case STALE ->
                "<circle cx='16' cy='16' r='7' fill='none' stroke='#1f66ad' stroke-width='2' stroke-dasharray='3 3'/>";
            case NEAR_MISS -> RING + "<circle cx='16' cy='16' r='4' fill='#1f66ad'/>";
        };
    }

    private static String counted(String decks) {
        return RING + "<text x='16' y='21' font-size='14' font-weight='600' text-anchor='middle' fill='#1f66ad'>"
                + decks + "</text>";
    }

    private String deck(String colour) {
        return "<rect x='3' y='3' width='26' height='26' rx='" + (svg.isHex() ? 13 : 8) + "' fill='" + colour + "'/>";
    }

    private static String mine(String colour) {
        return "<path d='" + SPIKES + "' stroke='" + colour + "' stroke-width='2.5' stroke-linecap='round'/>"
                + "<circle cx='16' cy='16' r='7.5' fill='" + colour + "'/>";
    }

    /** Explains the marks in use, in as many rows as they need, and returns where it ends. */
    private int drawKey(int top, int width) {
        int start = Svg.MARGIN + 26;
        int left = start;
        int row = top;
        for (Map.Entry<String, String> symbol : key.entrySet()) {
            String name = symbol.getKey();
            int length = Svg.CELL + 8 * name.length() + 14;
            if (left > start && left + length > width) {
                left = start;
                row += KEY_ROW;
            }
            svg.group(left, row, () -> {
                svg.markup(symbol.getValue());
                svg.text(Svg.CELL + 4, 21, "font-size='13' fill='" + Svg.INK + "'", name);
            });
            left += length;
        }
        return key.isEmpty() ? top : row + Svg.CELL;
    }

    private void describe(Player owner, Map<Mark, List<Cell>> marked, Map<Cell, Integer> counts) {
        Message caption = Legend.captionOf(view, owner);
        description.add(
                marked.isEmpty()
                        ? Message.of(
                                "picture.blank-grid",
                                "{caption}, {width} by {height}: nothing is marked.",
                                caption,
                                rules.width(),
                                rules.height())
                        : Message.of(
                                "picture.grid",
                                "{caption}, {width} by {height}:",
                                caption,
                                rules.width(),
                                rules.height()));
        marked.forEach((mark, cells) -> description.add(
                cells.size() > CELLS_DESCRIBED
                        ? Message.of(
                                "picture.mark-count", "{mark} in {count} cells.", Legend.nameOf(mark), cells.size())
                        : Message.of(
                                "picture.mark-cells",
                                "{mark} at {cells}.",
                                Legend.nameOf(mark),
                                names(cells, counts))));
    }

    private String names(List<Cell> cells, Map<Cell, Integer> counts) {
        return cells.stream()
                .map(cell ->
                        rules.letters().format(cell) + (counts.containsKey(cell) ? " (" + counts.get(cell) + ")" : ""))
                .collect(Collectors.joining(" "));
    }
}
