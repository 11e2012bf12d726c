package io.github.battleship4j.placement;

import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** All the ways in which a {@link CellSweep} reached a state. They are numbered, so a random number picks one. */
@Mutable
final class SweepPaths {
    /** The last step of some ways: a piece was placed, or else a cell was left empty. */
    private record Step(
            SweepPaths from,
            @Nullable Place place,
            @Nullable Step other) {}

    private BigInteger ways;
    private @Nullable Step steps;

    private SweepPaths(BigInteger ways) {
        this.ways = ways;
    }

    static SweepPaths start() {
        return new SweepPaths(BigInteger.ONE);
    }

    static SweepPaths unreached() {
        return new SweepPaths(BigInteger.ZERO);
    }

    /** Adds the ways to a settled state, each with one more step. */
    void join(SweepPaths from, @Nullable Place place) {
        ways = isReached() ? ways.add(from.ways) : from.ways;
        steps = new Step(from, place, steps);
    }

    boolean isReached() {
        return ways.signum() > 0;
    }

    BigInteger ways() {
        return ways;
    }

    /** The places along one way; all ways are equally likely. */
    List<Place> draw(SplitMix64 random) {
        BigInteger number = below(ways, random);
        List<Place> layout = new ArrayList<>();
        Step step = steps;
        while (step != null) {
            if (number.compareTo(step.from().ways) >= 0) {
                number = number.subtract(step.from().ways);
                step = step.other();
            } else {
                Optional.ofNullable(step.place()).ifPresent(layout::add);
                step = step.from().steps;
            }
        }
        return layout;
    }

    private static BigInteger below(BigInteger bound, SplitMix64 random) {
        byte[] bytes = bound.toByteArray();
        BigInteger drawn = bound;
        while (drawn.compareTo(bound) >= 0) {
            for (int at = 0; at < bytes.length; at++) {
                bytes[at] = (byte) random.nextLong();
            }
            drawn = new BigInteger(1, bytes).shiftRight(bytes.length * Byte.SIZE - bound.bitLength());
        }
        return drawn;
    }
}
