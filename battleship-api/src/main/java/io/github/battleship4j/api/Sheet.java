package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.Implemented;
import java.util.List;

/**
 * One player's side of a game that has no referee: over a network, or against someone with paper. It answers the
 * opponent's moves from its own fleet, and believes the answers that it is given if they have a form that the rules
 * allow. An audit afterwards shows whether they were true.
 *
 * <p>Each step returns the next sheet.
 */
public sealed interface Sheet permits Implemented.OfSheet {
    /** {@return both grids, the turn and the history} */
    PlayerView view();

    /**
     * {@return the sheet after a move that it can answer itself} The answers to send back are the view's {@link
     * GameState#lastMove}.
     *
     * @param move one on this player's waters, as the opponent's shots are, or a resignation
     * @throws RuleViolationException if the move is illegal, or needs the opponent's answers
     */
    Sheet play(Move move);

    /**
     * {@return the sheet after a move on the opponent's waters, as this player's shots are} A sunk ship's cells may be left out where they follow from the
     * hits.
     *
     * @param answered the move with the opponent's answers
     * @throws RuleViolationException with the reasons that {@link #check} gives, if there are any
     */
    Sheet record(MoveResult answered);

    /**
     * {@return the sheet after one shot of this player, answered with one word}
     *
     * @param cell the target
     * @param outcome what the opponent said
     * @throws RuleViolationException if the shot is illegal, or the rules ask for another answer or a fuller one
     */
    Sheet record(Cell cell, Outcome outcome);

    /**
     * {@return the sheet after one shot at a cell that is named in the rules' letters, answered with one word}
     *
     * @param cell the target, such as {@code B6}
     * @param outcome what the opponent said
     * @throws NotationException if the text is no cell
     * @throws RuleViolationException if the shot is illegal, or the rules ask for another answer or a fuller one
     */
    default Sheet record(String cell, Outcome outcome) {
        return record(view().rules().parseCell(cell), outcome);
    }

    /**
     * {@return every reason why this player's move or its answers cannot be recorded; none if they can}
     *
     * @param answered the move with the opponent's answers
     */
    List<Violation> check(MoveResult answered);

    /**
     * {@return the sheet as it was before the latest move}
     *
     * @throws RuleViolationException if no move has been made
     */
    Sheet undo();
}
