package io.github.battleship4j.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Tries to prove that there is no layout by trying every one. It begins with the demands that gave the most trouble, so a
 * contradiction among a few answers is found at once, however wide the board.
 */
final class Refutation {
    /** Keeps the recursion shallow; a search that needs more would not end in time. */
    private static final int DEEPEST = 600;

    private final Puzzle puzzle;
    private final Draft draft;
    private final List<Integer> order = new ArrayList<>();
    private final int[] placed;
    private final int[][] spotsOfKind;
    private final long work;

    private Refutation(Puzzle puzzle, Repair failed, long work) {
        this.puzzle = puzzle;
        this.work = work;
        draft = new Draft(puzzle);
        placed = new int[puzzle.left.length];
        spotsOfKind = new int[placed.length][];
        for (int kind = 0; kind < placed.length; kind++) {
            spotsOfKind[kind] = IntStream.range(puzzle.spots.firstOf(kind), puzzle.spots.firstOf(kind + 1))
                    .toArray();
        }
        for (int demand = 0; demand < puzzle.demands.length; demand++) {
            order.add(demand);
        }
        order.sort(Comparator.comparingInt(failed::urgencyOf).reversed());
    }

    static boolean succeeds(Puzzle puzzle, Repair failed, long work) {
        return new Refutation(puzzle, failed, work).cannotFinish(0, 0, 0);
    }

    /**
     * The tasks are the demands, and then the kinds with pieces to spare. The spots for one task are taken in ascending
     * order, so that each set of them is tried once.
     */
    private boolean cannotFinish(int task, int firstChoice, int depth) {
        if (task == order.size() + placed.length || depth > DEEPEST || draft.work() > work) {
            return false;
        }
        if (isDone(task)) {
            return cannotFinish(task + 1, 0, depth + 1);
        }
        int[] choices = task < order.size() ? puzzle.demands[order.get(task)].spots : spotsOfKind[task - order.size()];
        for (int choice = firstChoice; choice < choices.length; choice++) {
            int kind = puzzle.spots.kind(choices[choice]);
            draft.spend(2);
            if (placed[kind] < puzzle.left[kind] && draft.fits(choices[choice])) {
                int piece = draft.firstOf(kind) + placed[kind]++;
                draft.put(piece, choices[choice]);
                if (!cannotFinish(task, choice + 1, depth + 1)) {
                    return false;
                }
                draft.lift(piece);
                placed[kind]--;
            }
        }
        return true;
    }

    private boolean isDone(int task) {
        int kind = task - order.size();
        return kind < 0 ? draft.lacking(order.get(task)) == 0 : placed[kind] == puzzle.left[kind];
    }
}
