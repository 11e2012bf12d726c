package io.github.battleship4j.api.rule;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Violation;
import java.util.ArrayList;
import java.util.List;

/**
 * A kind of move, which the owner makes by {@link Move#use(Player, String, List)} with the rule's key. It takes the place
 * of a turn's shots, and keeps the turn only if it hits a ship. It touches one player's waters, so that it can be played
 * without a referee. If the owner has an ability of that name, it takes that ability's place and keeps its charges.
 */
public interface Action extends Rule {
    /** For a move that names one cell or more, as {@link #checkUse} decides. It needs {@link #candidates} of its own. */
    int ANY_CELLS = -1;

    /** Where the cells of a move lie. */
    enum Target {
        /** In the enemy's waters. */
        ENEMY,
        /** In the mover's own waters, and both players hear them. */
        OWN,
        /** In the mover's own waters. The enemy hears the key and the reply, but not the cells. */
        OWN_IN_SECRET
    }

    /** {@return whose waters the move touches} */
    Target target();

    /** {@return whether a ship may lie elsewhere after this move, so that older marks of open cells prove nothing} */
    default boolean movesShips() {
        return false;
    }

    /**
     * {@return whether a game makes the move itself, as the first of its {@link #candidates}, when a rule demands it} It is
     * then undone with the move that led to it. A sheet plays it as any other.
     */
    default boolean isAutomatic() {
        return false;
    }

    /** {@return how many cells a move names, which may be none, or {@link #ANY_CELLS}} */
    default int cellCount() {
        return 1;
    }

    /**
     * {@return every reason why the mover may not make this move}
     *
     * @param move a use of this action, with all its cells on the board
     * @param own the mover's own waters, whatever the target, so that no refusal tells of the enemy's
     */
    default List<Violation> checkUse(Move move, Waters own) {
        return List.of();
    }

    /**
     * {@return the moves among which bots and {@link PlayerView#legalMoves} look for legal ones} Unless you override it,
     * they are every choice of cells, as far as {@link Limits#LISTED_MOVES}.
     *
     * @param own the mover's own waters
     */
    default List<Move> candidates(Waters own) {
        List<Cell> board = own.standing().rules().board().cells();
        int size = board.size();
        List<Move> moves = new ArrayList<>();
        for (int number = 0; number < Limits.LISTED_MOVES; number++) {
            List<Cell> cells = new ArrayList<>();
            int rest = number;
            for (; cells.size() < cellCount(); rest /= size) {
                cells.add(board.get(rest % size));
            }
            if (rest > 0) {
                break;
            }
            moves.add(Move.use(own.owner(), key(), cells));
        }
        return moves;
    }

    /**
     * {@return the waters after a legal move, with its answers as their {@linkplain Waters#reply reply}} Under rounds,
     * the second player's move on their own waters was checked against the waters as the round began. These may since have
     * been shot, so look again, and return them as they are if the move has come too late.
     *
     * @param move a use of this action
     * @param waters those of the {@link #target}
     */
    Waters perform(Move move, Waters waters);
}
