package io.github.battleship4j.placement;

import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.Collections;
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

    private final Puzzle puzzle;
    private final Floor floor;
    private final List<Kind> waiting = new ArrayList<>();

    /** For a puzzle whose footprints are not larger than its room. */
    Packer(Puzzle puzzle, List<Place> start) {
        this.puzzle = puzzle;
        floor = new Floor(puzzle, start);
        int[] left = puzzle.counts();
        start.forEach(place -> left[place.pose().kind()]--);
        for (int kind = 0; kind < left.length; kind++) {
            waiting.addAll(Collections.nCopies(left[kind], puzzle.kinds().get(kind)));
        }
    }

    /** The fullest of a few layouts that put the largest piece that fits at each cell in turn. It may lack pieces. */
    static List<Place> rowByRow(Puzzle puzzle, Budget budget) {
        int poses = puzzle.kinds().stream()
                .mapToInt(kind -> kind.poses().size())
                .max()
                .orElse(1);
        List<Place> fullest = List.of();
        for (int firstPose = 0; firstPose < poses && !budget.isSpent(); firstPose++) {
            List<Place> layout = rowByRow(puzzle, firstPose, budget);
            fullest = areaOf(layout) > areaOf(fullest) ? layout : fullest;
        }
        return fullest;
    }

    private static List<Place> rowByRow(Puzzle puzzle, int firstPose, Budget budget) {
        List<Pose> preferred = new ArrayList<>();
        for (Kind kind : puzzle.kinds()) {
            List<Pose> poses = new ArrayList<>(kind.poses());
            Collections.rotate(poses, -firstPose);
            preferred.addAll(poses);
        }
        long[] open = puzzle.open();
        int[] left = puzzle.counts();
        List<Place> layout = new ArrayList<>();
        for (int cell : Bits.members(open)) {
            budget.spend(preferred.size());
            for (Pose pose : preferred) {
                if (left[pose.kind()] > 0 && pose.fits(open, cell)) {
                    Place place = new Place(pose, cell);
                    place.takeFrom(open);
                    layout.add(place);
                    left[pose.kind()]--;
                }
            }
        }
        return layout;
    }

    private static int areaOf(List<Place> places) {
        int area = 0;
        for (Place place : places) {
            area += place.pose().footprint().length;
        }
        return area;
    }

    /** A whole layout, or nothing once the budget is spent. */
    Optional<List<Place>> finish(SplitMix64 random, Budget budget) {
        while (!waiting.isEmpty() && !budget.isSpent()) {
            Collections.swap(waiting, random.below(waiting.size()), waiting.size() - 1);
            Kind kind = waiting.remove(waiting.size() - 1);
            budget.spend(WORK_OF_PUSH + 2L * kind.area());
            if (!push(kind.anyPlaceOver(floor.anyGap(random), random), random)) {
                waiting.add(kind);
            }
        }
        return waiting.isEmpty() ? Optional.of(floor.layout()) : Optional.empty();
    }

    private boolean push(Place place, SplitMix64 random) {
        if (!place.isOnOpenCells()) {
            return false;
        }
        List<Place> inTheWay = floor.inTheWayOf(place);
        int area = place.pose().footprint().length;
        int loss = areaOf(inTheWay) - area;
        if (loss > area || (loss > 0 && random.below(SETBACK_ODDS) > 0)) {
            return false;
        }
        for (Place other : inTheWay) {
            floor.lift(other);
            waiting.add(puzzle.kindOf(other));
        }
        floor.lay(place);
        return true;
    }
}
