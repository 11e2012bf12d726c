package io.github.battleship4j.bots;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.ShipType;
import io.github.battleship4j.util.SplitMix64;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/** The traditional advice: finish a wounded ship, else hunt the largest ship afloat along diagonals. */
final class Hunter implements CellScorer {
    private static final double OFF_LATTICE = 1;
    private static final double ON_LATTICE = 2;
    private static final double WOUNDED = 3;

    private final FleetProblem problem;
    private final Candidates candidates;
    private final double[] scores;

    private Hunter(FleetProblem problem) {
        this.problem = problem;
        candidates = problem.candidates();
        scores = new double[problem.board().size()];
    }

    Hunter(FleetProblem problem, double[] prior, SplitMix64 random) {
        this(problem);
        IntStream.range(0, candidates.count())
                .filter(id -> candidates.isUnseen(id) && candidates.isAfloat(id))
                .findFirst()
                .ifPresent(id -> hunt(candidates.stencil(id).type(), prior, random));
        finishWounded();
    }

    /** The scores for finishing wounded ships alone, which are above 1. */
    static double[] finishing(FleetProblem problem) {
        Hunter hunter = new Hunter(problem);
        hunter.finishWounded();
        return hunter.scores;
    }

    @Override
    public double[] scores(BitSet called) {
        return scores;
    }

    /** Of the lattices that the ship cannot avoid, takes the one with the fewest cells left, and so keeps to it. */
    private void hunt(ShipType largest, double[] prior, SplitMix64 random) {
        BitSet room = new BitSet();
        for (int id = candidates.firstOf(largest.id()); id < candidates.firstOf(largest.id() + 1); id++) {
            for (int deck = 0; deck < candidates.size(id) && candidates.isUnseen(id); deck++) {
                int cell = candidates.cell(id, deck);
                room.set(cell);
                scores[cell] = Math.max(scores[cell], prior[id] / (1 + prior[id]));
            }
        }
        int spacing = spacingFor(largest);
        int[] cellsLeft = new int[spacing];
        room.stream().forEach(cell -> cellsLeft[diagonalOf(cell) % spacing]++);
        int lattice = indexOfLeast(cellsLeft, random.below(spacing));
        room.stream().forEach(cell -> scores[cell] *= diagonalOf(cell) % spacing == lattice ? ON_LATTICE : OFF_LATTICE);
    }

    private int diagonalOf(int cell) {
        int row = problem.board().row(cell);
        return problem.board().column(cell) + (isOnHexagons() ? 2 * row - row / 2 : row);
    }

    private boolean isOnHexagons() {
        return problem.rules().board().kind() == Board.Kind.HEX;
    }

    /** A step in one of the three directions of hexagons passes two diagonals, so only an odd spacing catches a ship there. */
    private int spacingFor(ShipType type) {
        if (isOnHexagons()) {
            boolean isStraight = type.classes().get(0).shape().isStraight()
                    && problem.rules().shipsLie() != ShipsLie.BENT;
            return isStraight ? (type.size() - 1) | 1 : 1;
        }
        return type.orientations().stream().mapToInt(Hunter::longestRun).min().orElseThrow();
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

    /** Prefers the candidates with the most hits, and in them a vital deck or one next to a hit. */
    private void finishWounded() {
        for (int id = 0; id < candidates.count(); id++) {
            if (!candidates.isUnseen(id) && candidates.isAfloat(id)) {
                for (int deck = 0; deck < candidates.size(id); deck++) {
                    int cell = candidates.cell(id, deck);
                    scores[cell] = Math.max(scores[cell], WOUNDED + candidates.markCount(id) + promise(id, deck));
                }
            }
        }
    }

    private double promise(int id, int deck) {
        boolean besideHit = isShot(id, deck - 1) || isShot(id, deck + 1);
        return (candidates.stencil(id).mustBeHit(deck) ? 0.5 : 0) + (besideHit ? 0.25 : 0);
    }

    private boolean isShot(int id, int deck) {
        return deck >= 0 && deck < candidates.size(id) && problem.evidence().isShot(candidates.cell(id, deck));
    }
}
