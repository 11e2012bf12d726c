package io.github.battleship4j.bench;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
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

/** The time to draw one uniform fleet, each from a new seed. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 1)
@Fork(1)
public class FleetBenchmark {
    private final StartOverSampler baseline = new StartOverSampler();
    private final FleetSource classic = sourceOf("classic");
    private final FleetSource german = sourceOf("german");
    private final FleetSource large = sourceOf("large");
    private long seed;

    private static FleetSource sourceOf(String preset) {
        return Battleship.fleets(RuleSet.preset(preset), Player.FIRST, FleetStyle.UNIFORM);
    }

    @Benchmark
    public Fleet classicByStartingOver() {
        return baseline.draw(seed++);
    }

    @Benchmark
    public Fleet classicInBulk() {
        return classic.draw(seed++);
    }

    /** With the preparation each time. */
    @Benchmark
    public Fleet classicAlone() {
        return Battleship.randomFleet(RuleSet.classic(), Player.FIRST, seed++);
    }

    @Benchmark
    public Fleet germanInBulk() {
        return german.draw(seed++);
    }

    @Benchmark
    public Fleet largeInBulk() {
        return large.draw(seed++);
    }
}
