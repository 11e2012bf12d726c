package io.github.battleship4j.api.rule;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Ship;
import java.util.List;

/** A rule that sees its owner's waters, and changes what they answer and what becomes of them. */
public interface ShotRule extends Rule {
    /**
     * {@return the waters as a move finds them}
     *
     * @param move one of the enemy's on these waters, or one of the owner's own on them
     * @param waters before anything is answered
     */
    default Waters beforeMove(Move move, Waters waters) {
        return waters;
    }

    /**
     * {@return the waters after one shot, of a volley or an ability too}
     *
     * @param cell the target
     * @param before the waters before the shot
     * @param usual the waters after it without this rule, with its answer as their {@linkplain Waters#lastAnswer last}
     */
    default Waters shot(Cell cell, Waters before, Waters usual) {
        return usual;
    }

    /**
     * {@return the waters after a whole move}
     *
     * @param move one of the enemy's on these waters, or one of the owner's own on them
     * @param before the waters as the move found them
     * @param usual the waters after it without this rule, with its answers as their {@linkplain Waters#reply reply}
     */
    default Waters afterMove(Move move, Waters before, Waters usual) {
        return usual;
    }

    /**
     * {@return whether scans, ranges and near misses pass over a ship}
     *
     * @param ship one of the owner's
     * @param waters where it lies
     */
    default boolean hides(Ship ship, Waters waters) {
        return false;
    }

    /**
     * {@return the cells that this rule defends now, for the owner's {@linkplain PlayerView#defended screen}}
     *
     * @param own the owner's waters between moves
     */
    default List<Cell> defended(Waters own) {
        return List.of();
    }
}
