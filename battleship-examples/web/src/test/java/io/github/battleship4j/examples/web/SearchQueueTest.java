package io.github.battleship4j.examples.web;

import static java.nio.charset.StandardCharsets.US_ASCII;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.examples.web.games.Refusal;
import io.github.battleship4j.examples.web.games.SearchQueue;
import io.javalin.Javalin;
import java.net.InetAddress;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(60)
class SearchQueueTest {
    private final SearchQueue queue = new SearchQueue(1, 1, 1);

    @Test
    void aCheapSearchRunsWhileEveryWorkerIsBusy() {
        String answer = queue.runInTurn(() -> false, pause -> queue.runAtOnce(() -> "cheap"));

        assertThat(answer).isEqualTo("cheap");
    }

    @Test
    void searchesBeyondTheLimitsAreRefusedUntilOneEnds() {
        SearchQueue single = new SearchQueue(1, 1, 0);

        assertThatThrownBy(() -> single.runAtOnce(() -> single.runAtOnce(() -> "second")))
                .hasMessageContaining("busy");
        assertThatThrownBy(() -> single.runInTurn(() -> false, one -> single.runInTurn(() -> false, other -> "second")))
                .hasMessageContaining("busy");
        assertThat(single.<String>runInTurn(() -> false, pause -> single.runAtOnce(() -> "later")))
                .isEqualTo("later");
    }

    @Test
    void aLongSearchLetsAnotherPassAtItsPauses() {
        String passed = queue.runInTurn(() -> false, pause -> {
            CompletableFuture<String> other =
                    CompletableFuture.supplyAsync(() -> queue.runInTurn(() -> false, unused -> "other"));
            while (!other.isDone()) {
                pause.run();
            }
            return other.join();
        });

        assertThat(passed).isEqualTo("other");
    }

    @Test
    void aSearchEndsAtThePauseAfterItsAskerLeft() {
        List<Integer> steps = new ArrayList<>();

        assertThatThrownBy(() -> queue.runInTurn(() -> steps.size() == 2, pause -> {
                    for (int step = 0; step < 10; step++) {
                        steps.add(step);
                        pause.run();
                    }
                    return steps;
                }))
                .isInstanceOf(Refusal.class);
        assertThat(steps).containsExactly(0, 1);
    }

    @Test
    void anAskerHasLeftOnlyOnceItsConnectionIsClosed() throws Exception {
        CompletableFuture<Boolean> atFirst = new CompletableFuture<>();
        CompletableFuture<Boolean> atLast = new CompletableFuture<>();
        Javalin server = Javalin.create(config -> config.routes.get("/", context -> {
                    Asker asker = new Asker(context);
                    atFirst.complete(asker.hasLeft());
                    for (int tries = 0; tries < 3000 && !asker.hasLeft(); tries++) {
                        Thread.sleep(10);
                    }
                    atLast.complete(asker.hasLeft());
                }))
                .start("127.0.0.1", 0);
        try {
            try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
                socket.getOutputStream().write("GET / HTTP/1.1\r\nHost: localhost\r\n\r\n".getBytes(US_ASCII));
                assertThat(atFirst.get()).isFalse();
            }
            assertThat(atLast.get()).isTrue();
        } finally {
            server.stop();
        }
    }
}
