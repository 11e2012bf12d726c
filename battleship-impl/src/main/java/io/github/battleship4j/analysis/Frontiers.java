package io.github.battleship4j.analysis;

import io.github.battleship4j.util.Mutable;
import java.util.Arrays;

/** The different frontiers that reach one cell, in order of arrival, each with the blocks of the remaining that it can have. */
@Mutable
final class Frontiers {
    private final int words;
    /** For each frontier its words, and then its blocks. */
    private long[] records;

    /** An open-addressing table of positions plus one, never more than half full. */
    private int[] slots = new int[16];

    private int size;

    Frontiers(int words) {
        this.words = words;
        records = new long[slots.length / 2 * (words + 1)];
    }

    int size() {
        return size;
    }

    long bytes() {
        return (long) records.length * Long.BYTES + (long) slots.length * Integer.BYTES;
    }

    void clear() {
        Arrays.fill(slots, 0);
        size = 0;
    }

    /** Copies a frontier out and returns its blocks. */
    long read(int position, long[] frontier) {
        int at = position * (words + 1);
        for (int word = 0; word < words; word++) {
            frontier[word] = records[at + word];
        }
        return records[at + words];
    }

    long blocks(int position) {
        return records[position * (words + 1) + words];
    }

    /** Returns the frontier's position, old or new. */
    int add(long[] frontier, long blocks) {
        int slot = slotFor(frontier, 0);
        while (slots[slot] != 0 && !holds(slots[slot] - 1, frontier)) {
            slot = (slot + 1) & (slots.length - 1);
        }
        if (slots[slot] != 0) {
            records[slots[slot] * (words + 1) - 1] |= blocks;
            return slots[slot] - 1;
        }
        int at = size * (words + 1);
        for (int word = 0; word < words; word++) {
            records[at + word] = frontier[word];
        }
        records[at + words] = blocks;
        slots[slot] = ++size;
        if (2 * size == slots.length) {
            grow();
        }
        return size - 1;
    }

    private boolean holds(int position, long[] frontier) {
        int at = position * (words + 1);
        for (int word = 0; word < words; word++) {
            if (records[at + word] != frontier[word]) {
                return false;
            }
        }
        return true;
    }

    private int slotFor(long[] source, int at) {
        long hash = 0;
        for (int word = 0; word < words; word++) {
            hash = (hash ^ hash >>> 29 ^ source[at + word]) * 0x9E3779B97F4A7C15L;
        }
        return (int) (hash >> Integer.SIZE) >>> (Integer.numberOfLeadingZeros(slots.length) + 1);
    }

    private void grow() {
        records = Arrays.copyOf(records, 2 * records.length);
        slots = new int[2 * slots.length];
        for (int position = 0; position < size; position++) {
            int slot = slotFor(records, position * (words + 1));
            while (slots[slot] != 0) {
                slot = (slot + 1) & (slots.length - 1);
            }
            slots[slot] = position + 1;
        }
    }

    /** All records, as the next row begins with them: the cells of this row are shifted out. */
    long[] forNextRow(SweepOrder order) {
        long[] shifted = Arrays.copyOf(records, size * (words + 1));
        int skip = order.width / Long.SIZE;
        int bits = order.width % Long.SIZE;
        for (int at = 0; at < shifted.length; at += words + 1) {
            for (int word = 0; word < order.cellWords; word++) {
                long low = word + skip < order.cellWords ? records[at + word + skip] : 0;
                long high = word + skip + 1 < order.cellWords && bits > 0 ? records[at + word + skip + 1] : 0;
                shifted[at + word] = low >>> bits | high << -bits;
            }
        }
        return shifted;
    }
}
