package io.github.battleship4j.placement;

import io.github.battleship4j.grid.Dice;
import io.github.battleship4j.placement.Lottery.Round;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A {@link Lottery} on a chart of at most two words, which stay in registers. The same dice give the same layout. */
final class SmallLottery {
    private static final int WORDS = 2;

    /** A pose with its sets of cells as words, and what it leaves open for each anchor. */
    private static final class Table {
        private final Pose pose;
        private final int[] decks;
        private final long lowAnchors;
        private final long highAnchors;
        private final long[] spared = new long[WORDS * WORDS * Long.SIZE];

        Table(Pose pose) {
            this.pose = pose;
            decks = pose.decks();
            long[] anchors = Arrays.copyOf(pose.anchors(), WORDS);
            lowAnchors = anchors[0];
            highAnchors = anchors[1];
            long[] cells = new long[WORDS];
            for (int anchor : Bits.members(anchors)) {
                Arrays.fill(cells, -1L);
                Bits.removeAll(cells, anchor, pose.reach());
                System.arraycopy(cells, 0, spared, WORDS * anchor, WORDS);
            }
        }
    }

    private final long[] open;
    private final Round[] rounds;
    private final Table[][] tables;

    SmallLottery(Puzzle puzzle, Lottery lottery) {
        open = Arrays.copyOf(puzzle.open(), WORDS);
        rounds = lottery.rounds().toArray(new Round[0]);
        tables = new Table[rounds.length][];
        int round = 0;
        for (Kind kind : puzzle.kinds()) {
            Table[] ofKind = kind.poses().stream().map(Table::new).toArray(Table[]::new);
            Arrays.fill(tables, round, round + kind.count(), ofKind);
            round += kind.count();
        }
    }

    /** Whether the chart has at most two words, and no ship's decks lie a whole word apart. */
    static boolean suits(Puzzle puzzle) {
        return puzzle.chart().words() <= WORDS
                && puzzle.kinds().stream()
                        .flatMap(kind -> kind.poses().stream())
                        .allMatch(pose -> pose.decks()[pose.decks().length - 1] < Long.SIZE);
    }

    /** Only for a puzzle that is known to have a layout. */
    List<Place> draw(Dice dice) {
        int[] poses = new int[rounds.length];
        int[] anchors = new int[rounds.length];
        boolean isWhole = false;
        while (!isWhole) {
            isWhole = tryOnce(dice, poses, anchors);
        }
        List<Place> layout = new ArrayList<>(rounds.length);
        for (int round = 0; round < rounds.length; round++) {
            layout.add(new Place(tables[round][poses[round]].pose, anchors[round]));
        }
        return layout;
    }

    private boolean tryOnce(Dice dice, int[] poses, int[] anchors) {
        long lowOpen = open[0];
        long highOpen = open[1];
        for (int at = 0; at < rounds.length; at++) {
            Round round = rounds[at];
            int ticket = dice.below(round.tickets());
            int pose = round.poseOf(ticket);
            int rank = ticket - round.firstTickets()[pose];
            Table table = tables[at][pose];
            long low = table.lowAnchors;
            long high = table.highAnchors;
            for (int deck : table.decks) {
                low &= Bits.joined(lowOpen, highOpen, deck);
                high &= highOpen >>> deck;
            }
            int inLow = Long.bitCount(low);
            if (rank >= inLow + Long.bitCount(high)) {
                return false;
            }
            // All ones if the rank lies in the high word: a processor could not guess a branch here.
            int isHigh = (inLow - 1 - rank) >> 31;
            long word = (low & ~isHigh) | (high & isHigh);
            int anchor = (Long.SIZE & isHigh) + Bits.select(word, rank - (inLow & isHigh));
            lowOpen &= table.spared[WORDS * anchor];
            highOpen &= table.spared[WORDS * anchor + 1];
            poses[at] = pose;
            anchors[at] = anchor;
        }
        return true;
    }
}
