package io.github.battleship4j.notation.games;

import static io.github.battleship4j.api.NotationException.Kind.MISSING;

import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.notation.fleets.FleetReader;
import io.github.battleship4j.notation.fleets.FleetWriter;
import io.github.battleship4j.notation.moves.MoveReader;
import io.github.battleship4j.notation.moves.MoveWriter;
import io.github.battleship4j.notation.table.KnownRules;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.Names;
import io.github.battleship4j.views.Claim;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads and writes the audit file: the text of the auditor's view, and three lines for what the opponent sent. */
public final class AuditText {
    private static final String REVEALED = "revealed";
    private static final String SALT = "salt";
    private static final String COMMITMENT = "commitment";

    private static final String SECRET_MOVES = "secret-moves";

    private AuditText() {}

    public static String write(Audit audit) {
        PlayerView view = audit.view();
        FleetWriter fleet = new FleetWriter(view.rules(), view.player().opponent(), Names.Quoting.ALL);
        MoveWriter moves = new MoveWriter(view.rules(), Names.Quoting.ALL);
        String secretMoves = audit.secretMoves().stream().map(moves::move).collect(Collectors.joining(" | "));
        return GameWriter.write(
                view,
                Key.plain(REVEALED).line(fleet.line(audit.fleet()))
                        + (secretMoves.isEmpty() ? "" : Key.plain(SECRET_MOVES).line(secretMoves))
                        + Key.plain(SALT).line(audit.salt().toHex())
                        + Key.plain(COMMITMENT)
                                .line(audit.commitments().stream()
                                        .map(Commitment::toString)
                                        .collect(Collectors.joining(" | "))));
    }

    public static Claim read(String text, KnownRules known) {
        ViewReader reader = new ViewReader(text, known, List.of(REVEALED, SECRET_MOVES, SALT, COMMITMENT));
        PlayerView view = reader.view();
        Player audited = view.player().opponent();
        Fleet fleet = value(
                reader,
                REVEALED,
                Message.of("what.fleet", "fleet"),
                ships -> FleetReader.read(keyedIfInDoubt(ships, view.rules()), view.rules(), audited));
        Salt salt = value(reader, SALT, Message.of("what.salt", "salt"), hex -> Salt.parse(withoutTail(hex)));
        List<Commitment> commitments = value(
                reader,
                COMMITMENT,
                Message.of("what.commitment", "commitment"),
                hex -> each(withoutTail(hex), Commitment::parse));
        List<Move> secretMoves = reader.extra(SECRET_MOVES)
                .map(entry -> entry.line()
                        .blame(() -> each(entry.value(), move -> MoveReader.readMove(move, view.rules(), audited))))
                .orElse(List.of());
        return new Claim(view, commitments, fleet, secretMoves, salt);
    }

    /** Where one line is the whole board, a list of cells off it could pass for a drawing. Its key says that it is none. */
    private static String keyedIfInDoubt(String ships, RuleSet rules) {
        return rules.height() == 1 && ships.matches("[^#]*\\p{L}[0-9].*") ? Key.FLEET.line(ships) : ships;
    }

    private static <T> List<T> each(String items, Function<String, T> parser) {
        return Stream.of(items.split("\\|", -1)).map(parser).collect(Collectors.toList());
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
