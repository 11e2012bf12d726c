package io.github.battleship4j.bots;

import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.inference.CellIndex;
import io.github.battleship4j.inference.Stencil;

/** One thing to notice about where a ship lies, with a few values. */
enum Trait {
    /** In a corner, on the edge, one cell in from it, or further in. */
    EDGE(4),
    /** The fifth of the board's width in which its middle lies. */
    ACROSS(5),
    /** The same for the height. */
    DOWN(5),
    /** Wider than tall, square, or taller than wide. */
    DIRECTION(3),
    /** At most two, at most four, or more cells from another ship. Each of several others counts. */
    DISTANCE(3);

    final int values;

    Trait(int values) {
        this.values = values;
    }

    /** The rectangle round a ship; all four sides belong to it. */
    record Box(int left, int top, int right, int bottom) {
        static Box of(Ship ship) {
            Shape shape = ship.shape();
            int left = ship.cells().get(0).column() - shape.cells().get(0).column();
            int top = ship.cells().get(0).row();
            return new Box(left, top, left + shape.width() - 1, top + shape.height() - 1);
        }

        static Box of(Stencil stencil, int corner, CellIndex board) {
            int left = board.column(corner);
            int top = board.row(corner);
            return new Box(left, top, left + stencil.width() - 1, top + stencil.height() - 1);
        }
    }

    /** Only {@link #DISTANCE} looks at the other ship. */
    int valueOf(Box ship, Box other, RuleSet rules) {
        return switch (this) {
            case EDGE -> {
                int fromSide = Math.min(ship.left, rules.width() - 1 - ship.right);
                int fromEnd = Math.min(ship.top, rules.height() - 1 - ship.bottom);
                yield fromSide + fromEnd == 0 ? 0 : 1 + Math.min(Math.min(fromSide, fromEnd), 2);
            }
            case ACROSS -> (ship.left + ship.right + 1) * values / (2 * rules.width());
            case DOWN -> (ship.top + ship.bottom + 1) * values / (2 * rules.height());
            case DIRECTION -> 1 + Integer.signum((ship.bottom - ship.top) - (ship.right - ship.left));
            case DISTANCE -> {
                int across = Math.max(ship.left - other.right, other.left - ship.right);
                int down = Math.max(ship.top - other.bottom, other.top - ship.bottom);
                yield Math.min(Math.max(Math.max(across, down) - 1, 0) / 2, 2);
            }
        };
    }
}
