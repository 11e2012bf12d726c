package io.github.battleship4j.placement;

import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns one whole layout into another at random, by lifting a few neighbours and laying them anew. */
@Mutable
final class Shuffler {
    private static final int MOVES_PER_PIECE = 200;
    private static final int RANDOM_TRIES = 4;
    private static final int WORK_OF_LOOK = 30;
    private static final int WORK_OF_MOVE = 200;

    private final PackingProblem problem;
    private final Occupancy occupancy;
    private final SplitMix64 random;
    private final WorkBudget budget;

    private Shuffler(PackingProblem problem, List<Place> layout, SplitMix64 random, WorkBudget budget) {
        this.problem = problem;
        this.budget = budget;
        this.random = random;
        occupancy = new Occupancy(problem, layout);
    }

    static List<Place> shuffled(PackingProblem problem, List<Place> layout, SplitMix64 random, WorkBudget budget) {
        Shuffler shuffler = new Shuffler(problem, layout, random, budget);
        int[] cells = Bits.members(problem.open());
        for (int move = 0; move < MOVES_PER_PIECE * layout.size() && !budget.isSpent(); move++) {
            List<Place> lifted = shuffler.liftFrom(cells[random.below(cells.length)]);
            lifted.forEach(place ->
                    budget.spend(WORK_OF_MOVE + 8L * place.orientation().footprint().length));
            shuffler.layAnew(lifted);
        }
        return shuffler.occupancy.layout();
    }

    /** Lifts what lies on a line from a cell, across or down, of up to the largest ship's length and one more. */
    private List<Place> liftFrom(int cell) {
        int step = random.below(2) == 0 ? 1 : problem.grid().stride();
        int length = 1 + random.below(problem.types().get(0).decks() + 1);
        List<Place> lifted = new ArrayList<>();
        for (int at = 0; at < length; at++) {
            occupancy.ownerOf(cell + at * step).ifPresent(place -> {
                occupancy.lift(place);
                lifted.add(place);
            });
        }
        return lifted;
    }

    /** If one of the pieces finds no new place, all go back to where they were. */
    private void layAnew(List<Place> lifted) {
        List<Place> laid = new ArrayList<>();
        for (Place old : lifted) {
            Optional<Place> fresh = anyFreePlace(problem.typeOf(old), lifted);
            if (fresh.isEmpty()) {
                laid.forEach(occupancy::lift);
                lifted.forEach(occupancy::lay);
                return;
            }
            occupancy.lay(fresh.get());
            laid.add(fresh.get());
        }
    }

    /** Looks first at any gap, then round the lifted pieces, then at every anchor that they covered. */
    private Optional<Place> anyFreePlace(PieceType type, List<Place> lifted) {
        for (int tries = 0; tries < RANDOM_TRIES; tries++) {
            Place near = lifted.get(random.below(lifted.size()));
            int point = tries == 0
                    ? occupancy.anyGap(random)
                    : near.anchor() + near.orientation().anyOfFootprint(random);
            Place place = type.anyPlaceOver(point, random);
            if (occupancy.isFree(place)) {
                return Optional.of(place);
            }
        }
        List<Place> free = new ArrayList<>();
        for (Place old : lifted) {
            budget.spend((long) WORK_OF_LOOK
                    * old.orientation().decks().length
                    * type.orientations().size());
            for (int deck : old.orientation().decks()) {
                type.orientations().stream()
                        .map(orientation -> new Place(orientation, old.anchor() + deck))
                        .filter(occupancy::isFree)
                        .forEach(free::add);
            }
        }
        return free.isEmpty() ? Optional.empty() : Optional.of(free.get(random.below(free.size())));
    }
}
