package io.github.battleship4j.fairplay;

import static io.github.battleship4j.api.NotationException.Kind.MISSING;

import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.notation.FleetReader;
import io.github.battleship4j.notation.FleetWriter;
import io.github.battleship4j.notation.GameWriter;
import io.github.battleship4j.notation.Line;
import io.github.battleship4j.notation.ViewReader;
import java.util.List;
import java.util.function.Function;

/** Reads and writes the audit file: the text of the auditor's view, and three lines for what the opponent sent. */
public final class AuditText {
    private static final String REVEALED = "revealed";
    private static final String SALT = "salt";
    private static final String COMMITMENT = "commitment";

    private AuditText() {}

    /** The commitment comes last and has a fixed length, so a file that is cut short is unreadable and accuses nobody. */
    public static String write(Audit audit) {
        PlayerView view = audit.view();
        return GameWriter.write(view)
                + line(
                        REVEALED,
                        FleetWriter.write(
                                audit.fleet(), view.rules(), view.player().opponent()))
                + line(SALT, audit.salt().toHex())
                + line(COMMITMENT, audit.commitment().toString());
    }

    private static String line(String key, String value) {
        return key + ": " + value + "\n";
    }

    public static Audit read(String text) {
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
        return Auditor.audit(view, commitment, fleet, salt);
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
