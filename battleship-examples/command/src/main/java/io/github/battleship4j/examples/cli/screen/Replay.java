package io.github.battleship4j.examples.cli.screen;

import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.examples.cli.io.Columns;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.moves.Actions;
import io.github.battleship4j.examples.moves.PlayerNames;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A game move by move, for people to watch. Its players go by their tags, if it has them. */
public record Replay(Game game, Language language) {
    private String nameOf(Player player) {
        return PlayerNames.of(game, player, language);
    }

    /** {@return the game before its first move, and after each} An automatic move comes with its cause. */
    public List<Game> positions() {
        List<Game> positions = new ArrayList<>(List.of(game));
        for (Game then = game; then.moveCount() > 0; ) {
            then = then.undo();
            positions.add(then);
        }
        Collections.reverse(positions);
        return positions;
    }

    /** {@return a line for each move, with its number, its player and its answers} */
    public List<String> moves() {
        MoveText text = new MoveText(game.rules(), language);
        Map<Player, List<MoveResult>> known = new EnumMap<>(Player.class);
        List<String> lines = new ArrayList<>();
        for (MoveResult heard : game.history()) {
            Player player = heard.move().player();
            // Only its player's view has the cells of a secret move.
            List<MoveResult> own = known.computeIfAbsent(player, mover -> Actions.historyOf(game.viewFor(mover)));
            lines.add((lines.size() + 1) + ". " + nameOf(player) + ": "
                    + text.of(lines.size() < own.size() ? own.get(lines.size()) : heard));
        }
        return lines;
    }

    public String result() {
        if (!game.isOver()) {
            return language.text("replay.next", nameOf(game.turn()));
        }
        return game.winner()
                .map(winner -> language.text("replay.won", nameOf(winner)))
                .orElseGet(() -> language.text("replay.drawn"));
    }

    /** {@return a caption of the library's pictures, with a name over each board} */
    public String caption(Message message) {
        return Stream.of(Player.values())
                .filter(player ->
                        message.key().equals("picture.player") && message.text().endsWith(" " + player.number()))
                .findFirst()
                .map(player -> Columns.cut(
                        nameOf(player), Math.max(12, 2 * game.rules().width())))
                .orElseGet(() -> language.say(message));
    }
}
