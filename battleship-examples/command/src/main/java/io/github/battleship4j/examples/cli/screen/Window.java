package io.github.battleship4j.examples.cli.screen;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.RuleSet;

/** The part of a board that is shown, in cells. */
public record Window(int left, int top, int width, int height) {
    public static Window whole(RuleSet rules) {
        return new Window(0, 0, rules.width(), rules.height());
    }

    /** {@return a window of this size that shows a cell} It stays put if it can, so that the grid does not jump. */
    public Window showing(Cell cell, int columns, int rows, RuleSet rules) {
        return new Window(
                start(left, cell.column(), columns, rules.width()),
                start(top, cell.row(), rows, rules.height()),
                columns,
                rows);
    }

    /** {@return a title with the window's corners, unless it shows the whole board} */
    public String title(String name, RuleSet rules) {
        if (equals(whole(rules))) {
            return name;
        }
        Letters letters = rules.letters();
        return name + " " + letters.format(Cell.of(left, top)) + "-"
                + letters.format(Cell.of(left + width - 1, top + height - 1));
    }

    private static int start(int before, int focus, int length, int boardLength) {
        int margin = length > 2 ? 1 : 0;
        boolean inSight = focus >= before + margin && focus < before + length - margin;
        return Math.max(0, Math.min(boardLength - length, inSight ? before : focus - length / 2));
    }
}
