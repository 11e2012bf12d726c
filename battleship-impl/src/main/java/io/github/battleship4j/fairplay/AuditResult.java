package io.github.battleship4j.fairplay;

import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.notation.moves.MoveWriter;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The evidence of an audit, and what came of it. */
record AuditResult(
        PlayerView view,
        List<Commitment> commitments,
        Fleet fleet,
        List<Move> secretMoves,
        Salt salt,
        boolean matchesCommitment,
        boolean isFleetLegal,
        List<Violation> violations,
        Optional<FalseAnswer> firstFalseAnswer)
        implements Implemented.OfAudit {

    @Override
    public boolean isFair() {
        return matchesCommitment && violations.isEmpty() && firstFalseAnswer.isEmpty();
    }

    @Override
    public String report(Function<Message, String> words) {
        return Stream.of(verdict(), ofCommitment(), ofFleet(), ofAnswers())
                .map(words)
                .collect(Collectors.joining("\n"));
    }

    private Message verdict() {
        int player = view.player().opponent().number();
        return isFair()
                ? Message.of("report.fair", "player {player}: fair", player)
                : Message.of("report.unfair", "player {player}: not fair", player);
    }

    private Message ofCommitment() {
        return matchesCommitment
                ? Message.of("report.matches", "commitment: matches")
                : Message.of(
                        "report.differs",
                        "commitment: does not match; it was made for another fleet, salt, player or rules");
    }

    private Message ofFleet() {
        // The exception's message is the one place that joins reasons and cuts a long list short.
        return isFleetLegal
                ? Message.of("report.legal", "fleet: legal")
                : Message.of(
                        "report.illegal",
                        "fleet: illegal: {reasons}",
                        new RuleViolationException(violations).translatable());
    }

    private Message ofAnswers() {
        if (!violations.isEmpty()) {
            return isFleetLegal
                    ? violations.get(0).translatable()
                    : Message.of("report.unchecked", "answers: not checked, as the fleet is illegal");
        }
        return firstFalseAnswer
                .map(this::ofFalseAnswer)
                .orElse(
                        view.isOver()
                                ? Message.of("report.true", "answers: all true")
                                : Message.of("report.true-so-far", "answers: all true so far; the game is not over"));
    }

    /** Of a volley or a strike, which may be long, it quotes only the first shot that differs. */
    private Message ofFalseAnswer(FalseAnswer lie) {
        List<ShotResult> said = lie.said().shots();
        List<ShotResult> truth = lie.truth().shots();
        for (int at = 0; at < Math.min(said.size(), truth.size()); at++) {
            if (!said.get(at).equals(truth.get(at))
                    && said.get(at).cell().equals(truth.get(at).cell())) {
                return contrast(lie.moveNumber(), alone(said.get(at)), alone(truth.get(at)));
            }
        }
        return contrast(lie.moveNumber(), lie.said(), lie.truth());
    }

    /** Quotes in a template would cut the line short, and the false part may be its end. */
    private static String quoted(String line) {
        return '"' + line + '"';
    }

    private static MoveResult alone(ShotResult shot) {
        return MoveResult.of(Move.fire(shot.shooter(), shot.cell()), List.of(shot));
    }

    private Message contrast(int moveNumber, MoveResult said, MoveResult truth) {
        MoveWriter moves = new MoveWriter(view.rules());
        return Message.of(
                "report.false",
                "answers: move {number} is false: {said} was said, {truth} is true",
                moveNumber,
                quoted(moves.line(said)),
                quoted(moves.line(truth)));
    }

    @Override
    public String toString() {
        return report();
    }
}
