package io.github.battleship4j.bots;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.util.SplitMix64;
import java.util.BitSet;
import java.util.List;

/** The traditional advice: finish a wounded ship, else hunt the largest ship afloat along diagonals. */
final class Hunter implements Aim {
    private static final double OFF_LATTICE = 1;
    private static final double ON_LATTICE = 2;
    private static final double WOUNDED = 3;

    private final Berths berths;
    private final Chart chart;
    private final Grid grid;
    private final double[] scores;

    Hunter(Berths berths, SplitMix64 random) {
        this.berths = berths;
        chart = berths.chart();
        grid = chart.grid();
        scores = new double[grid.size()];
        chart.kinds().stream()
                .filter(kind -> !kind.isMine() && berths.unseen(kind) > 0)
                .findFirst()
                .ifPresent(largest -> hunt(largest, random));
        finishWounded();
    }

    @Override
    public double[] scores(BitSet called) {
        return scores;
    }

    /** Of the lattices that the ship cannot avoid, takes the one with the fewest cells left, and so keeps to it. */
    private void hunt(Kind largest, SplitMix64 random) {
        BitSet room = new BitSet();
        for (Berth berth : berths.all()) {
            if (berth.kind().id() == largest.id() && berth.isUnseen()) {
                for (int deck = 0; deck < berth.size(); deck++) {
                    room.set(berth.cell(deck));
                }
            }
        }
        int spacing = longestRun(largest.shipClass().shape());
        int[] cellsLeft = new int[spacing];
        room.stream().forEach(cell -> cellsLeft[diagonalOf(cell) % spacing]++);
        int lattice = indexOfLeast(cellsLeft, random.below(spacing));
        room.stream().forEach(cell -> scores[cell] = diagonalOf(cell) % spacing == lattice ? ON_LATTICE : OFF_LATTICE);
    }

    private int diagonalOf(int cell) {
        return cell % grid.width() + cell / grid.width();
    }

    private static int indexOfLeast(int[] values, int preferred) {
        int least = preferred;
        for (int index = 0; index < values.length; index++) {
            least = values[index] < values[least] ? index : least;
        }
        return least;
    }

    /** The most decks in an unbroken row or column. */
    private static int longestRun(Shape shape) {
        int longest = 1;
        for (Shape turned : List.of(shape, shape.rotated())) {
            List<Cell> cells = turned.cells();
            int run = 1;
            for (int deck = 1; deck < cells.size(); deck++) {
                Cell last = cells.get(deck - 1);
                run = cells.get(deck).equals(Cell.of(last.column() + 1, last.row())) ? run + 1 : 1;
                longest = Math.max(longest, run);
            }
        }
        return longest;
    }

    /** Prefers the berths with the most hits, and in them a vital deck or one next to a hit. */
    private void finishWounded() {
        for (Berth berth : berths.all()) {
            if (berth.isAfloat() && !berth.isUnseen()) {
                for (int deck = 0; deck < berth.size(); deck++) {
                    double score = WOUNDED + berth.clues().length + promise(berth, deck);
                    scores[berth.cell(deck)] = Math.max(scores[berth.cell(deck)], score);
                }
            }
        }
    }

    private double promise(Berth berth, int deck) {
        boolean besideHit = (deck > 0 && chart.isShot(berth.cell(deck - 1)))
                || (deck + 1 < berth.size() && chart.isShot(berth.cell(deck + 1)));
        return (berth.mustBeHit(deck) ? 0.5 : 0) + (besideHit ? 0.25 : 0);
    }
}
