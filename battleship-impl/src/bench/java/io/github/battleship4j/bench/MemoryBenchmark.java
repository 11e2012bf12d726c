package io.github.battleship4j.bench;

import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.RuleSet;
import java.util.List;
import org.openjdk.jmh.annotations.AuxCounters;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The heap that a finished classic game keeps, with its own fleets and its history. Read the counters, not the time. */
@BenchmarkMode(Mode.SingleShotTime)
@Warmup(iterations = 1)
@Measurement(iterations = 1)
@Fork(
        value = 1,
        jvmArgs = {"-Xmx1g", "-XX:+UseSerialGC", "-XX:MarkSweepDeadRatio=0", "-XX:-UseTLAB"})
public class MemoryBenchmark {
    private static final int GAMES = 4000;

    @State(Scope.Thread)
    @AuxCounters(AuxCounters.Type.EVENTS)
    public static class PerGame {
        public long bytes;
        public long moves;
    }

    @Benchmark
    public void finishedClassicGame(PerGame perGame) {
        long before = usedHeap();
        List<Game> games = finishedGames();
        perGame.bytes = (usedHeap() - before) / GAMES;
        perGame.moves = games.stream().mapToLong(Game::moveCount).sum() / GAMES;
    }

    private static List<Game> finishedGames() {
        return Playout.of(RuleSet.classic(), GAMES, 1).stream()
                .map(playout -> playout.after(playout.shots().size()))
                .toList();
    }

    private static long usedHeap() {
        System.gc();
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
