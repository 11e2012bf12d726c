package io.github.battleship4j.analysis;

import io.github.battleship4j.util.SplitMix64;

/** A rectangle of the board; both corners belong to it. */
record Window(int left, int top, int right, int bottom) {
    /** Small sides are likelier, and an edge of the board is covered as often as its middle. */
    static Window random(Sea sea, int longestSide, SplitMix64 random) {
        int width = 2 + random.below(1 + random.below(longestSide));
        int height = 2 + random.below(1 + random.below(longestSide));
        int right = random.below(sea.width() + width - 1);
        int bottom = random.below(sea.height() + height - 1);
        return new Window(
                Math.max(right - width + 1, 0),
                Math.max(bottom - height + 1, 0),
                Math.min(right, sea.width() - 1),
                Math.min(bottom, sea.height() - 1));
    }

    boolean holds(Puzzle puzzle, int spot) {
        Pose pose = puzzle.spots.pose(spot);
        int column = puzzle.sea.column(puzzle.spots.corner(spot));
        int row = puzzle.sea.row(puzzle.spots.corner(spot));
        return column >= left && row >= top && column + pose.width - 1 <= right && row + pose.height - 1 <= bottom;
    }

    /** Adds the spots of a kind that lie inside and fit. */
    void addFittingSpots(Draft draft, int kind, Ints found) {
        Spots spots = draft.puzzle.spots;
        Sea sea = draft.puzzle.sea;
        int firstOfPose = spots.firstOf(kind);
        while (firstOfPose < spots.firstOf(kind + 1)) {
            int number = spots.poseNumber(firstOfPose);
            Pose pose = spots.pose(firstOfPose);
            for (int row = top; row + pose.height - 1 <= bottom && left + pose.width - 1 <= right; row++) {
                draft.spend(40);
                int lastCode = Spots.code(number, sea.index(right - pose.width + 1, row));
                int spot = spots.firstFrom(number, sea.index(left, row));
                for (; spot < spots.count() && spots.code(spot) <= lastCode; spot++) {
                    if (draft.fits(spot)) {
                        found.add(spot);
                    }
                }
            }
            firstOfPose = spots.firstFrom(number + 1, 0);
        }
    }
}
