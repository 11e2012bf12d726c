package io.github.battleship4j.analysis;

import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.CellIndex;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.PartialFleet;
import io.github.battleship4j.inference.Stencil;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.SplitMix64;

/** A rectangle of the board; both corners belong to it. */
record Rectangle(int left, int top, int right, int bottom) {
    /** Small sides are likelier, and an edge of the board is covered as often as its middle. */
    static Rectangle random(CellIndex board, int longestSide, SplitMix64 random) {
        int width = 2 + random.below(1 + random.below(longestSide));
        int height = 2 + random.below(1 + random.below(longestSide));
        int right = random.below(board.width() + width - 1);
        int bottom = random.below(board.height() + height - 1);
        return new Rectangle(
                Math.max(right - width + 1, 0),
                Math.max(bottom - height + 1, 0),
                Math.min(right, board.width() - 1),
                Math.min(bottom, board.height() - 1));
    }

    int area() {
        return (right - left + 1) * (bottom - top + 1);
    }

    boolean holds(FleetProblem problem, int candidate) {
        Stencil stencil = problem.candidates().stencil(candidate);
        int column = problem.board().column(problem.candidates().corner(candidate));
        int row = problem.board().row(problem.candidates().corner(candidate));
        return column >= left
                && row >= top
                && column + stencil.width() - 1 <= right
                && row + stencil.height() - 1 <= bottom;
    }

    /** Adds the candidates of a type that lie inside and fit. */
    void addFittingCandidates(PartialFleet fleet, int type, IntList found) {
        Candidates candidates = fleet.problem().candidates();
        CellIndex board = fleet.problem().board();
        int firstOfStencil = candidates.firstOf(type);
        while (firstOfStencil < candidates.firstOf(type + 1)) {
            int number = candidates.stencilNumber(firstOfStencil);
            Stencil stencil = candidates.stencil(firstOfStencil);
            for (int row = top; row + stencil.height() - 1 <= bottom && left + stencil.width() - 1 <= right; row++) {
                fleet.spend(40);
                int lastCode = Candidates.code(number, board.index(right - stencil.width() + 1, row));
                int candidate = candidates.firstFrom(number, board.index(left, row));
                for (; candidate < candidates.count() && candidates.code(candidate) <= lastCode; candidate++) {
                    if (fleet.fits(candidate)) {
                        found.add(candidate);
                    }
                }
            }
            firstOfStencil = candidates.firstFrom(number + 1, 0);
        }
    }
}
