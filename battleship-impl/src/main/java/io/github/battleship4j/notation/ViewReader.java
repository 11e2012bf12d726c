package io.github.battleship4j.notation;

import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.engine.PaperSheet;
import io.github.battleship4j.engine.View;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads one player's view, as a view or as a sheet to play on. */
public final class ViewReader {
    /** The value of one of a caller's own keys, with all that follows it on its line, a comment too. */
    public record Extra(Line line, String value) {}

    private final Document document;
    private final SavedGame saved;
    private final Line viewLine;
    private final Player player;

    public ViewReader(String text) {
        this(text, List.of());
    }

    /** Also takes further keys, for a file that holds a view and more. */
    public ViewReader(String text, List<String> extraKeys) {
        document = new Document(
                text, Key.joined(Key.OF_VIEW, extraKeys.stream().map(Key::plain).collect(Collectors.toList())));
        saved = new SavedGame(document);
        Entry view = document.entry(Key.VIEW)
                .orElseThrow(() -> new NotationException(
                        "", "the text does not say whose view it is; add \"view: 1\" or \"view: 2\""));
        viewLine = view.line();
        player = view.read(SavedGame::player);
    }

    public Optional<Extra> extra(String key) {
        return document.entry(Key.plain(key))
                .map(entry -> new Extra(
                        entry.line(), Words.trimmed(entry.line().text().substring(entry.start()))));
    }

    public PlayerView view() {
        if (saved.isSolo() && player != saved.first()) {
            return saved.game().viewFor(player);
        }
        Optional<Line> enemyFleet = saved.lineOfFleet(player.opponent());
        if (enemyFleet.isPresent()) {
            Game game = saved.game();
            if (!game.isOver()) {
                throw enemyFleet
                        .get()
                        .fault("a view holds the enemy's fleet only once the game is over; remove this line");
            }
            return game.viewFor(player);
        }
        return placingView().orElseGet(() -> replayed().view());
    }

    /** A sheet has no referee, so it never holds the enemy's fleet. */
    public Sheet sheet() {
        if (saved.isSolo() && player != saved.first()) {
            throw viewLine.fault("only the shooter of a solo game keeps a sheet");
        }
        if (saved.lineOfFleet(player.opponent()).isPresent()) {
            view();
        } else if (placingView().isPresent()) {
            throw viewLine.fault("the players are still placing, and a sheet starts once both fleets are whole");
        }
        return replayed();
    }

    private Optional<PlayerView> placingView() {
        if (saved.isSolo()) {
            return Optional.empty();
        }
        boolean enemyReady = document.read(Key.ENEMY_READY, SavedGame::yesOrNo).orElse(true);
        PlayerView view = View.placing(saved.rules(), saved.first(), player, saved.fleet(player), enemyReady);
        if (view.phase() != Phase.PLACING) {
            return Optional.empty();
        }
        return Optional.of(saved.replay(view, (placing, said) -> {
            throw new RuleViolationException(placing.check(said.move()));
        }));
    }

    private Sheet replayed() {
        PaperSheet start = saved.isSolo()
                ? PaperSheet.solo(saved.rules(), player)
                : PaperSheet.start(saved.rules(), saved.first(), player, saved.fleet(player));
        return saved.replay(start, this::after);
    }

    private PaperSheet after(PaperSheet sheet, MoveResult said) {
        if (said.move().player() == player) {
            return sheet.restore(said);
        }
        PaperSheet next = sheet.play(said.move());
        saved.checkAnswers(said, next.view());
        return next;
    }
}
