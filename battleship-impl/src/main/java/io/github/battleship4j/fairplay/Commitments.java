package io.github.battleship4j.fairplay;

import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.placement.FleetCheck;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;

/**
 * Makes commitments. What is hashed is a published format (docs/fair-play.md) that clients in other languages match
 * byte for byte.
 */
public final class Commitments {
    private Commitments() {}

    /** Takes any fleet, legal or not, since an audit must recognise whatever a cheat committed to. */
    public static Commitment of(RuleSet rules, Player player, Fleet fleet, List<Move> secretMoves, Salt salt) {
        Encoding moves = new Encoding();
        secretMoves.forEach(moves::move);
        byte[] digest =
                sha256().digest((encode(rules, player, fleet, salt) + moves.text()).getBytes(StandardCharsets.UTF_8));
        // A leading 1 keeps the zeros that a number would drop.
        return Commitment.parse(
                new BigInteger(1, digest).setBit(8 * digest.length).toString(16).substring(1));
    }

    static String encode(RuleSet rules, Player player, Fleet fleet, Salt salt) {
        Encoding encoding = new Encoding();
        encoding.line("battleship4j commitment", 1);
        encoding.line("salt", salt.toHex());
        encoding.rules(rules);
        encoding.line("player", player.number());
        // As a game plays it: a name or a vital cell counts the same whether it was given or implied.
        encoding.fleet(FleetCheck.of(rules, player, fleet).resolved());
        return encoding.text();
    }

    private static MessageDigest sha256() {
        try {
            return MessageDigest.getInstance("SHA-256");
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("every Java platform must have SHA-256", e);
        }
    }
}
