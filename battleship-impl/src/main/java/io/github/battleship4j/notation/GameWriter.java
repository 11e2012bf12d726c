package io.github.battleship4j.notation;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import java.util.List;
import java.util.Optional;

/** Writes saved games and views. */
public final class GameWriter {
    private final GameState state;
    private final StringBuilder text;

    private GameWriter(GameState state) {
        this.state = state;
        text = new StringBuilder(RulesWriter.write(state.rules()));
        text.append(Key.FIRST.line(state.firstPlayer().number()));
        text.append(state.isSolo() ? Key.SOLO.line("yes") : "");
    }

    public static String write(Game game) {
        GameWriter writer = new GameWriter(game);
        for (Player owner : Player.values()) {
            writer.fleet(owner, game.fleet(owner));
        }
        return writer.withMoves();
    }

    public static String write(PlayerView view) {
        GameWriter writer = new GameWriter(view);
        writer.text.append(Key.VIEW.line(view.player().number()));
        writer.text.append(view.isReady(view.player().opponent()) ? "" : Key.ENEMY_READY.line("no"));
        for (Player owner : Player.values()) {
            Optional<Fleet> known = owner == view.player() ? Optional.of(view.fleet()) : view.enemyFleet();
            known.ifPresent(fleet -> writer.fleet(owner, fleet));
        }
        return writer.withMoves();
    }

    private void fleet(Player owner, Fleet fleet) {
        if (!state.isSolo() || owner != state.firstPlayer()) {
            text.append(new FleetWriter(state.rules(), owner).lines(fleet, state.isReady(owner)));
        }
    }

    private String withMoves() {
        MoveWriter moves = new MoveWriter(state.rules());
        for (MoveResult result : state.history()) {
            text.append(moves.line(result)).append('\n');
            // What is saved must be readable, so the writer keeps the reader's limit.
            if (text.length() > Lines.MAX_LENGTH) {
                throw new RuleViolationException(List.of(Violation.of(
                        Violation.Kind.OUT_OF_RANGE,
                        "the game's text would be longer than " + Lines.MAX_LENGTH + " characters, the limit")));
            }
        }
        return text.toString();
    }
}
