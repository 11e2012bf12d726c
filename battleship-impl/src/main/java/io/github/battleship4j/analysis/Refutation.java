package io.github.battleship4j.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** Tries every way to meet the most troublesome demands. If there is none, there is no layout, however wide the board. */
final class Refutation {
    /** Keeps the recursion shallow; a search that needs more would not end in time. */
    private static final int MOST_DEMANDS = 200;

    private final Puzzle puzzle;
    private final Draft draft;
    private final List<Integer> order = new ArrayList<>();
    private final int[] placed;
    private final long work;

    private Refutation(Puzzle puzzle, Repair failed, long work) {
        this.puzzle = puzzle;
        this.work = work;
        draft = new Draft(puzzle);
        placed = new int[puzzle.left.length];
        for (int demand = 0; demand < puzzle.demands.length; demand++) {
            order.add(demand);
        }
        order.sort(Comparator.comparingInt(failed::urgencyOf).reversed());
    }

    static boolean succeeds(Puzzle puzzle, Repair failed, long work) {
        return new Refutation(puzzle, failed, work).cannotMeet(0, 0, 0);
    }

    /** The spots that serve one demand are taken in ascending order, so that each set of them is tried once. */
    private boolean cannotMeet(int rank, int firstServer, int depth) {
        if (rank == order.size() || depth > MOST_DEMANDS || draft.work() > work) {
            return false;
        }
        int demand = order.get(rank);
        if (draft.lacking(demand) == 0) {
            return cannotMeet(rank + 1, 0, depth + 1);
        }
        int[] servers = puzzle.demands[demand].spots;
        for (int server = firstServer; server < servers.length; server++) {
            int kind = puzzle.spots.kind(servers[server]);
            draft.spend(2);
            if (placed[kind] < puzzle.left[kind] && draft.fits(servers[server])) {
                int piece = draft.firstOf(kind) + placed[kind]++;
                draft.put(piece, servers[server]);
                if (!cannotMeet(rank, server + 1, depth)) {
                    return false;
                }
                draft.lift(piece);
                placed[kind]--;
            }
        }
        return true;
    }
}
