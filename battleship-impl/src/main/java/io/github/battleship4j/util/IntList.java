package io.github.battleship4j.util;

import java.util.Arrays;

/** A growing list of numbers, without boxes. */
@Mutable
public final class IntList {
    private int[] items = new int[8];
    private int size;

    public int size() {
        return size;
    }

    public int get(int index) {
        return items[index];
    }

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size + size / 2);
        }
        items[size++] = item;
    }

    /** For short lists only: it searches. */
    public void addIfAbsent(int item) {
        for (int index = 0; index < size; index++) {
            if (items[index] == item) {
                return;
            }
        }
        add(item);
    }

    /** Removes and returns an item. The last one takes its place. */
    public int take(int index) {
        int item = items[index];
        items[index] = items[--size];
        return item;
    }

    public int removeLast() {
        return items[--size];
    }

    public void clear() {
        size = 0;
    }

    public void sort() {
        Arrays.sort(items, 0, size);
    }

    /** Sorts the list, and keeps one of each number. */
    public void sortDistinct() {
        sort();
        int kept = 0;
        for (int index = 0; index < size; index++) {
            if (kept == 0 || items[kept - 1] != items[index]) {
                items[kept++] = items[index];
            }
        }
        size = kept;
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
