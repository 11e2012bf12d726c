package io.github.battleship4j.examples.cli.files;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.battleship4j.Notation;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.examples.cli.io.Errors;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.ViewFile;
import io.github.battleship4j.examples.cli.options.Subcommand;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The {@code view} command. */
@Command(name = "view", description = "Print what a player, or a spectator, knows of a saved game.")
public final class ViewCommand extends Subcommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A saved game or a view.")
    Path file = Path.of("");

    @Option(
            names = "--player",
            paramLabel = "1|2|none",
            required = true,
            description = "Whose view; none for a spectator's.")
    String player = "";

    @Option(names = "--json", description = "Print it as JSON, for a client to draw.")
    boolean json;

    @Override
    public Integer call() throws JsonProcessingException {
        GameView view = switch (player.toLowerCase(Locale.ROOT)) {
            case "1" -> ViewFile.read(file, Player.FIRST, terminal.plugged());
            case "2" -> ViewFile.read(file, Player.SECOND, terminal.plugged());
            case "none" -> ViewFile.readForSpectator(file, terminal.plugged());
            default -> throw Failure.usage("usage.viewer", player);
        };
        terminal.out()
                .print(json ? new ObjectMapper().writeValueAsString(PlainData.of(view)) + "\n" : Notation.format(view));
        return Errors.DONE;
    }
}
