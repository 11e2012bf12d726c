package io.github.battleship4j.examples.web;

import static io.github.battleship4j.examples.web.Client.SMALL_FLEET;
import static io.github.battleship4j.examples.web.Client.SMALL_RULES;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A real server process is killed without warning and started again. */
@Timeout(600)
class KillTest {
    /** Few, to keep the build quick; -Dload.games=200 is the full load. */
    private static final int GAMES = Integer.getInteger("load.games", 24);

    private static final int ACKNOWLEDGED_BEFORE_THE_KILL = 4 * GAMES;
    private static final int MOST_STEPS = 2000;

    /** Small, to keep the build quick; -Dload.preset=classic plays full games. */
    private static final String RULES = Optional.ofNullable(System.getProperty("load.preset"))
            .map(preset -> "base: " + preset)
            .orElse(SMALL_RULES);

    private final AtomicInteger acknowledged = new AtomicInteger();
    private final AtomicInteger interrupted = new AtomicInteger();
    private final CountDownLatch restarted = new CountDownLatch(1);

    @TempDir
    Path folder;

    private ServerProcess server;

    @BeforeEach
    void prepare() {
        server = new ServerProcess(folder);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void aBotsPendingMoveAndAnOpenInvitationSurviveAndNoSecretIsWrittenDown() throws IOException {
        server.start(60_000);
        Client host = server.client().hostFriend(SMALL_RULES);
        String invitation = host.state().get("invitation").asText();
        Client seat = server.client().hostBot(SMALL_RULES + "after-hit: pass", "hunter");
        JsonNode before = seat.place(SMALL_FLEET);
        if (before.get("yourTurn").asBoolean()) {
            before = seat.fire(1, "A1").ok();
        }

        server.kill();
        server.start(0);

        JsonNode after = seat.stateAfter(before);
        assertThat(after.get("moveCount").asInt())
                .isEqualTo(before.get("moveCount").asInt() + 1);
        assertThat(after.get("yourTurn").asBoolean()).isTrue();
        Client guest = host.invite();
        server.kill();
        try (Stream<Path> files = Files.list(folder.resolve("data"))) {
            for (Path file : files.toList()) {
                assertThat(Files.readString(file, StandardCharsets.ISO_8859_1))
                        .doesNotContain(host.token(), guest.token(), seat.token(), invitation);
            }
        }
        assertThat(server.log()).doesNotContain(host.token(), guest.token(), seat.token(), invitation);
    }

    @Test
    void simultaneousGamesLoseNoAcknowledgedMove() throws Exception {
        server.start(0);
        List<Table> tables = IntStream.range(0, GAMES)
                .parallel()
                .mapToObj(index -> new Table(index % 2 == 0))
                .toList();

        ExecutorService players = Executors.newFixedThreadPool(GAMES);
        try {
            for (Future<Game> game : players.invokeAll(tables)) {
                assertThat(game.get().isOver()).isTrue();
            }
        } finally {
            players.shutdownNow();
        }

        System.out.printf(
                "%d games, %s acknowledged moves, %s games met the dead server%n", GAMES, acknowledged, interrupted);
        assertThat(interrupted).hasPositiveValue();
        assertThat(server.log()).doesNotContain("ERROR");
    }

    /** One game, between two friends or against a bot, played as fast as the server answers. */
    private final class Table implements Callable<Game> {
        private final List<Client> seats = new ArrayList<>();
        private final List<Turns.Turn> played = new ArrayList<>();
        private int movesSeen;

        Table(boolean againstBot) {
            Client visitor = server.client();
            seats.add(againstBot ? visitor.hostBot(RULES, "hunter") : visitor.hostFriend(RULES));
            if (!againstBot) {
                seats.add(seats.get(0).invite());
            }
            seats.forEach(Client::placeAtRandom);
        }

        @Override
        public Game call() throws Exception {
            Client seat = seats.get(0);
            JsonNode state = survive(seat::state);
            for (int step = 0; step < MOST_STEPS && !state.get("phase").asText().equals("FINISHED"); step++) {
                if (state.get("yourTurn").asBoolean()) {
                    state = move(seat, Turns.next(state));
                } else {
                    seat = seats.get((seats.indexOf(seat) + 1) % seats.size());
                    state = look(seat, state);
                }
                movesSeen = state.get("moveCount").asInt();
            }
            Game saved = Notation.parseGame(
                    survive(() -> seats.get(0).get("api/seat/saved")).text());
            for (Turns.Turn turn : played) {
                assertThat(saved.history().get(turn.number() - 1).move().cells())
                        .map(cell -> List.of(cell.column(), cell.row()))
                        .isEqualTo(turn.cells());
            }
            return saved;
        }

        private JsonNode look(Client seat, JsonNode known) throws InterruptedException {
            return survive(() -> seats.size() == 1 ? seat.stateAfter(known) : seat.state());
        }

        private JsonNode move(Client seat, Turns.Turn turn) throws Exception {
            JsonNode state = survive(() -> seat.post("api/seat/move", turn).ok());
            played.add(turn);
            if (acknowledged.incrementAndGet() == ACKNOWLEDGED_BEFORE_THE_KILL) {
                try {
                    server.kill();
                    server.start(0);
                } finally {
                    restarted.countDown();
                }
            }
            return state;
        }

        /** Sends a request again if the kill cut it off, after checking that all that was seen is still there. */
        private <T> T survive(Supplier<T> request) throws InterruptedException {
            try {
                return request.get();
            } catch (UncheckedIOException killed) {
                interrupted.incrementAndGet();
                assertThat(restarted.await(2, TimeUnit.MINUTES))
                        .as(killed.toString())
                        .isTrue();
                assertThat(seats.get(0).state().get("moveCount").asInt()).isGreaterThanOrEqualTo(movesSeen);
                return request.get();
            }
        }
    }
}
