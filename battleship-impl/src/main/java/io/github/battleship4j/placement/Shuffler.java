package io.github.battleship4j.placement;

import io.github.battleship4j.grid.Dice;
import io.github.battleship4j.grid.Scratch;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Turns one whole layout into another at random, by lifting a piece or two neighbours and laying them anew. */
@Scratch
final class Shuffler {
    private static final int MOVES_PER_PIECE = 200;
    private static final int TRIES_PER_PIECE = 8;
    private static final int WORK_OF_MOVE = 200;

    private final Puzzle puzzle;
    private final Floor floor;
    private final Dice dice;

    private Shuffler(Puzzle puzzle, List<Place> layout, Dice dice) {
        this.puzzle = puzzle;
        this.dice = dice;
        floor = new Floor(puzzle, layout);
    }

    static List<Place> shuffled(Puzzle puzzle, List<Place> layout, Dice dice, Budget budget) {
        Shuffler shuffler = new Shuffler(puzzle, layout, dice);
        int[] cells = Bits.members(puzzle.open());
        for (int move = 0; move < MOVES_PER_PIECE * layout.size() && !budget.isSpent(); move++) {
            List<Place> lifted = shuffler.liftAround(cells[dice.below(cells.length)]);
            lifted.forEach(
                    place -> budget.spend(WORK_OF_MOVE + 8L * place.pose().footprint().length));
            shuffler.layAnew(lifted);
        }
        return shuffler.floor.layout();
    }

    /** Lifts what covers a cell, and what covers another one close by. */
    private List<Place> liftAround(int cell) {
        int closeBy = cell + (dice.below(5) - 2) * puzzle.chart().stride() + dice.below(5) - 2;
        List<Place> lifted = new ArrayList<>();
        for (int point : new int[] {cell, closeBy}) {
            floor.ownerOf(point).ifPresent(place -> {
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

    /** Looks first anywhere, then where the lifted pieces were. */
    private Optional<Place> anyFreePlace(Kind kind, List<Place> lifted) {
        for (int tries = 0; tries < TRIES_PER_PIECE; tries++) {
            int point = tries == 0 ? floor.anyGap(dice) : anyPointOf(lifted.get(dice.below(lifted.size())));
            Place place = kind.anyPlaceOver(point, dice);
            if (floor.isFree(place.pose(), place.anchor())) {
                return Optional.of(place);
            }
        }
        return Optional.empty();
    }

    private int anyPointOf(Place place) {
        return place.anchor() + place.pose().anyOfFootprint(dice);
    }
}
