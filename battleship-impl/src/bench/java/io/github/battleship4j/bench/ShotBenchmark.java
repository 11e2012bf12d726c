package io.github.battleship4j.bench;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time of one shot with its answer read, over whole games: too many for a processor to learn their branches. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
@OperationsPerInvocation(ShotBenchmark.SHOTS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(
        value = 2,
        jvmArgs = {"-Xms1g", "-Xmx1g", "-XX:+AlwaysPreTouch"})
public class ShotBenchmark {
    static final int SHOTS = 150_000;

    /** About 800 classic games. */
    @State(Scope.Thread)
    public static class Classic {
        Game[] games;
        ArrayEngine[] engines;
        Cell[] tape;

        @Setup
        public void prepare() {
            List<Playout> playouts = Playout.of(RuleSet.classic(), 32, 32);
            games = Playout.starts(playouts);
            tape = Playout.tape(playouts, SHOTS);
            Map<Game, ArrayEngine> shared = new HashMap<>();
            engines = Arrays.stream(games)
                    .map(start -> shared.computeIfAbsent(
                            start, game -> new ArrayEngine(game.fleet(Player.FIRST), game.fleet(Player.SECOND))))
                    .toArray(ArrayEngine[]::new);
            if (sinkings(engines, tape, false) != Playout.sinkings(games, tape)) {
                throw new IllegalStateException("the baseline and the library disagree");
            }
        }
    }

    /** Games on 100×100 with fifty classic fleets a side. */
    @State(Scope.Thread)
    public static class Large {
        Game[] games;
        Cell[] tape;

        @Setup
        public void prepare() {
            List<Playout> playouts = Playout.of(largeRules(), 2, 4);
            games = Playout.starts(playouts);
            tape = Playout.tape(playouts, SHOTS);
        }
    }

    /** The first and the last thousand shots of a game on 100×100, which has about 20,000. */
    @State(Scope.Thread)
    public static class Stretches {
        private static final int LENGTH = 1000;

        Game[] openings;
        Game[] endings;
        Cell[] openingTape;
        Cell[] endingTape;

        @Setup
        public void prepare() {
            List<Playout> early = new ArrayList<>();
            List<Playout> late = new ArrayList<>();
            for (Playout whole : Playout.of(largeRules(), 2, SHOTS / LENGTH / 2)) {
                int length = whole.shots().size();
                early.add(new Playout(whole.start(), whole.shots().subList(0, LENGTH)));
                late.add(new Playout(whole.after(length - LENGTH), whole.shots().subList(length - LENGTH, length)));
            }
            openings = Playout.starts(early);
            endings = Playout.starts(late);
            openingTape = Playout.tape(early, SHOTS);
            endingTape = Playout.tape(late, SHOTS);
        }
    }

    private static RuleSet largeRules() {
        return RuleSet.classic()
                .withBoard(100, 100)
                .withShips(RuleSet.classic().side(Player.FIRST).ships().stream()
                        .map(ships -> ships.withCount(ships.count() * 50))
                        .toArray(ShipClass[]::new));
    }

    @Benchmark
    public int classic(Classic games) {
        return Playout.sinkings(games.games, games.tape);
    }

    @Benchmark
    public int classicByPlay(Classic games) {
        int sinkings = 0;
        int at = 0;
        for (int played = 0; at < games.tape.length; played++, at++) {
            Game game = games.games[played];
            for (; games.tape[at] != null; at++) {
                game = game.play(Move.fire(game.turn(), games.tape[at]));
                sinkings += game.lastShot().orElseThrow().outcome() == Outcome.SUNK ? 1 : 0;
            }
        }
        return sinkings;
    }

    @Benchmark
    public int baselineInPlace(Classic games) {
        return sinkings(games.engines, games.tape, false);
    }

    @Benchmark
    public int baselineCopying(Classic games) {
        return sinkings(games.engines, games.tape, true);
    }

    @Benchmark
    public int large(Large games) {
        return Playout.sinkings(games.games, games.tape);
    }

    @Benchmark
    @Fork(jvmArgs = {"-Xms3g", "-Xmx3g", "-XX:+AlwaysPreTouch"})
    public int largeEarly(Stretches games) {
        return Playout.sinkings(games.openings, games.openingTape);
    }

    @Benchmark
    @Fork(jvmArgs = {"-Xms3g", "-Xmx3g", "-XX:+AlwaysPreTouch"})
    public int largeLate(Stretches games) {
        return Playout.sinkings(games.endings, games.endingTape);
    }

    private static int sinkings(ArrayEngine[] starts, Cell[] tape, boolean copyBeforeEachShot) {
        int sinkings = 0;
        int at = 0;
        for (int played = 0; at < tape.length; played++, at++) {
            ArrayEngine engine = starts[played].copy();
            for (; tape[at] != null; at++) {
                engine = copyBeforeEachShot ? engine.copy() : engine;
                sinkings += engine.fire(engine.turn(), tape[at].column(), tape[at].row()) == ArrayEngine.SUNK ? 1 : 0;
            }
        }
        return sinkings;
    }
}
