package io.github.battleship4j.analysis;

import io.github.battleship4j.util.SplitMix64;

/** A random walk over the layouts of a puzzle that in the long run visits all that it can reach equally often. */
final class Chain {
    private static final int MOST_PIECES = 5;
    private static final int MOST_IN_WINDOW = 8;

    private final Puzzle puzzle;
    private final Draft draft;
    private final SplitMix64 random;
    private final Regrowth regrowth;
    private final int windowSide;
    private final Ints pieces = new Ints();
    private final Ints demands = new Ints();
    private final Ints servers = new Ints();

    /** Starts from a spot for each piece, in the order of their kinds. */
    Chain(Puzzle puzzle, int[] layout, SplitMix64 random) {
        this.puzzle = puzzle;
        this.random = random;
        draft = new Draft(puzzle);
        int longest = 1;
        for (int piece = 0; piece < layout.length; piece++) {
            draft.put(piece, layout[piece]);
            Pose pose = puzzle.spots.pose(layout[piece]);
            longest = Math.max(longest, Math.max(pose.width, pose.height));
        }
        windowSide = longest + 4;
        regrowth = new Regrowth(draft, random);
    }

    Draft draft() {
        return draft;
    }

    /** Tries as many moves as there are pieces. */
    void round() {
        for (int move = 0; move < draft.pieces(); move++) {
            pieces.clear();
            draft.spend(50);
            int roll = random.below(16);
            if (roll == 0) {
                rearrangeWindow();
            } else if (roll <= 4 && puzzle.demands.length > 0) {
                explainAnew();
            } else {
                addRandomPieces(roll <= 13 ? 1 : 2 + random.below(1 + random.below(MOST_PIECES - 1)));
                regrowth.decide(regrowth.propose(pieces, null));
            }
        }
    }

    private void addRandomPieces(int total) {
        while (pieces.size() < Math.min(total, draft.pieces())) {
            pieces.addIfAbsent(random.below(draft.pieces()));
        }
    }

    /** The move for a crowded board, where a piece finds room only if its neighbours move too. */
    private void rearrangeWindow() {
        Window window = Window.random(puzzle.sea, windowSide, random);
        for (int row = window.top(); row <= window.bottom(); row++) {
            draft.spend(4 * (window.right() - window.left() + 1));
            for (int column = window.left(); column <= window.right(); column++) {
                int piece = draft.pieceAt(puzzle.sea.index(column, row));
                if (piece != Draft.NONE && window.holds(puzzle, draft.spotOf(piece))) {
                    pieces.addIfAbsent(piece);
                }
                if (pieces.size() > MOST_IN_WINDOW) {
                    return;
                }
            }
        }
        // The order must not depend on where the pieces lie, or the way back would be another move.
        pieces.sort();
        regrowth.decide(regrowth.propose(pieces, window));
    }

    /** Regrows the ships on some neighbouring hits with a few others, so that they can trade places, merge or split. */
    private void explainAnew() {
        chooseDemands();
        int total = Math.min(1 + random.below(MOST_PIECES), draft.pieces());
        int before = serversOfDemands(pieces);
        if (before <= total) {
            addRandomPieces(total);
            pieces.sort();
            double weight = regrowth.propose(pieces, null);
            if (weight > 0) {
                weight *= waysToFill(before, total) / waysToFill(serversOfDemands(servers), total);
            }
            regrowth.decide(weight);
        }
    }

    private void chooseDemands() {
        demands.clear();
        demands.add(random.below(puzzle.demands.length));
        int cell = puzzle.demands[demands.get(0)].cells[0];
        for (int steps = random.below(8); steps > 0; steps--) {
            int next = cell + puzzle.sea.step(random.below(3) - 1, random.below(3) - 1);
            if (next >= 0 && next < puzzle.sea.size()) {
                cell = next;
                if (puzzle.demandsAt[cell].length > 0) {
                    demands.addIfAbsent(puzzle.demandsAt[cell][0]);
                }
            }
        }
    }

    private int serversOfDemands(Ints found) {
        found.clear();
        for (int index = 0; index < demands.size(); index++) {
            draft.addServersOf(demands.get(index), found);
        }
        return found.size();
    }

    /** In how many ways random pieces can join those that had to be lifted. The fewer, the likelier this very set. */
    private double waysToFill(int forced, int total) {
        double ways = 1;
        for (int added = 0; added < total - forced; added++) {
            ways *= (draft.pieces() - forced - added) / (added + 1.0);
        }
        return ways;
    }
}
