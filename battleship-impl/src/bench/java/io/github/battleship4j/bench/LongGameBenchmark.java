package io.github.battleship4j.bench;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Whole games on 128×128 in a small heap. The longest without a wasted shot has 32,767 moves. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 2, time = 1)
@Measurement(iterations = 2, time = 1)
@Fork(value = 1, jvmArgs = "-Xmx256m")
public class LongGameBenchmark {
    private static final int WITHOUT_WASTE = 32_767;

    @Param({"3277", "32767", "200000"})
    public int moves;

    private String text;
    private Game game;
    private Game twin;

    /** Both players shoot in reading order at a ship in the last cell, and in a longer game start over before it. */
    @Setup
    public void play() {
        RuleSet rules = RuleSet.classic().withBoard(128, 128).withShips(1).withRepeatedShot(RepeatedShot.WASTED);
        Fleet fleet = Fleet.of(Ship.of(Cell.of(127, 127)));
        game = Battleship.newGame(rules, Player.FIRST)
                .place(Player.FIRST, fleet)
                .place(Player.SECOND, fleet);
        List<Cell> cells = game.targets();
        int round = moves > WITHOUT_WASTE ? cells.size() - 1 : cells.size();
        while (game.moveCount() < moves) {
            game = game.fire(game.turn(), cells.get(game.moveCount() / 2 % round));
        }
        text = Notation.format(game);
        twin = Notation.parseGame(text);
    }

    @Benchmark
    public String save() {
        return Notation.format(game);
    }

    @Benchmark
    public Game replay() {
        return Notation.parseGame(text);
    }

    @Benchmark
    public boolean compareAndHash() {
        return game.equals(twin) && game.hashCode() == twin.hashCode();
    }

    @Benchmark
    public Game undoAll() {
        Game undone = game;
        while (undone.moveCount() > 0) {
            undone = undone.undo();
        }
        return undone;
    }
}
