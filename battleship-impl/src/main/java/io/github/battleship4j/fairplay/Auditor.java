package io.github.battleship4j.fairplay;

import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.Audit.FalseAnswer;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.engine.Referee;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.refusals.Refusals;
import io.github.battleship4j.views.Claim;
import io.github.battleship4j.views.History;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Audits a game by playing it again, this time before a referee who knows both fleets. */
public final class Auditor {
    private Auditor() {}

    public static Audit audit(Claim claim) {
        PlayerView view = claim.view();
        if (claim.commitments().isEmpty()) {
            throw Refusals.of(
                    Violation.Kind.OUT_OF_RANGE, "audit.no-commitment", "an audit needs at least the first commitment");
        }
        FleetCheck check = FleetCheck.of(view.rules(), view.player().opponent(), claim.fleet());
        List<Violation> violations = check.violations();
        boolean isLegal = violations.isEmpty();
        Fleet fleet = isLegal ? check.resolved() : claim.fleet();
        Finding finding =
                isLegal ? replayed(view, fleet, claim.secretMoves()) : new Finding(violations, Optional.empty());
        return new AuditResult(
                view,
                claim.commitments(),
                fleet,
                claim.secretMoves(),
                claim.salt(),
                matches(claim),
                isLegal,
                finding.violations(),
                finding.falseAnswer());
    }

    /** What was wrong with the first move that was. */
    private record Finding(List<Violation> violations, Optional<FalseAnswer> falseAnswer) {}

    /**
     * Whose turn it is, and what may be shot, follow from the answers alone. So up to the first false answer, the referee
     * refuses only what the revealed fleet itself forbade.
     */
    private static Finding replayed(PlayerView view, Fleet revealed, List<Move> secretMoves) {
        boolean onlyTheOpponentShoots = view.isSolo() && view.player() != view.firstPlayer();
        if (view.isReady(Player.FIRST) && view.isReady(Player.SECOND) && !onlyTheOpponentShoots) {
            List<Move> secret = new ArrayList<>(secretMoves);
            secret.removeIf(move -> move.player() == view.player());
            secret.addAll(view.secretMoves());
            Iterator<Move> moves = History.moves(view, secret).iterator();
            Game game = refereed(view, revealed);
            int number = 0;
            for (MoveResult said : view.history()) {
                Move move = moves.next();
                number++;
                try {
                    // A game has made an automatic move already.
                    game = game.moveCount() < number ? game.play(move) : game;
                } catch (RuleViolationException refused) {
                    Message message = Message.of(
                            "report.illegal-move",
                            "moves: move {number} was not allowed: {reasons}",
                            game.moveCount() + 1,
                            refused.translatable());
                    return new Finding(
                            List.of(Violation.of(refused.violations().get(0).kind(), message)), Optional.empty());
                }
                Standing then = History.standingOf(game);
                while (then.moveCount() > number) {
                    then = then.previous().orElseThrow();
                }
                MoveResult truth = then.lastMove().orElseThrow();
                if (!said.equals(truth)) {
                    return new Finding(List.of(), Optional.of(new FalseAnswer(number, said, truth)));
                }
            }
        }
        return new Finding(List.of(), Optional.empty());
    }

    /** The first is of the fleet alone, and each later one of one secret move more. */
    private static boolean matches(Claim claim) {
        List<Move> moves = claim.secretMoves();
        Player audited = claim.view().player().opponent();
        return claim.commitments().size() == moves.size() + 1
                && IntStream.rangeClosed(0, moves.size())
                        .allMatch(count -> Commitments.of(
                                        claim.view().rules(),
                                        audited,
                                        claim.fleet(),
                                        moves.subList(0, count),
                                        claim.salt())
                                .equals(claim.commitments().get(count)));
    }

    private static Game refereed(PlayerView view, Fleet revealed) {
        if (view.isSolo()) {
            return Referee.solo(view.rules(), view.player(), revealed);
        }
        return Referee.start(view.rules(), view.firstPlayer())
                .place(view.player(), view.fleet())
                .place(view.player().opponent(), revealed);
    }
}
