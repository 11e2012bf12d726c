package io.github.battleship4j.placement;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** The choices among which one piece draws in a {@link RejectionSampler}. Each orientation has a run of them. */
final class SamplerStep {
    private static final int FEW = 8;

    private final PieceType type;
    private final boolean isAmongAll;
    /** Where the run of each orientation begins, and then the number of all choices. */
    private final int[] firstChoices;

    private SamplerStep(PieceType type, boolean isAmongAll, IntUnaryOperator choicesOf) {
        this.type = type;
        this.isAmongAll = isAmongAll;
        firstChoices = new int[type.orientations().size() + 1];
        for (int orientation = 0; orientation < type.orientations().size(); orientation++) {
            firstChoices[orientation + 1] = firstChoices[orientation] + choicesOf.applyAsInt(orientation);
        }
    }

    /** A choice for every place, free or not; one that is not free is rejected. That is quick to look up. */
    static SamplerStep amongAll(PieceType type) {
        return new SamplerStep(
                type,
                true,
                orientation -> Bits.count(type.orientations().get(orientation).anchors()));
    }

    /** Only as many choices as there can be free places. The first stand for those that are free, the rest are rejected. */
    static SamplerStep amongFree(PieceType type, List<PlacementBound> bounds, int room) {
        Map<PlacementBound, Integer> known = new HashMap<>();
        return new SamplerStep(
                type,
                false,
                orientation -> known.computeIfAbsent(bounds.get(orientation), bound -> bound.placesIn(room)));
    }

    PieceType type() {
        return type;
    }

    boolean isAmongAll() {
        return isAmongAll;
    }

    int choices() {
        return firstChoices[firstChoices.length - 1];
    }

    /** Among the last few it adds up sign bits, because a processor cannot guess a branch on a random choice. */
    int orientationOf(int choice) {
        int first = 0;
        int end = firstChoices.length - 1;
        while (end - first > FEW) {
            int middle = (first + end) >>> 1;
            if (firstChoices[middle] <= choice) {
                first = middle;
            } else {
                end = middle;
            }
        }
        int orientation = first;
        for (int next = first + 1; next < end; next++) {
            orientation += (firstChoices[next] - 1 - choice) >>> 31;
        }
        return orientation;
    }

    /** Which choice of its orientation's run this is. */
    int rankOf(int choice, int orientation) {
        return choice - firstChoices[orientation];
    }
}
