package io.github.battleship4j.examples.web.state;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Player;
import java.util.ArrayList;
import java.util.List;

/** A side's marks as a string for each row. */
final class Signs {
    private Signs() {}

    static List<String> of(GameView view, Player owner) {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < view.rules().height(); row++) {
            StringBuilder signs = new StringBuilder();
            for (int column = 0; column < view.rules().width(); column++) {
                signs.append(of(view.mark(owner, Cell.of(column, row))));
            }
            rows.add(signs.toString());
        }
        return rows;
    }

    static char of(Mark mark) {
        return switch (mark) {
            case BLANK -> '~';
            case ISLAND -> '^';
            case DOT -> '.';
            case MISS -> 'o';
            case HIT -> 'x';
            case SUNK -> 'X';
            case SPENT_MINE -> '!';
            case SHIP -> '#';
            case MINE -> '*';
            case FOUND -> '=';
            case STALE -> ':';
            case FIRED -> '?';
            case NEAR_MISS -> 'n';
        };
    }
}
