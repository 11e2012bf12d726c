package io.github.battleship4j.inference;

import io.github.battleship4j.util.WorkBudget;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/** Finds the candidates that are possible alone, but not beside the pieces that the constraints ask for. */
final class Propagation {
    private static final int MOST_ROUNDS = 6;
    /** It only makes the problem smaller, so it is left out where it would cost more than it saves. */
    private static final int MOST_DECKS = 2_000_000;

    private static final long WORK_PER_DECK = 12;

    private final Candidates candidates;
    private final BitSet dropped = new BitSet();
    /** While one constraint is looked at, how many of its servers keep others off each cell. */
    private final int[] claims;

    private Propagation(Candidates candidates, CellIndex board) {
        this.candidates = candidates;
        claims = new int[board.size()];
    }

    static BitSet ruledOut(
            Candidates candidates, int[][] servers, OpenWater water, Evidence evidence, WorkBudget budget) {
        if (servers.length == 0 || candidates.decks() > MOST_DECKS) {
            return new BitSet();
        }
        Propagation propagation = new Propagation(candidates, evidence.board());
        long work = WORK_PER_DECK * candidates.decks();
        for (int[] ids : servers) {
            work += ids.length == 0 ? 0 : WORK_PER_DECK * ids.length * candidates.size(ids[0]);
        }
        int before = -1;
        for (int round = 0;
                round < MOST_ROUNDS && propagation.dropped.cardinality() > before && work < budget.left();
                round++) {
            budget.spend(work);
            before = propagation.dropped.cardinality();
            propagation.round(servers, water, evidence.types().size());
        }
        return propagation.dropped;
    }

    private void round(int[][] servers, OpenWater water, int types) {
        int[] accountedFor = new int[types];
        BitSet accounting = new BitSet();
        for (int[] all : servers) {
            int[] live = survivorsOf(all);
            if (live.length > 0) {
                keepOthersOffSharedCells(live);
                account(live, accountedFor, accounting);
            }
        }
        for (int type = 0; type < types; type++) {
            for (int id = candidates.firstOf(type);
                    accountedFor[type] >= water.left(type) && id < candidates.firstOf(type + 1);
                    id++) {
                dropped.set(id, dropped.get(id) || !accounting.get(id));
            }
        }
    }

    private int[] survivorsOf(int[] ids) {
        int[] survivors = new int[ids.length];
        int count = 0;
        for (int id : ids) {
            if (!dropped.get(id)) {
                survivors[count++] = id;
            }
        }
        return Arrays.copyOf(survivors, count);
    }

    /** One of the servers is taken, so a cell that all of them cover or lie next to is closed to every other piece. */
    private void keepOthersOffSharedCells(int[] servers) {
        claim(servers, 1);
        Stencil any = candidates.stencil(servers[0]);
        for (int[] steps : List.of(any.decks(), any.halo())) {
            for (int step : steps) {
                int cell = candidates.corner(servers[0]) + step;
                if (claims[cell] == servers.length) {
                    for (int id : candidates.cover().through(cell)) {
                        dropped.set(
                                id,
                                dropped.get(id)
                                        || (Arrays.binarySearch(servers, id) < 0
                                                && !candidates
                                                        .stencil(id)
                                                        .type()
                                                        .mayTouch()));
                    }
                }
            }
        }
        claim(servers, -1);
    }

    private void claim(int[] ids, int change) {
        for (int id : ids) {
            PartialFleet.cover(claims, candidates, id, change);
        }
    }

    /** A constraint that only one type serves, and by no candidate of a piece counted before, accounts for one more. */
    private void account(int[] servers, int[] accountedFor, BitSet accounting) {
        int type = candidates.type(servers[0]);
        for (int id : servers) {
            if (candidates.type(id) != type || accounting.get(id)) {
                return;
            }
        }
        accountedFor[type]++;
        for (int id : servers) {
            accounting.set(id);
        }
    }
}
