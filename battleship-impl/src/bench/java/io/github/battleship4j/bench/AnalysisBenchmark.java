package io.github.battleship4j.bench;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameSampler;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import java.math.BigInteger;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The time for one analysis in a warm JVM. Only the sampler is kept from one call to the next. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class AnalysisBenchmark {
    private final RuleSet classic = RuleSet.classic();
    private final RuleSet miltonBradley = RuleSet.preset("milton-bradley");
    private final PlayerView midGame = afterShots(classic, 15);
    private final GameSampler sampler = Analysis.sampler(midGame);
    private long seed;

    private static PlayerView afterShots(RuleSet rules, int shots) {
        Game game = Battleship.newSoloGame(rules, Player.FIRST, Battleship.randomFleet(rules, Player.SECOND, 1));
        while (game.moveCount() < shots) {
            game = game.play(Bots.hunter().choose(game.viewFor(Player.FIRST), game.moveCount()));
        }
        return game.viewFor(Player.FIRST);
    }

    @Benchmark
    public Odds classicOdds() {
        return Analysis.odds(classic, Player.FIRST);
    }

    @Benchmark
    public Odds classicOddsAfter15Shots() {
        return Analysis.odds(midGame);
    }

    @Benchmark
    public Game classicSampleGameAfter15Shots() {
        return Analysis.sampleGame(midGame, seed++);
    }

    @Benchmark
    public Game classicDrawAfter15Shots() {
        return sampler.draw(seed++);
    }

    @Benchmark
    public Odds miltonBradleyOdds() {
        return Analysis.odds(miltonBradley, Player.FIRST);
    }

    @Benchmark
    public BigInteger miltonBradleyCount() {
        return Analysis.count(miltonBradley, Player.FIRST);
    }
}
