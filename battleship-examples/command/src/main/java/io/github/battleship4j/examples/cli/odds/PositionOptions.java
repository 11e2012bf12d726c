package io.github.battleship4j.examples.cli.odds;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.io.ViewFile;
import io.github.battleship4j.examples.cli.options.RulesOption;
import io.github.battleship4j.examples.cli.options.SideOption;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that tell {@code count} and {@code heat} which board to look at: an empty one, or one in a game. */
final class PositionOptions {
    @Mixin
    RulesOption rules = new RulesOption();

    @Mixin
    SideOption side = new SideOption();

    @Option(names = "--game", paramLabel = "FILE", description = "A saved game or a player's view. Needs --player.")
    @Nullable
    Path game;

    @Option(
            names = "--player",
            paramLabel = "P",
            description = "1 or 2: use only what this player knows of the enemy's board.")
    @Nullable
    Player player;

    /** {@return the largest budget whose tables the heap holds} Any work above the default may use a heap of 1 GiB. */
    static long work() {
        // Some collectors report a little less than they were given.
        boolean hasRoom = Runtime.getRuntime().maxMemory() > 900L << 20;
        return hasRoom ? Analysis.DEFAULT_WORK / 3 * 4 : Analysis.DEFAULT_WORK;
    }

    /** {@return what the player knows, or nothing if the board is an empty one} */
    Optional<PlayerView> view(Terminal terminal) {
        if (game == null && player == null) {
            return Optional.empty();
        }
        if (game == null || player == null) {
            throw Failure.usage("usage.game-and-player");
        }
        if (side.owner == player) {
            throw Failure.usage("usage.side");
        }
        PlayerView view = ViewFile.read(game, player, terminal.plugged());
        rules.requireSameAs(view.rules(), game, terminal);
        return Optional.of(view);
    }
}
