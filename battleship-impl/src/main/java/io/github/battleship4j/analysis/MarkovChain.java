package io.github.battleship4j.analysis;

import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.PartialFleet;
import io.github.battleship4j.inference.Stencil;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;

/** A random walk over the layouts of a problem that in the long run visits all that it can reach equally often. */
final class MarkovChain {
    private static final int MOST_PIECES = 5;
    private static final int MOST_IN_WINDOW = 8;

    /** For a chain's own tables, and for those of what it has seen. */
    private static final long WORK_PER_CELL = 100;

    /** More do not stay in a processor's cache, which halves its speed. */
    private static final int CANDIDATES_IN_CACHE = 100_000;

    private final FleetProblem problem;
    private final PartialFleet fleet;
    private final SplitMix64 random;
    private final WorkBudget limit;
    private final int workPerStep;
    private final RegrowMove regrow;
    private final int windowSide;
    /** For each cell, one more than the number of the first constraint on it. */
    private final int[] constraintAt;

    private final IntList pieces = new IntList();
    private final IntList constraints = new IntList();
    private final IntList servers = new IntList();

    /** Starts from a candidate for each piece, in the order of their types. */
    MarkovChain(FleetProblem problem, int[] layout, SplitMix64 random, WorkBudget limit) {
        this.limit = limit;
        workPerStep = problem.candidates().count() > CANDIDATES_IN_CACHE ? 2 : 1;
        this.problem = problem;
        this.random = random;
        fleet = new PartialFleet(problem);
        int longest = 1;
        for (int piece = 0; piece < layout.length; piece++) {
            fleet.put(piece, layout[piece]);
            Stencil stencil = problem.candidates().stencil(layout[piece]);
            longest = Math.max(longest, Math.max(stencil.width(), stencil.height()));
        }
        windowSide = longest + 4;
        constraintAt = new int[problem.board().size()];
        for (int constraint = problem.constraints().size() - 1; constraint >= 0; constraint--) {
            for (int cell : problem.constraints().get(constraint).cells()) {
                constraintAt[cell] = constraint + 1;
            }
        }
        regrow = new RegrowMove(fleet, random, limit.left() / 4 / workPerStep);
        limit.spend(work() + WORK_PER_CELL * problem.board().size() + 4L * problem.slots());
    }

    PartialFleet fleet() {
        return fleet;
    }

    long work() {
        return workPerStep * fleet.work();
    }

    WorkBudget limit() {
        return limit;
    }

    /** Tries as many moves as there are pieces, or as the limit allows. */
    void round() {
        for (int move = 0; move < fleet.pieces() && !limit.isSpent(); move++) {
            long before = work();
            pieces.clear();
            fleet.spend(50);
            int roll = random.below(16);
            if (roll == 0) {
                rearrangeWindow();
            } else if (roll <= 4 && problem.constraints().size() > 0) {
                explainAnew();
            } else {
                addRandomPieces(roll <= 13 ? 1 : 2 + random.below(1 + random.below(MOST_PIECES - 1)));
                regrow.decide(regrow.propose(pieces, null));
            }
            limit.spend(work() - before);
        }
    }

    private void addRandomPieces(int total) {
        while (pieces.size() < Math.min(total, fleet.pieces())) {
            pieces.addIfAbsent(random.below(fleet.pieces()));
        }
    }

    /** The move for a crowded board, where a piece finds room only if its neighbours move too. */
    private void rearrangeWindow() {
        Rectangle window = Rectangle.random(problem.board(), windowSide, random);
        for (int row = window.top(); row <= window.bottom(); row++) {
            fleet.spend(4 * (window.right() - window.left() + 1));
            for (int column = window.left(); column <= window.right(); column++) {
                int piece = fleet.pieceAt(problem.board().index(column, row));
                if (piece != PartialFleet.NONE && window.holds(problem, fleet.candidateOf(piece))) {
                    pieces.addIfAbsent(piece);
                }
                if (pieces.size() > MOST_IN_WINDOW) {
                    return;
                }
            }
        }
        // The order must not depend on where the pieces lie, or the way back would be another move.
        pieces.sort();
        regrow.decide(regrow.propose(pieces, window));
    }

    /** Regrows the ships on some neighbouring hits with a few others, so that they can trade places, merge or split. */
    private void explainAnew() {
        chooseConstraints();
        int total = Math.min(1 + random.below(MOST_PIECES), fleet.pieces());
        int before = serversOfConstraints(pieces);
        if (before <= total) {
            addRandomPieces(total);
            pieces.sort();
            double weight = regrow.propose(pieces, null);
            if (weight > 0) {
                weight *= waysToFill(before, total) / waysToFill(serversOfConstraints(servers), total);
            }
            regrow.decide(weight);
        }
    }

    private void chooseConstraints() {
        constraints.clear();
        constraints.add(random.below(problem.constraints().size()));
        int cell = problem.constraints().get(constraints.get(0)).cells()[0];
        for (int steps = random.below(8); steps > 0; steps--) {
            int next = cell + problem.board().step(random.below(3) - 1, random.below(3) - 1);
            if (next >= 0 && next < problem.board().size()) {
                cell = next;
                if (constraintAt[cell] > 0) {
                    constraints.addIfAbsent(constraintAt[cell] - 1);
                }
            }
        }
    }

    private int serversOfConstraints(IntList found) {
        found.clear();
        for (int index = 0; index < constraints.size(); index++) {
            fleet.addServersOf(constraints.get(index), found);
        }
        return found.size();
    }

    /** In how many ways random pieces can join those that had to be lifted. The fewer, the likelier this very set. */
    private double waysToFill(int forced, int total) {
        double ways = 1;
        for (int added = 0; added < total - forced; added++) {
            ways *= (fleet.pieces() - forced - added) / (added + 1.0);
        }
        return ways;
    }
}
