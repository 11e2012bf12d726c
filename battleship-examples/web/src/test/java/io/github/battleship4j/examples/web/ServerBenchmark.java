package io.github.battleship4j.examples.web;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The figures of docs/performance.md, against a server process with the JVM's usual settings. It prints, and judges no time. */
@Timeout(900)
class ServerBenchmark {
    private static final int GAMES_AT_ONCE = 100;
    private static final int LONG_GAMES = 3;
    private static final int LONG_GAME_MOVES = 3_000;
    private static final int MOVES_COMPARED = 50;

    @TempDir
    Path folder;

    private ServerProcess server;

    @BeforeEach
    void start() throws IOException {
        server = new ServerProcess(folder);
        server.start(0, List.of("-Xmx256m"));
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void manyGamesAtOnce() throws Exception {
        ExecutorService players = Executors.newFixedThreadPool(GAMES_AT_ONCE);
        try {
            for (String round : List.of("warm-up", "measured")) {
                List<Callable<List<Double>>> games = Stream.generate(() -> playerOf("base: classic", Integer.MAX_VALUE))
                        .limit(GAMES_AT_ONCE)
                        .toList();
                long start = System.nanoTime();
                List<Double> times = new ArrayList<>();
                for (Future<List<Double>> game : players.invokeAll(games)) {
                    times.addAll(game.get());
                }
                double seconds = (System.nanoTime() - start) / 1e9;
                System.out.printf(
                        "%s: %d moves, %.0f a second, median %.0f ms%n",
                        round, times.size(), times.size() / seconds, median(times));
            }
        } finally {
            players.shutdownNow();
        }
    }

    @Test
    void aLateMoveAgainstAnEarlyOne() throws Exception {
        String rules = "base: classic\nboard: 50x50";
        playerOf(rules, LONG_GAME_MOVES).call();
        List<Double> early = new ArrayList<>();
        List<Double> late = new ArrayList<>();
        for (int games = 0; games < LONG_GAMES; ) {
            List<Double> times = playerOf(rules, LONG_GAME_MOVES).call();
            if (times.size() == LONG_GAME_MOVES) {
                games++;
                early.addAll(times.subList(0, MOVES_COMPARED));
                late.addAll(times.subList(LONG_GAME_MOVES - MOVES_COMPARED, LONG_GAME_MOVES));
            }
        }
        System.out.printf(
                "first moves %.2f ms, last moves %.2f ms, ratio %.2f%n",
                median(early), median(late), median(late) / median(early));
    }

    /** Sets up a game between friends. The result plays it in reading order, and gives each move's milliseconds. */
    private Callable<List<Double>> playerOf(String rules, int mostMoves) {
        Client host = server.client().hostFriend(rules);
        List<Client> seats = List.of(host, host.invite());
        seats.forEach(Client::placeAtRandom);
        List<JsonNode> states =
                new ArrayList<>(seats.stream().map(Client::state).toList());
        return () -> {
            List<Double> times = new ArrayList<>();
            int mover = states.get(0).get("yourTurn").asBoolean() ? 0 : 1;
            while (times.size() < mostMoves && !states.get(mover).has("ending")) {
                Turns.Turn turn = new Turns.Turn(
                        times.size() + 1, Turns.next(states.get(mover)).cells());
                long start = System.nanoTime();
                Client.Reply reply = seats.get(mover).post("api/seat/move", turn);
                times.add((System.nanoTime() - start) / 1e6);
                JsonNode state = reply.ok();
                states.set(mover, state);
                mover = state.get("yourTurn").asBoolean() || state.has("ending") ? mover : 1 - mover;
            }
            return times;
        };
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().skip(values.size() / 2).findFirst().orElseThrow();
    }
}
