package io.github.battleship4j.placement;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.BitSet;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class BitsPropertyTest {
    private static int[] membersOf(long... words) {
        return BitSet.valueOf(words).stream().toArray();
    }

    @Property(seed = "1", tries = 200)
    void selectingEveryRankListsTheMembers(@ForAll long low, @ForAll long high) {
        long[] set = {low, 0, high, low * 0x9E3779B97F4A7C15L};
        int[] members = membersOf(set);

        assertThat(Bits.members(set)).isEqualTo(members);
        assertThat(IntStream.range(0, members.length)
                        .map(rank -> Bits.select(set, rank))
                        .toArray())
                .isEqualTo(members);
        assertThat(Bits.select(set, members.length)).isEqualTo(-1);
    }

    @Property(seed = "1", tries = 200)
    void movingASetMovesEachMemberAndDropsThoseThatLeave(
            @ForAll long seed, @ForAll @IntRange(min = -200, max = 200) int offset) {
        long[] set = new SplittableRandom(seed).longs(3).toArray();
        int[] moved = Arrays.stream(membersOf(set))
                .map(bit -> bit + offset)
                .filter(bit -> bit >= 0 && bit < 192)
                .toArray();

        assertThat(membersOf(Bits.spread(set, new int[] {offset}))).isEqualTo(moved);
    }

    @Test
    void numbersBeyondTheRoomAreNeverMembers() {
        long[] set = {-1L};
        Bits.removeAll(set, 1, new int[] {-2, -1, 62, 63});

        assertThat(IntStream.rangeClosed(-1, 64).filter(bit -> !Bits.has(set, bit)))
                .containsExactly(-1, 0, 63, 64);
    }
}
