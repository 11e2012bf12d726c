package io.github.battleship4j.examples.moves;

import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.examples.language.Language;
import java.util.Optional;

/** The tags in which a saved game names its players. */
public final class PlayerNames {
    private PlayerNames() {}

    public static Game with(Game game, Player player, String name) {
        return game.withTag(tagOf(player), name);
    }

    public static Optional<String> of(Game game, Player player) {
        return Optional.ofNullable(game.tags().get(tagOf(player)));
    }

    /** {@return the name, or such as "Player 1"} */
    public static String of(Game game, Player player, Language language) {
        return of(game, player).orElseGet(() -> language.text("player.numbered", player.number()));
    }

    private static String tagOf(Player player) {
        return "player " + player.number();
    }
}
