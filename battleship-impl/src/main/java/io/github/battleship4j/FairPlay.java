package io.github.battleship4j;

import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.fairplay.Auditor;
import io.github.battleship4j.fairplay.Commitments;
import io.github.battleship4j.notation.games.AuditText;
import io.github.battleship4j.notation.table.KnownRules;
import io.github.battleship4j.util.Unguessable;
import io.github.battleship4j.views.Claim;
import java.util.List;

/**
 * Keeps a game honest without a referee.
 *
 * <ol>
 *   <li>Before the first shot, each player sends the other a {@linkplain #commit commitment}.
 *   <li>Each plays on a {@linkplain Battleship#newSheet sheet}.
 *   <li>Afterwards each reveals the fleet and the salt, and the other {@linkplain #audit audits} them.
 * </ol>
 *
 * <p>This catches a moved ship, an illegal fleet and a false answer. It cannot make a player reveal anything, and it
 * proves nothing to a third party, since nothing is signed.
 */
public final class FairPlay {
    private static final int SALT_BYTES = 16;

    private FairPlay() {}

    /** {@return a new salt that nobody can guess} */
    public static Salt randomSalt() {
        return Salt.of(Unguessable.bytes(SALT_BYTES));
    }

    /**
     * {@return a promise of one fleet, which does not show it} Fleets that make the same game have the same commitment,
     * in this version and in every later one. The fleet is not checked here; the audit does that.
     *
     * @param rules the game that both have agreed on
     * @param player whose fleet it is
     * @param fleet the one that the player's sheet starts with
     * @param salt new for this game, and secret until it is over
     */
    public static Commitment commit(RuleSet rules, Player player, Fleet fleet, Salt salt) {
        return Commitments.of(rules, player, fleet, List.of(), salt);
    }

    /**
     * {@return a promise of a player's fleet and of the {@linkplain PlayerView#secretMoves secret moves} so far} Send one
     * with each secret move, or its cells could be chosen afterwards.
     *
     * @param view the mover's, just after the move
     * @param salt the one of the first commitment
     */
    public static Commitment commit(PlayerView view, Salt salt) {
        return Commitments.of(view.rules(), view.player(), view.fleet(), view.secretMoves(), salt);
    }

    /**
     * {@return what a check of the opponent finds} Cheating is a finding, never an exception.
     *
     * @param view the auditing player's, usually a {@linkplain Sheet#view sheet's}; the game need not be over
     * @param commitment what the opponent sent before the first shot
     * @param fleet what the opponent has now revealed
     * @param salt the opponent's, revealed with the fleet
     */
    public static Audit audit(PlayerView view, Commitment commitment, Fleet fleet, Salt salt) {
        return audit(view, List.of(commitment), fleet, List.of(), salt);
    }

    /**
     * {@return what a check of an opponent finds who has made secret moves}
     *
     * @param view the auditing player's
     * @param commitments what the opponent sent before the first shot, and then with each secret move
     * @param fleet what the opponent has now revealed, as it was placed
     * @param secretMoves the opponent's, revealed with the fleet
     * @param salt the opponent's, revealed with the fleet
     */
    public static Audit audit(
            PlayerView view, List<Commitment> commitments, Fleet fleet, List<Move> secretMoves, Salt salt) {
        return Auditor.audit(new Claim(view, List.copyOf(commitments), fleet, List.copyOf(secretMoves), salt));
    }

    /**
     * {@return an audit file: the view's text, then the commitment, the salt and the revealed fleet} It holds the
     * evidence and no verdict, and it shows both fleets.
     *
     * @param audit any audit, passed or failed
     */
    public static String format(Audit audit) {
        return AuditText.write(audit);
    }

    /**
     * Reads what {@link #format} writes, and audits it afresh.
     *
     * @param text an audit file
     * @return what a check of its evidence finds
     * @throws NotationException if the text is no audit file; it names the line
     */
    public static Audit parseAudit(String text) {
        return parseAudit(text, List.of());
    }

    /**
     * {@return what {@link #parseAudit(String)} does, where rules of your own may be named}
     *
     * @param text an audit file
     * @param known one rule of each key, in any setting
     */
    public static Audit parseAudit(String text, List<Rule> known) {
        return Auditor.audit(AuditText.read(text, new KnownRules(known)));
    }
}
