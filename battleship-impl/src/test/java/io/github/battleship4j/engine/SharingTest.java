package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.testing.Script;
import io.github.battleship4j.testing.Size;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;

class SharingTest {
    private static final int THREADS = 4;

    @Test
    void threadsThatShareAGameItsViewAndItsRulesGetWhatOneThreadGets() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(THREADS);
        try {
            for (long seed = 0; seed < 20; seed++) {
                Script script = Script.random(Size.SMALL, seed);
                List<Object> alone = work(script).call();
                Callable<List<Object>> shared = work(script);
                CyclicBarrier start = new CyclicBarrier(THREADS);
                Callable<List<Object>> racing = () -> {
                    start.await();
                    return shared.call();
                };
                for (Future<List<Object>> result : threads.invokeAll(Collections.nCopies(THREADS, racing))) {
                    assertThat(result.get()).isEqualTo(alone);
                }
            }
        } finally {
            threads.shutdownNow();
        }
    }

    /** Every call works on one game and one view, whose grids nobody has drawn yet. */
    private static Callable<List<Object>> work(Script script) {
        int half = script.moves().size() / 2;
        Game halfway = script.games().get(half);
        PlayerView view = halfway.viewFor(FIRST);
        return () -> {
            Snapshot seen = Snapshot.of(view);
            Game game = halfway;
            for (Move move : script.moves().subList(half, script.moves().size())) {
                game = game.play(move);
            }
            return List.of(
                    seen,
                    view.history(),
                    game,
                    Snapshot.ofBothPlayers(game),
                    script.scenario().start());
        };
    }
}
