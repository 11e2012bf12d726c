package io.github.battleship4j.placement;

import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * Fills a crowded board of any size. It starts from a layout that lacks some pieces, and pushes one of those into a gap
 * even if others must leave for it, as long as they are no larger in all. The gaps wander, meet and take a piece at last.
 */
@Mutable
final class Packer {
    private static final int WORK_OF_PUSH = 40;
    /** One push in so many may make things worse, which gets the search out of a dead end. */
    private static final int SETBACK_ODDS = 2000;

    private final PackingProblem problem;
    private final Occupancy occupancy;
    private final List<PieceType> waiting = new ArrayList<>();

    /** For a problem whose footprints are not larger than its room. */
    Packer(PackingProblem problem, List<Place> start) {
        this.problem = problem;
        occupancy = new Occupancy(problem, start);
        int[] left = problem.counts();
        start.forEach(place -> left[place.orientation().type()]--);
        for (int type = 0; type < left.length; type++) {
            waiting.addAll(Collections.nCopies(left[type], problem.types().get(type)));
        }
    }

    /** The fullest of a few layouts that put the largest piece that fits at each cell in turn. It may lack pieces. */
    static List<Place> rowByRow(PackingProblem problem, WorkBudget budget) {
        int orientations = problem.types().stream()
                .mapToInt(type -> type.orientations().size())
                .max()
                .orElse(1);
        List<Place> fullest = List.of();
        for (int firstOrientation = 0; firstOrientation < orientations && !budget.isSpent(); firstOrientation++) {
            List<Place> layout = rowByRow(problem, firstOrientation, budget);
            fullest = worthOf(layout, problem) > worthOf(fullest, problem) ? layout : fullest;
        }
        return fullest;
    }

    private static List<Place> rowByRow(PackingProblem problem, int firstOrientation, WorkBudget budget) {
        List<Orientation> preferred = new ArrayList<>();
        for (PieceType type : problem.types()) {
            List<Orientation> orientations = new ArrayList<>(type.orientations());
            Collections.rotate(orientations, -firstOrientation);
            orientations.sort(Comparator.comparingInt(orientation -> orientation.footprint().length));
            preferred.addAll(orientations);
        }
        long[] open = problem.open();
        int[] left = problem.counts();
        List<Place> layout = new ArrayList<>();
        for (int cell : Bits.members(open)) {
            budget.spend(preferred.size());
            for (Orientation orientation : preferred) {
                if (left[orientation.type()] > 0 && orientation.fits(open, cell)) {
                    Place place = new Place(orientation, cell);
                    place.takeFrom(open);
                    layout.add(place);
                    left[orientation.type()]--;
                }
            }
        }
        return layout;
    }

    /** The area that pieces have to take, less what they waste by lying as they do. */
    private static int worthOf(List<Place> places, PackingProblem problem) {
        int worth = 0;
        for (Place place : places) {
            worth += 2 * problem.typeOf(place).area() - place.orientation().footprint().length;
        }
        return worth;
    }

    /** A whole layout, or nothing once the budget is spent. */
    Optional<List<Place>> finish(SplitMix64 random, WorkBudget budget) {
        while (!waiting.isEmpty() && !budget.isSpent()) {
            Collections.swap(waiting, random.below(waiting.size()), waiting.size() - 1);
            PieceType type = waiting.remove(waiting.size() - 1);
            budget.spend(WORK_OF_PUSH + 2L * type.area());
            if (!push(type.anyPlaceOver(occupancy.anyGap(random), random), random)) {
                waiting.add(type);
            }
        }
        return waiting.isEmpty() ? Optional.of(occupancy.layout()) : Optional.empty();
    }

    private boolean push(Place place, SplitMix64 random) {
        if (!place.isOnOpenCells()) {
            return false;
        }
        List<Place> inTheWay = occupancy.inTheWayOf(place);
        int worth = worthOf(List.of(place), problem);
        int loss = worthOf(inTheWay, problem) - worth;
        if (loss > worth || (loss > 0 && random.below(SETBACK_ODDS) > 0)) {
            return false;
        }
        for (Place other : inTheWay) {
            occupancy.lift(other);
            waiting.add(problem.typeOf(other));
        }
        occupancy.lay(place);
        return true;
    }
}
