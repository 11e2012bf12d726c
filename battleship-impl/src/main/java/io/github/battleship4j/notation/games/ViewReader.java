package io.github.battleship4j.notation.games;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.notation.moves.GivenAnswers;
import io.github.battleship4j.notation.rules.AddedLines;
import io.github.battleship4j.notation.rules.RulesReader;
import io.github.battleship4j.notation.table.KnownRules;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Document;
import io.github.battleship4j.notation.text.Entry;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.Words;
import io.github.battleship4j.sheets.Replay;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads a player's or a spectator's view, or a sheet to play on. */
public final class ViewReader {
    /** The value of one of a caller's own keys, with all that follows it on its line, a comment too. */
    record Extra(Line line, String value) {}

    private final Document document;
    private final SavedGame saved;
    private final Line viewLine;
    private final Optional<Player> viewer;

    public ViewReader(String text, KnownRules known) {
        this(text, known, List.of());
    }

    /** Also takes further keys, for a file that holds a view and more. */
    ViewReader(String text, KnownRules known, List<String> extraKeys) {
        document = new Document(
                text,
                RulesReader.KEYS,
                Key.joined(
                        Key.joined(TagLines.keysWith(Key.OF_VIEW), AddedLines.keys(known)),
                        extraKeys.stream().map(Key::plain).collect(Collectors.toList())));
        saved = new SavedGame(document, known);
        Entry view = document.entry(Key.VIEW)
                .orElseThrow(() -> Line.NONE.fault(
                        MISSING,
                        "view.whose",
                        "the text does not say whose view it is; add \"view: 1\" or \"view: 2\""));
        viewLine = view.line();
        viewer = view.read(cursor -> cursor.takeNone() ? Optional.empty() : Optional.of(cursor.player()));
    }

    Optional<Extra> extra(String key) {
        return document.entry(Key.plain(key))
                .map(entry -> new Extra(
                        entry.line(), Words.trimmed(entry.line().text().substring(entry.start()))));
    }

    public PlayerView view() {
        Player player = player();
        Optional<Line> enemyFleet = saved.lineOfFleet(player.opponent());
        PlayerView view = replayed(enemyFleet.isPresent() ? List.of(Player.values()) : List.of(player))
                .viewFor(player);
        if (enemyFleet.isPresent() && !view.isOver()) {
            throw enemyFleet
                    .get()
                    .fault(
                            MALFORMED,
                            "view.enemy-fleet",
                            "a view holds the enemy's fleet only once the game is over; remove this line");
        }
        return TagLines.read(document, view, PlayerView::withTag);
    }

    public GameView spectatorView() {
        if (viewer.isPresent()) {
            throw viewLine.fault(
                    MALFORMED,
                    "view.of-player",
                    "this is a player's view; a spectator's has \"view: none\" and no fleet");
        }
        for (Player owner : Player.values()) {
            saved.lineOfFleet(owner).ifPresent(line -> {
                throw line.fault(MALFORMED, "view.spectator-fleet", "a spectator's view holds no fleet; remove it");
            });
        }
        return TagLines.read(document, replayed(List.of()).spectatorView(), GameView::withTag);
    }

    /** A sheet has no referee, so it never holds the enemy's fleet. */
    public Sheet sheet() {
        Player player = player();
        if (saved.isSolo() && player != saved.first()) {
            throw viewLine.fault(MALFORMED, "view.solo-sheet", "only the shooter of a solo game keeps a sheet");
        }
        if (saved.lineOfFleet(player.opponent()).isPresent()) {
            view();
        }
        Sheet sheet = replayed(List.of(player)).sheetOf(player);
        if (!sheet.view().isReady(player) || !sheet.view().isReady(player.opponent())) {
            throw viewLine.fault(
                    MALFORMED,
                    "view.placing-sheet",
                    "the players are still placing, and a sheet starts once both fleets are whole");
        }
        return sheet;
    }

    private Player player() {
        return viewer.orElseThrow(() -> viewLine.fault(
                MALFORMED,
                "view.of-spectator",
                "this is a spectator's view; a player's says whose it is, and has that player's fleet"));
    }

    private Replay replayed(List<Player> owners) {
        Map<Player, Fleet> fleets = new EnumMap<>(Player.class);
        owners.stream()
                .filter(owner -> !saved.isSolo() || owner != saved.first())
                .forEach(owner -> fleets.put(owner, saved.fleet(owner)));
        Replay start = new Replay(saved.rules(), saved.first(), saved.isSolo(), fleets, this::isReady);
        saved.replay(start, (replay, said) -> {
            replay.play(said).ifPresent(truth -> GivenAnswers.check(said, truth, saved.rules()));
            return replay;
        });
        document.read(
                Key.ROUND,
                cursor -> start.hideFirstMove(cursor.choice(List.of(Key.OPEN)).equals(Key.OPEN)));
        return start;
    }

    private boolean isReady(Player owner) {
        return document.entry(Key.READY, Optional.of(owner))
                .or(() -> document.entry(Key.ENEMY_READY))
                .map(entry -> entry.read(Cursor::yesOrNo))
                .orElse(true);
    }
}
