package io.github.battleship4j.fairplay;

import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.Audit.FalseAnswer;
import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.engine.Referee;
import io.github.battleship4j.placement.FleetCheck;
import java.util.List;
import java.util.Optional;

/** Audits a game by playing it again, this time before a referee who knows both fleets. */
public final class Auditor {
    private Auditor() {}

    public static Audit audit(PlayerView view, Commitment commitment, Fleet revealed, Salt salt) {
        Player audited = view.player().opponent();
        boolean matches = Commitments.of(view.rules(), audited, revealed, salt).equals(commitment);
        FleetCheck check = FleetCheck.of(view.rules(), audited, revealed);
        List<Violation> violations = check.violations();
        if (!violations.isEmpty()) {
            return new AuditResult(view, commitment, revealed, salt, matches, violations, Optional.empty());
        }
        Fleet fleet = check.resolved();
        return new AuditResult(view, commitment, fleet, salt, matches, List.of(), firstFalseAnswer(view, fleet));
    }

    /**
     * Whose turn it is, and what may be shot, follow from the answers alone. So up to the first false answer, the
     * referee accepts every move that the sheet did.
     */
    private static Optional<FalseAnswer> firstFalseAnswer(PlayerView view, Fleet revealed) {
        boolean onlyTheOpponentShoots = view.isSolo() && view.player() != view.firstPlayer();
        if (!view.isReady(Player.FIRST) || !view.isReady(Player.SECOND) || onlyTheOpponentShoots) {
            return Optional.empty();
        }
        Game game = refereed(view, revealed);
        for (MoveResult said : view.history()) {
            game = game.play(said.move());
            MoveResult truth = game.lastMove().orElseThrow();
            if (!said.equals(truth)) {
                return Optional.of(new FalseAnswer(game.moveCount(), said, truth));
            }
        }
        return Optional.empty();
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
