package io.github.battleship4j.placement;

import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A {@link Lottery} on a chart of two words, which stay in registers. The same random give the same layout. */
final class SmallLottery {
    private static final int WORDS = 2;
    private static final int CELLS = WORDS * Long.SIZE;
    private static final int BLANK = -1;

    /** The places of a kind. Each has a slot: its pose's index times the number of cells, plus its anchor. */
    private static final class Table {
        private final Pose[] poses;
        private final int[] slotOfBlindTicket;
        // For each slot, as two words: the decks, and the cells that stay open.
        private final long[] decks;
        private final long[] spared;

        Table(Kind kind) {
            poses = kind.poses().toArray(new Pose[0]);
            slotOfBlindTicket = new int[Round.blind(kind).tickets()];
            decks = new long[WORDS * CELLS * poses.length];
            spared = new long[decks.length];
            int ticket = 0;
            for (int pose = 0; pose < poses.length; pose++) {
                for (int anchor : Bits.members(poses[pose].anchors())) {
                    int slot = pose * CELLS + anchor;
                    slotOfBlindTicket[ticket++] = slot;
                    fill(slot, poses[pose], anchor);
                }
            }
        }

        private void fill(int slot, Pose pose, int anchor) {
            for (int deck : pose.decks()) {
                Bits.add(decks, slot * CELLS + anchor + deck);
            }
            long[] open = {-1L, -1L};
            Bits.removeAll(open, anchor, pose.reach());
            System.arraycopy(open, 0, spared, WORDS * slot, WORDS);
        }

        int blindSlot(int ticket, long lowOpen, long highOpen) {
            int slot = slotOfBlindTicket[ticket];
            long clash = (decks[WORDS * slot] & ~lowOpen) | (decks[WORDS * slot + 1] & ~highOpen);
            return clash == 0 ? slot : BLANK;
        }

        int sightedSlot(Round round, int ticket, long lowOpen, long highOpen) {
            int pose = round.poseOf(ticket);
            int rank = round.rankOf(ticket, pose);
            long low = poses[pose].anchors()[0];
            long high = poses[pose].anchors()[1];
            for (int deck : poses[pose].decks()) {
                low &= Bits.joined(lowOpen, highOpen, deck);
                high &= highOpen >>> deck;
            }
            int inLow = Long.bitCount(low);
            if (rank >= inLow + Long.bitCount(high)) {
                return BLANK;
            }
            // All ones if the rank lies in the high word: a processor could not guess a branch here.
            int isHigh = (inLow - 1 - rank) >> 31;
            long word = (low & ~isHigh) | (high & isHigh);
            return pose * CELLS + (Long.SIZE & isHigh) + Bits.select(word, rank - (inLow & isHigh));
        }
    }

    private final long[] open;
    private final Round[] rounds;
    private final int[] tickets;
    private final Table[] tables;

    SmallLottery(Puzzle puzzle, Lottery lottery) {
        open = puzzle.open();
        rounds = lottery.rounds().toArray(new Round[0]);
        tickets = new int[rounds.length];
        Arrays.setAll(tickets, round -> rounds[round].tickets());
        List<Table> ofRound = new ArrayList<>();
        puzzle.kinds().forEach(kind -> ofRound.addAll(Collections.nCopies(kind.count(), new Table(kind))));
        tables = ofRound.toArray(new Table[0]);
    }

    /** Whether the chart has two words, and no ship's decks lie a whole word apart. */
    static boolean suits(Puzzle puzzle) {
        return puzzle.chart().words() == WORDS
                && puzzle.kinds().stream()
                        .flatMap(kind -> kind.poses().stream())
                        .allMatch(pose -> pose.decks()[pose.decks().length - 1] < Long.SIZE);
    }

    /** Only for a puzzle that is known to have a layout. */
    List<Place> draw(SplitMix64 random) {
        int[] slots = new int[rounds.length];
        boolean isWhole = false;
        while (!isWhole) {
            isWhole = tryOnce(random, slots);
        }
        List<Place> layout = new ArrayList<>(rounds.length);
        for (int round = 0; round < rounds.length; round++) {
            layout.add(new Place(tables[round].poses[slots[round] / CELLS], slots[round] % CELLS));
        }
        return layout;
    }

    private boolean tryOnce(SplitMix64 random, int[] slots) {
        long lowOpen = open[0];
        long highOpen = open[1];
        for (int round = 0; round < rounds.length; round++) {
            Table table = tables[round];
            int ticket = random.below(tickets[round]);
            int slot = rounds[round].isBlind()
                    ? table.blindSlot(ticket, lowOpen, highOpen)
                    : table.sightedSlot(rounds[round], ticket, lowOpen, highOpen);
            if (slot == BLANK) {
                return false;
            }
            lowOpen &= table.spared[WORDS * slot];
            highOpen &= table.spared[WORDS * slot + 1];
            slots[round] = slot;
        }
        return true;
    }
}
