package io.github.battleship4j.fairplay;

import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.notation.MoveWriter;
import java.util.List;
import java.util.Optional;

/** The evidence of an audit, and what came of it. */
record AuditResult(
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

    /** Of a volley or a strike, which may be long, it quotes only the first shot that differs. */
    private String ofFalseAnswer(FalseAnswer lie) {
        List<ShotResult> said = lie.said().shots();
        List<ShotResult> truth = lie.truth().shots();
        for (int at = 0; at < Math.min(said.size(), truth.size()); at++) {
            if (!said.get(at).equals(truth.get(at))) {
                return contrast(lie.moveNumber(), alone(said.get(at)), alone(truth.get(at)));
            }
        }
        return contrast(lie.moveNumber(), lie.said(), lie.truth());
    }

    private static MoveResult alone(ShotResult shot) {
        return MoveResult.of(Move.fire(shot.shooter(), shot.cell()), List.of(shot));
    }

    private String contrast(int moveNumber, MoveResult said, MoveResult truth) {
        MoveWriter moves = new MoveWriter(view.rules());
        return "move " + moveNumber + " is false: \"" + moves.line(said) + "\" was said, \"" + moves.line(truth)
                + "\" is true";
    }

    @Override
    public String toString() {
        return report();
    }
}
