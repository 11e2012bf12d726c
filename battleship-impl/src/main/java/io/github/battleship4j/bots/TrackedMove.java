package io.github.battleship4j.bots;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.inference.CellIndex;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.Tracker;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.views.History;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** The attack on ships that move: an ability if one is worth its turn, and else the likeliest cells by the {@link Tracker}. */
final class TrackedMove {
    /** Less is what the tracker leaves to a cell that it has ruled out. */
    private static final double NEGLIGIBLE = 1e-6;
    /** Near chances are drawn by lot, so that a ship cannot learn where it is safe. */
    private static final double NOISE = 0.02;

    private TrackedMove() {}

    static Move choose(PlayerView view, List<Ability> abilities, SplitMix64 random) {
        Evidence evidence = Evidence.of(view);
        CellIndex board = evidence.board();
        double[] chances =
                Tracker.chances(History.standingOf(view), view.player().opponent());
        BitSet open = new BitSet();
        IntStream.range(0, chances.length)
                .filter(cell -> chances[cell] > NEGLIGIBLE)
                .forEach(open::set);
        return new AbilityChoice(view, evidence, chances, open, cell -> true)
                .best(abilities, random)
                .orElseGet(() -> {
                    double[] scores = new double[chances.length];
                    Arrays.setAll(
                            scores,
                            cell -> evidence.isDefended(cell) ? 0 : chances[cell] * (1 + NOISE * random.nextDouble()));
                    List<Cell> targets = new ArrayList<>(view.targets());
                    targets.sort(Comparator.comparingDouble(cell -> -scores[board.index(cell)]));
                    return Move.fire(view.player(), targets.subList(0, view.shotsThisTurn()));
                });
    }
}
