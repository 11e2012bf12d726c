package io.github.battleship4j.bots;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Decides whether a strike or a scan does more than the turn's shots would, and where. */
final class AbilityChoice {
    /** The most cells that are looked at for one move, over all abilities and aims. */
    private static final int BUDGET = 200_000;

    /** A scan hits nothing, so it must be expected to clear this many cells for each shot given up. */
    private static final double CELLS_PER_SHOT = 2;

    private final PlayerView view;
    private final Grid grid;
    private final BitSet open;
    private final double[] chances;

    private AbilityChoice(PlayerView view, Berths berths) {
        this.view = view;
        grid = berths.chart().grid();
        open = berths.openCells();
        chances = new Density(berths).scores(new BitSet());
    }

    /** Abilities are for searching: none is used while a wounded ship is afloat, and no scan while one is pending. */
    static Optional<Move> of(PlayerView view, Berths berths, Witness witness, SplitMix64 random) {
        List<Ability> abilities = view.abilitiesLeft(view.player());
        if (abilities.isEmpty() || anyAfloat(berths, berth -> berth.hits() > 0)) {
            return Optional.empty();
        }
        List<Ability> useful = new ArrayList<>(abilities);
        if (anyAfloat(berths, berth -> !berth.isUnseen())) {
            useful.removeIf(ability -> ability.kind() == Ability.Kind.SCAN);
        }
        return new AbilityChoice(view, berths).best(useful, witness, random);
    }

    private static boolean anyAfloat(Berths berths, Predicate<Berth> test) {
        return berths.all().stream().anyMatch(berth -> berth.isAfloat() && test.test(berth));
    }

    private Optional<Move> best(List<Ability> abilities, Witness witness, SplitMix64 random) {
        double volleyHits = expectedHitsOfVolley();
        Optional<Move> best = Optional.empty();
        double bestGain = 1;
        for (Ability ability : abilities) {
            int work = 0;
            int start = random.below(grid.size());
            for (int step = 0; step < grid.size() && work < BUDGET / abilities.size(); step++) {
                Cell aim = grid.cell((start + step) % grid.size());
                List<Cell> area = ability.area().cellsAt(aim, view.rules());
                work += area.size() + 1;
                int[] cells =
                        area.stream().mapToInt(grid::index).filter(open::get).toArray();
                double gain = ability.kind() == Ability.Kind.STRIKE ? strikeGain(cells, volleyHits) : scanGain(cells);
                if (gain > bestGain && mayHoldShip(cells, witness)) {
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

    private static boolean mayHoldShip(int[] cells, Witness witness) {
        return Arrays.stream(cells).anyMatch(cell -> witness.shipAt(cell) != Witness.Verdict.IMPOSSIBLE);
    }
}
