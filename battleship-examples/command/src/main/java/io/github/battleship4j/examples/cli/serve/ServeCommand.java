package io.github.battleship4j.examples.cli.serve;

import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.options.Subcommand;
import io.github.battleship4j.examples.web.Settings;
import io.github.battleship4j.examples.web.WebServer;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code battleship serve}: runs the web game until the process is stopped. */
@Command(name = "serve", description = "Serve the web game.", sortOptions = false, showDefaultValues = true)
public final class ServeCommand extends Subcommand implements Callable<Integer> {
    private static final int HIGHEST_PORT = 65_535;
    private static final int LONGEST_BOT_PAUSE = 60_000;

    @Option(names = "--port", paramLabel = "N", description = "The port; 0 takes any free one.")
    private int port = 8080;

    @Option(names = "--data", paramLabel = "DIR", description = "The folder that keeps the games.")
    private Path data = Path.of("battleship-data");

    @Option(names = "--host", paramLabel = "ADDRESS", description = "The address to listen on; 0.0.0.0 is all.")
    private String host = "127.0.0.1";

    @Option(names = "--max-games", paramLabel = "N", description = "The most games to keep.")
    private int maxGames = 10_000;

    @Option(names = "--bot-pause", paramLabel = "MS", description = "How long a bot waits before each move.")
    private int botPause = 800;

    @Override
    public Integer call() throws IOException, InterruptedException {
        requireRange("--port", port, 0, HIGHEST_PORT);
        requireRange("--max-games", maxGames, 1, Integer.MAX_VALUE);
        requireRange("--bot-pause", botPause, 0, LONGEST_BOT_PAUSE);
        Settings settings = new Settings(host, port, data, maxGames, Duration.ofMillis(botPause), terminal.plugged());
        try (WebServer server = WebServer.start(settings)) {
            Runtime.getRuntime().addShutdownHook(new Thread(server::close));
            terminal.out().println("Battleship is at " + server.address());
            terminal.out().flush();
            server.awaitStop();
            return 0;
        }
    }

    private static void requireRange(String option, int value, int least, int most) {
        if (value < least || value > most) {
            throw Failure.usage("usage.range", option, least, most, value);
        }
    }
}
