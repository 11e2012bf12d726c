package io.github.battleship4j.bots;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.CellIndex;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.FleetSearch;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/** Decides whether a strike or a scan does more than the turn's shots would, and where. */
final class AbilityChoice {
    /** The most cells that are looked at for one move, over all abilities and aims. */
    private static final int BUDGET = 200_000;

    /** A scan hits nothing, so it must be expected to clear this many cells for each shot given up. */
    private static final double CELLS_PER_SHOT = 2;

    private final PlayerView view;
    private final CellIndex board;
    private final OpenCells openCells;
    private final BitSet open;
    private final double[] chances;

    private AbilityChoice(PlayerView view, FleetProblem problem, OpenCells openCells) {
        this.view = view;
        this.openCells = openCells;
        board = problem.board();
        open = openCells.plausible();
        chances = new Density(problem).scores(new BitSet());
    }

    /** Abilities are for searching: none is used while a wounded ship is afloat, and no scan while one is pending. */
    static Optional<Move> of(PlayerView view, FleetProblem problem, OpenCells openCells, SplitMix64 random) {
        Candidates candidates = problem.candidates();
        List<Ability> abilities = view.abilitiesLeft(view.player());
        if (abilities.isEmpty() || anyAfloat(candidates, id -> candidates.hits(id) > 0)) {
            return Optional.empty();
        }
        List<Ability> useful = new ArrayList<>(abilities);
        if (anyAfloat(candidates, id -> !candidates.isUnseen(id))) {
            useful.removeIf(ability -> ability.kind() == Ability.Kind.SCAN);
        }
        return new AbilityChoice(view, problem, openCells).best(useful, random);
    }

    private static boolean anyAfloat(Candidates candidates, IntPredicate test) {
        return IntStream.range(0, candidates.count())
                .filter(candidates::isAfloat)
                .anyMatch(test);
    }

    private Optional<Move> best(List<Ability> abilities, SplitMix64 random) {
        double volleyHits = expectedHitsOfVolley();
        Optional<Move> best = Optional.empty();
        double bestGain = 1;
        for (Ability ability : abilities) {
            int work = 0;
            int aims = board.width() * board.height();
            int start = random.below(aims);
            for (int step = 0; step < aims && work < BUDGET / abilities.size(); step++) {
                Cell aim = Cell.of((start + step) % board.width(), (start + step) % aims / board.width());
                List<Cell> area = ability.area().cellsAt(aim, view.rules());
                work += area.size() + 1;
                int[] cells =
                        area.stream().mapToInt(board::index).filter(open::get).toArray();
                double gain = ability.kind() == Ability.Kind.STRIKE ? strikeGain(cells, volleyHits) : scanGain(cells);
                if (gain > bestGain && mayHoldShip(cells)) {
                    bestGain = gain;
                    best = Optional.of(Move.use(view.player(), ability.name(), aim));
                }
            }
        }
        return best;
    }

    private double expectedHitsOfVolley() {
        double[] ascending = chances.clone();
        Arrays.sort(ascending);
        double hits = 0;
        for (int shot = 1; shot <= view.shotsThisTurn(); shot++) {
            hits += ascending[ascending.length - shot];
        }
        return hits;
    }

    private double strikeGain(int[] cells, double volleyHits) {
        double hits = 0;
        for (int cell : cells) {
            hits += chances[cell];
        }
        return cells.length > view.shotsThisTurn() ? hits / volleyHits : 0;
    }

    private double scanGain(int[] cells) {
        double chanceOfNothing = 1;
        for (int cell : cells) {
            chanceOfNothing *= Math.max(1 - chances[cell], 0);
        }
        return cells.length * chanceOfNothing / (CELLS_PER_SHOT * view.shotsThisTurn());
    }

    private boolean mayHoldShip(int[] cells) {
        return Arrays.stream(cells).anyMatch(cell -> openCells.shipAt(cell) != FleetSearch.Verdict.IMPOSSIBLE);
    }
}
