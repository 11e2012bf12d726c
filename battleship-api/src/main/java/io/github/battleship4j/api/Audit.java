package io.github.battleship4j.api;

import io.github.battleship4j.api.internal.Implemented;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One player's check of the other, after a game without a referee: does the revealed fleet match its commitment, is it
 * legal, and was every answer true of it? Audits of the same evidence are equal.
 */
public sealed interface Audit permits Implemented.OfAudit {
    /**
     * A move that was answered falsely.
     *
     * @param moveNumber its place among the moves of both players, counted from 1
     * @param said the move with the answers that were given
     * @param truth the move with the answers that the revealed fleet gives
     */
    record FalseAnswer(int moveNumber, MoveResult said, MoveResult truth) {}

    /** {@return whether the fleet matches its commitment, is legal, and gives every answer that was given} */
    boolean isFair();

    /** {@return whether the rules, the player, the fleet and the salt are those that were committed to} */
    boolean matchesCommitment();

    /** {@return every reason why the revealed fleet is illegal, or else why it forbade a move that was made} */
    List<Violation> violations();

    /**
     * {@return the first move whose answers the revealed fleet does not give} An illegal fleet gives no answers to
     * compare, so it has none.
     */
    Optional<FalseAnswer> firstFalseAnswer();

    /** {@return the verdict and then a line for each of the three checks, in English; the wording may change} */
    default String report() {
        return report(Message::text);
    }

    /**
     * {@return the report in another language}
     *
     * @param words translates each line
     */
    String report(Function<Message, String> words);

    /** {@return the game as the auditing player knows it; that player's opponent is the one audited} */
    PlayerView view();

    /** {@return what the opponent promised before the first shot} */
    default Commitment commitment() {
        return commitments().get(0);
    }

    /** {@return that promise, and then the one that came with each secret move} */
    List<Commitment> commitments();

    /** {@return the secret moves that the opponent revealed} */
    List<Move> secretMoves();

    /** {@return the fleet that the opponent revealed; a legal one has its names and vital cells filled in} */
    Fleet fleet();

    /** {@return the salt that the opponent revealed} */
    Salt salt();
}
