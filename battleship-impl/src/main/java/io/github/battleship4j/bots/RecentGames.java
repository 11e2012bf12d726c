package io.github.battleship4j.bots;

import io.github.battleship4j.api.RuleSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/**
 * The latest games against one opponent in full, and the sums of those before.
 *
 * @param games oldest first
 * @param earlier for each {@link Trace} and cell, its sum over the games that have dropped out
 */
record RecentGames(List<PastGame> games, List<long[]> earlier) {
    static final int MOST = 60;

    /** A larger board keeps fewer games, down to the least, so that learning takes about as long. */
    private static final int MOST_CELLS = 24_000;

    private static final int LEAST = 4;

    static RecentGames none(RuleSet rules) {
        return new RecentGames(
                List.of(), Collections.nCopies(Trace.values().length, new long[rules.width() * rules.height()]));
    }

    int cells() {
        return earlier.get(0).length;
    }

    int most() {
        return Math.max(LEAST, Math.min(MOST, MOST_CELLS / cells()));
    }

    RecentGames plus(PastGame game) {
        List<PastGame> more = new ArrayList<>(games);
        more.add(game);
        if (more.size() <= most()) {
            return new RecentGames(more, earlier);
        }
        PastGame dropped = more.remove(0);
        List<long[]> sums = new ArrayList<>();
        for (Trace trace : Trace.values()) {
            long[] sum = trace.of(dropped, cells());
            long[] before = earlier.get(sums.size());
            Arrays.setAll(sum, cell -> sum[cell] + before[cell]);
            sums.add(sum);
        }
        return new RecentGames(more, sums);
    }
}
