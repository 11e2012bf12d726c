package io.github.battleship4j.examples.cli.screen;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.language.Language;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Fits both grids of a view on a screen: side by side, else stacked, else as windows that follow the shots. */
public final class TwoGrids {
    /** The title and the letters. */
    public static final int HEADING_LINES = 2;

    private static final int GAP = 4;

    private final RuleSet rules;
    private final boolean hasColour;
    private final Pane own;
    private final Pane enemy;

    public TwoGrids(RuleSet rules, Player viewer, boolean hasColour, Language language) {
        this.rules = rules;
        this.hasColour = hasColour;
        this.own = new Pane(language.text("grid.own"), viewer, rules);
        this.enemy = new Pane(language.text("grid.enemy"), viewer.opponent(), rules);
    }

    /** Makes some cells of one grid stand out, and brings the last of them into sight. */
    public void stress(Player owner, List<Cell> cells) {
        Pane pane = owner == own.owner ? own : enemy;
        pane.stressed = Set.copyOf(cells);
        pane.focus = cells.isEmpty() ? pane.focus : cells.get(cells.size() - 1);
    }

    public void lookAt(Cell cell) {
        own.focus = cell;
        enemy.focus = cell;
    }

    /** {@return whether the latest picture showed every cell} */
    public boolean isWhole() {
        return enemy.window.equals(Window.whole(rules)) && own.window.equals(enemy.window);
    }

    /** {@return the own grid alone, with all the room} */
    public List<String> paintOwn(PlayerView view, int characters, int lines) {
        GridPainter roomy = GridPainter.spaced(rules, hasColour, 3);
        GridPainter painter =
                roomy.width(rules.width()) <= characters ? roomy : GridPainter.spaced(rules, hasColour, 2);
        return own.paint(view, painter, painter.columnsIn(characters), rowsIn(lines));
    }

    public List<String> paint(PlayerView view, int characters, int lines) {
        GridPainter roomy = GridPainter.spaced(rules, hasColour, 3);
        GridPainter narrow = GridPainter.spaced(rules, hasColour, 2);
        GridPainter packed = new GridPainter(rules, hasColour, narrow.pitch() - 1);
        int columns = rules.width();
        int rows = rowsIn(lines);
        for (GridPainter painter : List.of(roomy, narrow)) {
            if (2 * painter.width(columns) + GAP <= characters) {
                return beside(own.paint(view, painter, columns, rows), enemy.paint(view, painter, columns, rows));
            }
        }
        if (narrow.width(columns) <= characters && 2 * (rules.height() + HEADING_LINES) < lines) {
            List<String> stacked = new ArrayList<>(own.paint(view, narrow, columns, rows));
            stacked.add("");
            stacked.addAll(enemy.paint(view, narrow, columns, rows));
            return stacked;
        }
        // The player aims at the enemy's grid, so it is the own one that gives up its spacing or its room.
        if (packed.pitch() == 1
                && !GridPainter.isHex(rules)
                && packed.width(columns) + GAP + narrow.width(columns) <= characters) {
            return beside(own.paint(view, packed, columns, rows), enemy.paint(view, narrow, columns, rows));
        }
        int enemyColumns = narrow.columnsIn((characters - GAP) * 2 / 3);
        int ownColumns = narrow.columnsIn(characters - GAP - narrow.width(enemyColumns));
        return beside(own.paint(view, narrow, ownColumns, rows), enemy.paint(view, narrow, enemyColumns, rows));
    }

    private int rowsIn(int lines) {
        return Math.max(1, Math.min(rules.height(), lines - HEADING_LINES));
    }

    private static List<String> beside(List<String> left, List<String> right) {
        return IntStream.range(0, left.size())
                .mapToObj(line -> left.get(line) + " ".repeat(GAP) + right.get(line))
                .toList();
    }

    /** One grid, and the part of it that is in sight. */
    private static final class Pane {
        private final String title;
        private final Player owner;
        private Window window;
        private Cell focus = Cell.of(0, 0);
        private Set<Cell> stressed = Set.of();

        Pane(String title, Player owner, RuleSet rules) {
            this.title = title;
            this.owner = owner;
            this.window = Window.whole(rules);
        }

        List<String> paint(PlayerView view, GridPainter painter, int columns, int rows) {
            window = window.showing(focus, columns, rows, view.rules());
            List<String> lines = new ArrayList<>();
            lines.add(painter.title(window.title(title, view.rules()), window));
            AnnotatedGrid grid = new AnnotatedGrid(view, owner);
            lines.addAll(painter.paint(window, cell -> grid.styleAt(cell).stressed(stressed.contains(cell))));
            return lines;
        }
    }
}
