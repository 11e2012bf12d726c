package io.github.battleship4j.bots;

import io.github.battleship4j.views.LegalMoves;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.CellIndex;
import io.github.battleship4j.inference.Evidence;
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

/** Decides whether an ability does more than the turn's shots would, and where. */
final class AbilityChoice {
    /** The most cells that are looked at for one move, over all abilities and aims. */
    private static final int BUDGET = 200_000;
    /** A scan hits nothing, so it must be expected to clear this many cells for each shot given up. */
    private static final double CELLS_PER_SHOT = 2;
    /** A range tells more than a miss, and is taken until the turn's shots should make this many hits. */
    private static final double HITS_PER_RANGE = 0.5;

    private final PlayerView view;
    private final Evidence evidence;
    private final CellIndex board;
    private final OpenCells openCells;
    private final BitSet open;
    private final double[] chances;
    private final double volleyHits;

    private AbilityChoice(PlayerView view, FleetProblem problem, OpenCells openCells) {
        this.view = view;
        this.openCells = openCells;
        evidence = problem.evidence();
        board = problem.board();
        open = openCells.plausible();
        chances = new Density(problem, Prior.UNIFORM.of(problem)).scores(new BitSet());
        double[] ascending = chances.clone();
        Arrays.sort(ascending);
        volleyHits = Arrays.stream(ascending, ascending.length - view.shotsThisTurn(), ascending.length)
                .sum();
    }

    /**
     * Abilities are for searching: none is used while a ship is known to be wounded, and only a range looks further while
     * an earlier answer waits to be followed up.
     */
    static Optional<Move> of(PlayerView view, FleetProblem problem, OpenCells openCells, SplitMix64 random) {
        Candidates candidates = problem.candidates();
        List<Ability> useful = new ArrayList<>(view.abilitiesLeft(view.player()));
        if (useful.isEmpty() || anyAfloat(candidates, id -> candidates.hits(id) > 0)) {
            return Optional.empty();
        }
        if (anyAfloat(candidates, id -> !candidates.isUnseen(id))) {
            useful.removeIf(ability -> !ability.kind().shoots() && ability.kind() != Ability.Kind.RANGE);
        }
        return new AbilityChoice(view, problem, openCells).best(useful, random);
    }

    private static boolean anyAfloat(Candidates candidates, IntPredicate test) {
        return IntStream.range(0, candidates.count())
                .filter(candidates::isAfloat)
                .anyMatch(test);
    }

    private Optional<Move> best(List<Ability> abilities, SplitMix64 random) {
        Optional<Move> best = Optional.empty();
        double bestGain = 1;
        int aims = board.width() * board.height();
        for (Ability ability : abilities) {
            int turns = ability.isTurnable() ? 4 : 1;
            int start = random.below(aims);
            int work = 0;
            for (int step = 0; step < aims * turns && work < BUDGET / abilities.size(); step++) {
                int index = (start + step / turns) % aims;
                Cell aim = Cell.of(index % board.width(), index / board.width());
                int[] area = board.indexes(ability.cellsAt(aim, step % turns, view.rules()));
                work += area.length + 1;
                // No cell is worth a second look, so that an unlimited scan cannot go on for ever.
                int[] cells = Arrays.stream(area)
                        .filter(cell -> open.get(cell) && (ability.kind().shoots() || !evidence.wasScanned(cell)))
                        .toArray();
                double gain = gainOf(ability.kind(), cells);
                if (gain > bestGain && mayHoldShip(cells)) {
 Move use = Move.use(view.player(), ability.name(), aim, step % turns);
 if (LegalMoves.isLegal(use, view)) {
 bestGain = gain;
 best = Optional.of(use);
 }
 }
            }
        }
        return best;
    }

    /** Above 1 where it is better than shooting. */
    private double gainOf(Ability.Kind kind, int[] cells) {
        double hits = 0;
        double chanceOfNothing = 1;
        for (int cell : cells) {
            hits += chances[cell];
            chanceOfNothing *= Math.max(1 - chances[cell], 0);
        }
        int shots = view.shotsThisTurn();
        return switch (kind) {
            case STRIKE -> cells.length > shots ? hits / volleyHits : 0;
            case RUN -> cells.length > shots ? (1 - chanceOfNothing) / volleyHits : 0;
            case SCAN, DETECT -> cells.length * chanceOfNothing / (CELLS_PER_SHOT * shots);
            case REVEAL -> cells.length / (CELLS_PER_SHOT * shots);
            case RANGE -> cells.length > 0 && volleyHits < HITS_PER_RANGE ? 1 + hits : 0;
        };
    }

    private boolean mayHoldShip(int[] cells) {
        return Arrays.stream(cells).anyMatch(cell -> openCells.shipAt(cell) != FleetSearch.Verdict.IMPOSSIBLE);
    }
}
