package io.github.battleship4j.analysis;

import io.github.battleship4j.util.Mutable;
import java.util.Arrays;

/** A growing list of numbers, without boxes. */
@Mutable
final class Ints {
    private int[] items = new int[8];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return items[index];
    }

    void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size + size / 2);
        }
        items[size++] = item;
    }

    /** For short lists only: it searches. */
    void addIfAbsent(int item) {
        for (int index = 0; index < size; index++) {
            if (items[index] == item) {
                return;
            }
        }
        add(item);
    }

    /** Removes and returns an item. The last one takes its place. */
    int take(int index) {
        int item = items[index];
        items[index] = items[--size];
        return item;
    }

    void clear() {
        size = 0;
    }

    void sort() {
        Arrays.sort(items, 0, size);
    }

    int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
