package io.github.battleship4j.placement;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Builds a fleet piece by piece, keeping those of a draft that the added rules allow and laying the others anew. */
record FleetRepair(RuleSet rules, Player player, WorkBudget budget) {
    private static final long WORK_PER_PIECE = 5_000;
    private static final long WORK_PER_CELL = 10;

    /** The placed pieces with a legal rest, unless one piece finds no place or the work is spent. */
    Optional<Fleet> repaired(Fleet placed, Fleet draft, SplitMix64 random) {
        Fleet fleet = placed;
        for (Ship ship : draft.ships()) {
            Fleet kept = fleet.plus(ship);
            fleet = isLegal(kept) ? kept : fleet;
        }
        Optional<Fleet> soFar = Optional.of(fleet);
        for (ShipClass lacking : FleetCheck.of(rules, player, fleet).shipsLeft()) {
            for (int ship = 0; ship < lacking.count(); ship++) {
                soFar = soFar.flatMap(part -> anyLegal(
                        new DefaultPlacement(rules, player).spacedPositions(part, lacking), part::plus, random));
            }
        }
        for (int mine = FleetCheck.of(rules, player, fleet).minesLeft(); mine > 0; mine--) {
            soFar = soFar.flatMap(part ->
                    anyLegal(new DefaultPlacement(rules, player).spacedMinePositions(part), part::plusMine, random));
        }
        return soFar;
    }

    private <T> Optional<Fleet> anyLegal(List<T> places, Function<T, Fleet> with, SplitMix64 random) {
        budget.spend(WORK_PER_CELL * places.size());
        return random.firstInAnyOrder(places, place -> budget.isSpent() || isLegal(with.apply(place)))
                .filter(place -> !budget.isSpent())
                .map(with);
    }

    boolean isLegal(Fleet fleet) {
        budget.spend(
                WORK_PER_PIECE * (fleet.ships().size() + fleet.mines().size()) + (long) rules.width() * rules.height());
        return FleetCheck.of(rules, player, fleet).violationsSoFar().isEmpty();
    }
}
