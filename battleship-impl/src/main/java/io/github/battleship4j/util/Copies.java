package io.github.battleship4j.util;

import java.util.ArrayList;
import java.util.List;

/** Immutable lists with one thing more. */
public final class Copies {
    private Copies() {}

    public static <T> List<T> plus(List<T> items, T item) {
        if (items.isEmpty()) {
            return List.of(item);
        }
        List<T> more = new ArrayList<>(items.size() + 1);
        more.addAll(items);
        more.add(item);
        return List.copyOf(more);
    }
}
