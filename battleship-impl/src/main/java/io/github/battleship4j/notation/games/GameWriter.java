package io.github.battleship4j.notation.games;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.notation.fleets.FleetWriter;
import io.github.battleship4j.notation.moves.MoveWriter;
import io.github.battleship4j.notation.rules.RulesWriter;
import io.github.battleship4j.notation.text.Format;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Lines;
import io.github.battleship4j.notation.text.Names;
import io.github.battleship4j.notation.text.Words;
import io.github.battleship4j.rules.Rounds;
import io.github.battleship4j.views.History;
import io.github.battleship4j.views.KnownFleets;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/** Writes saved games and views. */
public final class GameWriter {
    private final GameState state;
    private final StringBuilder text;

    private GameWriter(GameState state) {
        this.state = state;
        text = new StringBuilder(TagLines.write(state.tags())).append(RulesWriter.lines(state.rules()));
        text.append(Key.FIRST.line(state.firstPlayer().number()));
        text.append(Rounds.hidesAMove(History.standingOf(state)) ? Key.ROUND.line(Key.OPEN) : "");
        text.append(state.isSolo() ? Key.SOLO.line("yes") : "");
    }

    public static String write(Game game) {
        GameWriter writer = new GameWriter(game);
        for (Player owner : Player.values()) {
            writer.fleet(owner, game.fleet(owner));
        }
        return writer.whole("");
    }

    public static String write(GameView view) {
        if (view instanceof PlayerView ofPlayer) {
            return write(ofPlayer, "");
        }
        GameWriter writer = new GameWriter(view);
        writer.text.append(Key.VIEW.line(Words.NONE));
        for (Player player : Player.values()) {
            writer.text.append(view.isReady(player) ? "" : Key.READY.line(Optional.of(player), "no"));
        }
        return writer.whole("");
    }

    /** With further lines before the end. */
    public static String write(PlayerView view, String lastLines) {
        GameWriter writer = new GameWriter(view);
        writer.text.append(Key.VIEW.line(view.player().number()));
        writer.text.append(view.isReady(view.player().opponent()) ? "" : Key.ENEMY_READY.line("no"));
        for (Player owner : Player.values()) {
            KnownFleets.of(view, owner).ifPresent(fleet -> writer.fleet(owner, fleet));
        }
        return writer.whole(lastLines);
    }

    private void fleet(Player owner, Fleet fleet) {
        if (!state.isSolo() || owner != state.firstPlayer()) {
            text.append(new FleetWriter(state.rules(), owner, Names.Quoting.ALL).lines(fleet, state.isReady(owner)));
        }
    }

    private String whole(String lastLines) {
        MoveWriter moves = new MoveWriter(state.rules(), Names.Quoting.ALL);
        Iterator<Move> withSecrets = History.withAutomaticMoves(state).iterator();
        for (MoveResult result : state.history()) {
            requireReadable(
                    text.append(moves.line(result.withMove(withSecrets.next()))).append('\n'));
        }
        return requireReadable(Format.whole(text.append(lastLines))).toString();
    }

    /** What is saved must be readable, so the writer keeps the reader's limit. */
    private static CharSequence requireReadable(CharSequence text) {
        if (text.length() > Lines.MAX_LENGTH) {
            throw new RuleViolationException(List.of(Violation.of(
                    Violation.Kind.OUT_OF_RANGE,
                    Message.of(
                            "game.too-long",
                            "the game's text would be longer than {most} characters, the limit",
                            Lines.MAX_LENGTH))));
        }
        return text;
    }
}
