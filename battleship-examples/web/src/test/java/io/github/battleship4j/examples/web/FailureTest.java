package io.github.battleship4j.examples.web;

import static io.github.battleship4j.examples.web.Client.SMALL_RULES;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.web.games.BotRunner;
import io.github.battleship4j.examples.web.games.ServerLimits;
import io.github.battleship4j.examples.web.store.Match;
import io.javalin.Javalin;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What goes wrong inside the server is logged, and an orderly stop is no failure. */
@Timeout(120)
class FailureTest {
    @Test
    void anErrorInARequestIsLoggedWhetherOrNotTheRequestWaited() {
        Runnable overflow = () -> {
            throw new StackOverflowError("as if too deep");
        };
        Javalin javalin = Javalin.create(config -> {
                    config.routes.get("/now", context -> overflow.run());
                    config.routes.get("/later", context -> context.future(() -> CompletableFuture.runAsync(overflow)));
                    ErrorResponses.addTo(config);
                })
                .start("127.0.0.1", 0);
        try {
            Client client = new Client(() -> "http://127.0.0.1:" + javalin.port() + "/", "");
            for (String path : List.of("now", "later")) {
                assertThat(Servers.logOf(
                                () -> assertThat(client.get(path).status()).isEqualTo(500)))
                        .contains("as if too deep");
            }
        } finally {
            javalin.stop();
        }
    }

    @Test
    void anErrorInABotsMoveIsLoggedAndTheMoveTriedAgain() {
        RuleSet rules = RuleSet.classic();
        Game game = Battleship.newGame(rules, Match.GUEST)
                .place(Match.HOST, Battleship.randomFleet(rules, Match.HOST, 1))
                .place(Match.GUEST, Battleship.randomFleet(rules, Match.GUEST, 2));
        Match match = new Match(
                1, 1, game, Optional.of(new Match.BotSeat("random", 3, Optional.empty())), Match.Vacancy.NONE, false);
        Semaphore tries = new Semaphore(0);
        LongConsumer failing = id -> {
            tries.release();
            throw new StackOverflowError("as if too deep");
        };

        String log = Servers.logOf(() -> {
            try (BotRunner bots = new BotRunner(failing, id -> match, Duration.ZERO, 1)) {
                // With one try more than there are threads, some thread has finished with a failure.
                while (!tries.tryAcquire(ServerLimits.WORKERS + 1)) {
                    bots.wake(match);
                }
            }
        });

        assertThat(log).contains("The bot of game 1 could not move", "as if too deep");
    }

    @Test
    void anOrderlyStopAnswersThoseWhoWait(@TempDir Path data) throws IOException {
        CompletableFuture<Client.Reply> waiting;
        try (WebServer server = Servers.start(data)) {
            Client host = Client.of(server).hostFriend(SMALL_RULES);
            waiting = Client.send(host.request("api/seat?after=1"));
            IntStream.range(0, 20).forEach(meanwhile -> host.state());
        }
        // 503 if it came too late to wait.
        assertThat(waiting.join().status()).isIn(200, 503);
    }

    @Test
    void aTemporaryFolderThatCannotHoldSqliteIsNamed(@TempDir Path folder) throws IOException {
        Path notAFolder = Files.writeString(folder.resolve("temp"), "");
        try (ServerProcess server = new ServerProcess(folder)) {
            assertThat(server.launch(0, List.of("-Dorg.sqlite.tmpdir=" + notAFolder)))
                    .isNull();
            assertThat(server.log())
                    .contains("temporary folder " + notAFolder, "noexec")
                    .doesNotContain("games.db");
        }
    }
}
