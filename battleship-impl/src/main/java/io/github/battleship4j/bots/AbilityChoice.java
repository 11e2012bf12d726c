package io.github.battleship4j.bots;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.CellIndex;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.FleetSearch;
import io.github.battleship4j.rules.Energy;
import io.github.battleship4j.rules.Seeker;
import io.github.battleship4j.rules.Uses;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.views.History;
import io.github.battleship4j.views.LegalMoves;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Decides whether an ability does more than the turn's shots would, and where. */
final class AbilityChoice {
    /** The most cells that are looked at for one move, over all abilities and aims. */
    private static final int BUDGET = 200_000;
    /** A scan hits nothing, so it must be expected to clear this many cells for each shot given up. */
    private static final double CELLS_PER_SHOT = 2;
    /** A range tells more than a miss, and is taken until the turn's shots should make this many hits. */
    private static final double HITS_PER_RANGE = 0.5;

    /** A seeker clears its cells as a strike does, but stops at one deck. */
    private static final double SEEKER_WORTH = 0.7;

    private final PlayerView view;
    private final Evidence evidence;
    private final CellIndex board;
    private final IntPredicate mayHoldShip;
    private final BitSet open;
    private final double[] chances;
    private final int shots;
    private final double volleyHits;

    /** A move, and how many times better than the turn's shots it is. */
    private record Use(Move move, double gain) {}

    /** The open cells are those worth a shot, and the last test is a dear one that may still rule such a cell out. */
    AbilityChoice(PlayerView view, Evidence evidence, double[] chances, BitSet open, IntPredicate mayHoldShip) {
        this.view = view;
        this.evidence = evidence;
        this.chances = chances;
        this.open = open;
        this.mayHoldShip = mayHoldShip;
        board = evidence.board();
        double[] ascending = chances.clone();
        Arrays.sort(ascending);
        shots = view.shotsThisTurn();
        volleyHits = Arrays.stream(ascending, ascending.length - shots, ascending.length)
                .sum();
    }

    /**
     * Abilities are for searching: none is used while a ship is known to be wounded, and only a range looks further while
     * an earlier answer waits to be followed up.
     */
    static Optional<Move> of(
            PlayerView view, List<Ability> abilities, FleetProblem problem, OpenCells openCells, SplitMix64 random) {
        Candidates candidates = problem.candidates();
        List<Ability> useful = new ArrayList<>(abilities);
        if (useful.stream().noneMatch(ability -> isAffordable(ability.name(), view))
                || anyAfloat(candidates, id -> candidates.hits(id) > 0)) {
            return Optional.empty();
        }
        if (anyAfloat(candidates, id -> !candidates.isUnseen(id))) {
            useful.removeIf(ability -> !ability.kind().shoots() && ability.kind() != Ability.Kind.RANGE);
        }
        double[] chances = new Density(problem, Prior.UNIFORM.of(problem)).scores(new BitSet());
        return new AbilityChoice(
                        view,
                        problem.evidence(),
                        chances,
                        openCells.plausible(),
                        cell -> openCells.shipAt(cell) != FleetSearch.Verdict.IMPOSSIBLE)
                .best(useful, random);
    }

    private static boolean anyAfloat(Candidates candidates, IntPredicate test) {
        return IntStream.range(0, candidates.count())
                .filter(candidates::isAfloat)
                .anyMatch(test);
    }

    private static int energyFor(String name, PlayerView view) {
        return Uses.rule(Energy.class, view.rules(), view.player())
                .map(energy -> energy.costs().get(name))
                .orElse(0);
    }

    private static boolean isAffordable(String name, PlayerView view) {
        return energyFor(name, view) <= History.standingOf(view).counter(view.player(), Energy.KEY);
    }

    /** Energy goes to the ability that gains most for it, and is saved until that can be paid. */
    Optional<Move> best(List<Ability> abilities, SplitMix64 random) {
        Optional<Use> best = Optional.empty();
        Optional<Use> thriftiest = Optional.empty();
        double mostPerEnergy = 0;
        for (Ability ability : abilities) {
            int energy = energyFor(ability.name(), view);
            double toBeat = energy > 0
                    ? 1 + mostPerEnergy * energy
                    : best.map(Use::gain).orElse(1.0);
            Optional<Use> use = bestUse(ability, toBeat, BUDGET / abilities.size(), random);
            if (use.isPresent() && energy > 0) {
                thriftiest = use;
                mostPerEnergy = (use.get().gain() - 1) / energy;
            } else if (use.isPresent()) {
                best = use;
            }
        }
        return Stream.concat(
                        best.stream(),
                        thriftiest.stream()
                                .filter(use -> isAffordable(use.move().ability().orElseThrow(), view)))
                .max(Comparator.comparingDouble(Use::gain))
                .map(Use::move);
    }

    private Optional<Use> bestUse(Ability ability, double toBeat, int budget, SplitMix64 random) {
        Optional<Use> best = Optional.empty();
        double bestGain = toBeat;
        int aims = board.width() * board.height();
        int turns = ability.isTurnable() ? view.rules().board().sides() : 1;
        int start = random.below(aims);
        int reach = Uses.rule(Seeker.class, view.rules(), view.player())
                .filter(seeker -> ability.name().equalsIgnoreCase(Seeker.KEY))
                .map(Seeker::steps)
                .orElse(0);
        int work = 0;
        for (int step = 0; step < aims * turns && work < budget; step++) {
            int index = (start + step / turns) % aims;
            Cell aim = Cell.of(index % board.width(), index / board.width());
            int[] area = reach > 0
                    ? board.stepsAway(aim, 0, reach).toArray()
                    : board.indexes(ability.cellsAt(aim, step % turns, view.rules()));
            work += area.length + 1;
            // No cell is worth a second look, so that an unlimited scan cannot go on for ever.
            int[] cells = Arrays.stream(area)
                    .filter(cell -> open.get(cell) && (ability.kind().shoots() || !evidence.wasScanned(cell)))
                    .toArray();
            double gain = gainOf(ability.kind(), cells) * (reach > 0 ? SEEKER_WORTH : 1);
            if (gain > bestGain
                    && Arrays.stream(area).noneMatch(evidence::isDefended)
                    && Arrays.stream(cells).anyMatch(mayHoldShip)) {
                Move move = Move.use(view.player(), ability.name(), aim, step % turns);
                if (!isAffordable(ability.name(), view) || LegalMoves.isLegal(move, view)) {
                    bestGain = gain;
                    best = Optional.of(new Use(move, gain));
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
        return switch (kind) {
            case STRIKE -> cells.length > shots ? hits / volleyHits : 0;
            case RUN -> cells.length > shots ? (1 - chanceOfNothing) / volleyHits : 0;
            case SCAN, DETECT -> cells.length * chanceOfNothing / (CELLS_PER_SHOT * shots);
            case REVEAL -> cells.length / (CELLS_PER_SHOT * shots);
            case RANGE -> cells.length > 0 && volleyHits < HITS_PER_RANGE ? 1 + hits : 0;
        };
    }
}
