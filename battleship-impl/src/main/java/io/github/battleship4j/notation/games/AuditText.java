package io.github.battleship4j.notation.games;

import static io.github.battleship4j.api.NotationException.Kind.MISSING;

import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.notation.fleets.FleetReader;
import io.github.battleship4j.notation.fleets.FleetWriter;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.Names;
import java.util.List;
import java.util.function.Function;

/** Reads and writes the audit file: the text of the auditor's view, and three lines for what the opponent sent. */
public final class AuditText {
    private static final String REVEALED = "revealed";
    private static final String SALT = "salt";
    private static final String COMMITMENT = "commitment";

    private AuditText() {}

    /** What the opponent sent, with the view against which to check it. */
    public record Claim(PlayerView view, Commitment commitment, Fleet fleet, Salt salt) {}

    public static String write(Audit audit) {
        PlayerView view = audit.view();
        FleetWriter fleet = new FleetWriter(view.rules(), view.player().opponent(), Names.Quoting.ALL);
        return GameWriter.write(
                view,
                Key.plain(REVEALED).line(fleet.line(audit.fleet()))
                        + Key.plain(SALT).line(audit.salt().toHex())
                        + Key.plain(COMMITMENT).line(audit.commitment()));
    }

    public static Claim read(String text) {
        ViewReader reader = new ViewReader(text, List.of(REVEALED, SALT, COMMITMENT));
        PlayerView view = reader.view();
        Player audited = view.player().opponent();
        Fleet fleet = value(
                reader,
                REVEALED,
                Message.of("what.fleet", "fleet"),
                ships -> FleetReader.read(ships, view.rules(), audited));
        Salt salt = value(reader, SALT, Message.of("what.salt", "salt"), hex -> Salt.parse(withoutTail(hex)));
        Commitment commitment = value(
                reader,
                COMMITMENT,
                Message.of("what.commitment", "commitment"),
                hex -> Commitment.parse(withoutTail(hex)));
        return new Claim(view, commitment, fleet, salt);
    }

    private static <T> T value(ViewReader reader, String key, Message what, Function<String, T> parser) {
        ViewReader.Extra entry = reader.extra(key)
                .orElseThrow(() -> Line.NONE.fault(
                        MISSING,
                        "audit.missing",
                        "an audit needs the opponent's {what}; add it on a line \"{key}: ...\"",
                        what,
                        key));
        try {
            return parser.apply(entry.value());
        } catch (NotationException unreadable) {
            throw entry.line().fault(unreadable.kind(), unreadable.translatable());
        }
    }

    /** Drops a comment, and the empty cells that a spreadsheet adds to a row. */
    private static String withoutTail(String value) {
        return value.replaceFirst("(?s)#.*", "").replaceAll("[,;]", " ");
    }
}
