package io.github.battleship4j.placement;

import java.util.List;
import java.util.function.IntUnaryOperator;

/** The tickets among which one piece draws in a {@link Lottery}. Each pose has a run of them. */
final class Round {
    private final Kind kind;
    private final boolean isBlind;
    /** Where the run of each pose begins, and then the number of all tickets. */
    private final int[] firstTickets;

    private Round(Kind kind, boolean isBlind, IntUnaryOperator ticketsOfPose) {
        this.kind = kind;
        this.isBlind = isBlind;
        firstTickets = new int[kind.poses().size() + 1];
        for (int pose = 0; pose < kind.poses().size(); pose++) {
            firstTickets[pose + 1] = firstTickets[pose] + ticketsOfPose.applyAsInt(pose);
        }
    }

    /** A ticket for every place, free or not; one that is not free is a blank. That is quick to look up. */
    static Round blind(Kind kind) {
        return new Round(kind, true, pose -> Bits.count(kind.poses().get(pose).anchors()));
    }

    /** Only as many tickets as there can be free places. The first stand for those that are free, the rest are blanks. */
    static Round sighted(Kind kind, List<Ceiling> ceilings, int room) {
        return new Round(kind, false, pose -> ceilings.get(pose).placesIn(room));
    }

    Kind kind() {
        return kind;
    }

    boolean isBlind() {
        return isBlind;
    }

    int tickets() {
        return firstTickets[firstTickets.length - 1];
    }

    /** It adds up sign bits, because a processor cannot guess a branch on a random ticket. */
    int poseOf(int ticket) {
        int pose = 0;
        for (int next = 1; next < firstTickets.length - 1; next++) {
            pose += (firstTickets[next] - 1 - ticket) >>> 31;
        }
        return pose;
    }

    /** Which ticket of its pose's run this is. */
    int rankOf(int ticket, int pose) {
        return ticket - firstTickets[pose];
    }
}
