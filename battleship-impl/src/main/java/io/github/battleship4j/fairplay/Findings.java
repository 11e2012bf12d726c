package io.github.battleship4j.fairplay;

import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.notation.MoveWriter;
import java.util.List;
import java.util.Optional;

/** The evidence of an audit, and what came of it. */
record Findings(
        PlayerView view,
        Commitment commitment,
        Fleet fleet,
        Salt salt,
        boolean matchesCommitment,
        List<Violation> violations,
        Optional<FalseAnswer> firstFalseAnswer)
        implements Audit {

    @Override
    public boolean isFair() {
        return matchesCommitment && violations.isEmpty() && firstFalseAnswer.isEmpty();
    }

    @Override
    public String report() {
        return String.join(
                "\n",
                "player " + view.player().opponent().number() + ": " + (isFair() ? "fair" : "not fair"),
                "commitment: " + ofCommitment(),
                "fleet: " + ofFleet(),
                "answers: " + ofAnswers());
    }

    private String ofCommitment() {
        return matchesCommitment ? "matches" : "does not match; it was made for another fleet, salt, player or rules";
    }

    private String ofFleet() {
        // The exception's message is the one place that joins reasons and cuts a long list short.
        return violations.isEmpty() ? "legal" : "illegal: " + new RuleViolationException(violations).getMessage();
    }

    private String ofAnswers() {
        if (!violations.isEmpty()) {
            return "not checked, as the fleet is illegal";
        }
        return firstFalseAnswer
                .map(this::ofFalseAnswer)
                .orElse(view.isOver() ? "all true" : "all true so far; the game is not over");
    }

    private String ofFalseAnswer(FalseAnswer lie) {
        MoveWriter moves = new MoveWriter(view.rules());
        return "move " + lie.moveNumber() + " is false: \"" + moves.line(lie.said()) + "\" was said, \""
                + moves.line(lie.truth()) + "\" is true";
    }

    @Override
    public String toString() {
        return report();
    }
}
