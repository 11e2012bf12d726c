package io.github.battleship4j.placement;

/** Sets of cell numbers as arrays of words. Shifting a set moves all its cells at once. */
final class Bits {
    private static final long EACH_BYTE = 0x0101010101010101L;
    private static final long TOP_OF_EACH_BYTE = 0x8080808080808080L;

    private Bits() {}

    /** False for any number beyond the set's room, on either side. */
    static boolean has(long[] set, int bit) {
        return hasRoomFor(set, bit) && (set[bit >> 6] & (1L << bit)) != 0;
    }

    static void add(long[] set, int bit) {
        set[bit >> 6] |= 1L << bit;
    }

    /** Removes {@code origin + offset} for each offset; a number beyond the set's room is passed over. */
    static void removeAll(long[] set, int origin, int[] offsets) {
        for (int offset : offsets) {
            int bit = origin + offset;
            if (hasRoomFor(set, bit)) {
                set[bit >> 6] &= ~(1L << bit);
            }
        }
    }

    private static boolean hasRoomFor(long[] set, int bit) {
        return bit >= 0 && bit >> 6 < set.length;
    }

    static int count(long[] set) {
        int count = 0;
        for (long word : set) {
            count += Long.bitCount(word);
        }
        return count;
    }

    /** The members, smallest first. */
    static int[] members(long[] set) {
        int[] members = new int[count(set)];
        int found = 0;
        for (int at = 0; at < set.length; at++) {
            for (long word = set[at]; word != 0; word &= word - 1) {
                members[found++] = at * Long.SIZE + Long.numberOfTrailingZeros(word);
            }
        }
        return members;
    }

    /** The member with so many smaller ones, or -1 if the set is not that large. */
    static int select(long[] set, int rank) {
        int toPass = rank;
        for (int at = 0; at < set.length; at++) {
            int inWord = Long.bitCount(set[at]);
            if (toPass < inWord) {
                return at * Long.SIZE + select(set[at], toPass);
            }
            toPass -= inWord;
        }
        return -1;
    }

    /**
     * The set bit with so many below it, which must exist. It has no branch, since a processor cannot guess a random
     * rank: each byte holds a running total, and all eight are compared with the rank in one subtraction.
     */
    static int select(long word, int rank) {
        long inPairs = word - ((word >>> 1) & 0x5555555555555555L);
        long inNibbles = (inPairs & 0x3333333333333333L) + ((inPairs >>> 2) & 0x3333333333333333L);
        long upToByte = ((inNibbles + (inNibbles >>> 4)) & 0x0F0F0F0F0F0F0F0FL) * EACH_BYTE;
        int bitsPassed = Byte.SIZE * totalsAtMost(rank, upToByte);
        int rankInByte = rank - (int) (((upToByte << Byte.SIZE) >>> bitsPassed) & 0xFF);
        long oneBitPerByte = (((word >>> bitsPassed) & 0xFF) * EACH_BYTE) & 0x8040201008040201L;
        long upToBit = (((oneBitPerByte + ~TOP_OF_EACH_BYTE) >>> 7) & EACH_BYTE) * EACH_BYTE;
        return bitsPassed + totalsAtMost(rankInByte, upToBit);
    }

    private static int totalsAtMost(int rank, long totals) {
        return Long.bitCount((((rank * EACH_BYTE) | TOP_OF_EACH_BYTE) - totals) & TOP_OF_EACH_BYTE);
    }

    /** Keeps in the target each number that is in the source once the offset, 0 or more, is added to it. */
    static void keepIfAhead(long[] target, long[] source, int offset) {
        for (int at = 0; at < target.length; at++) {
            target[at] &= wordFrom(source, at * Long.SIZE + offset);
        }
    }

    /** Adds to the target every member of the source, moved by an offset of either sign. */
    static void addMoved(long[] target, long[] source, int offset) {
        for (int at = 0; at < target.length; at++) {
            target[at] |= wordFrom(source, at * Long.SIZE - offset);
        }
    }

    /** Every member moved by every offset. */
    static long[] spread(long[] set, int[] offsets) {
        long[] spread = new long[set.length];
        for (int offset : offsets) {
            addMoved(spread, set, offset);
        }
        return spread;
    }

    /** The 64 bits that start at any number, with zeros for those beyond the set's room. */
    private static long wordFrom(long[] set, int bit) {
        int at = bit >> 6;
        long low = at >= 0 && at < set.length ? set[at] : 0;
        long high = at >= -1 && at + 1 < set.length ? set[at + 1] : 0;
        return joined(low, high, bit);
    }

    /** The low word of two after both are shifted down by an offset, taken modulo 64. */
    static long joined(long low, long high, int offset) {
        // Java shifts by 64 as by 0, so the high word goes up in two steps.
        return (low >>> offset) | ((high << 1) << ~offset);
    }
}
