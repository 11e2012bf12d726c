package io.github.battleship4j.placement;

import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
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

    private final Puzzle puzzle;
    private final Floor floor;
    private final SplitMix64 random;
    private final Budget budget;

    private Shuffler(Puzzle puzzle, List<Place> layout, SplitMix64 random, Budget budget) {
        this.puzzle = puzzle;
        this.budget = budget;
        this.random = random;
        floor = new Floor(puzzle, layout);
    }

    static List<Place> shuffled(Puzzle puzzle, List<Place> layout, SplitMix64 random, Budget budget) {
        Shuffler shuffler = new Shuffler(puzzle, layout, random, budget);
        int[] cells = Bits.members(puzzle.open());
        for (int move = 0; move < MOVES_PER_PIECE * layout.size() && !budget.isSpent(); move++) {
            List<Place> lifted = shuffler.liftFrom(cells[random.below(cells.length)]);
            lifted.forEach(
                    place -> budget.spend(WORK_OF_MOVE + 8L * place.pose().footprint().length));
            shuffler.layAnew(lifted);
        }
        return shuffler.floor.layout();
    }

    /** Lifts what lies on a line from a cell, across or down, of up to the largest ship's length and one more. */
    private List<Place> liftFrom(int cell) {
        int step = random.below(2) == 0 ? 1 : puzzle.chart().stride();
        int length = 1 + random.below(puzzle.kinds().get(0).decks() + 1);
        List<Place> lifted = new ArrayList<>();
        for (int at = 0; at < length; at++) {
            floor.ownerOf(cell + at * step).ifPresent(place -> {
                floor.lift(place);
                lifted.add(place);
            });
        }
        return lifted;
    }

    /** If one of the pieces finds no new place, all go back to where they were. */
    private void layAnew(List<Place> lifted) {
        List<Place> laid = new ArrayList<>();
        for (Place old : lifted) {
            Optional<Place> fresh = anyFreePlace(puzzle.kindOf(old), lifted);
            if (fresh.isEmpty()) {
                laid.forEach(floor::lift);
                lifted.forEach(floor::lay);
                return;
            }
            floor.lay(fresh.get());
            laid.add(fresh.get());
        }
    }

    /** Looks first at any gap, then round the lifted pieces, then at every anchor that they covered. */
    private Optional<Place> anyFreePlace(Kind kind, List<Place> lifted) {
        for (int tries = 0; tries < RANDOM_TRIES; tries++) {
            Place near = lifted.get(random.below(lifted.size()));
            int point = tries == 0
                    ? floor.anyGap(random)
                    : near.anchor() + near.pose().anyOfFootprint(random);
            Place place = kind.anyPlaceOver(point, random);
            if (floor.isFree(place)) {
                return Optional.of(place);
            }
        }
        List<Place> free = new ArrayList<>();
        for (Place old : lifted) {
            budget.spend((long) WORK_OF_LOOK
                    * old.pose().decks().length
                    * kind.poses().size());
            for (int deck : old.pose().decks()) {
                kind.poses().stream()
                        .map(pose -> new Place(pose, old.anchor() + deck))
                        .filter(floor::isFree)
                        .forEach(free::add);
            }
        }
        return free.isEmpty() ? Optional.empty() : Optional.of(free.get(random.below(free.size())));
    }
}
