package io.github.battleship4j.views;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.util.NameMap;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/** What rules keep by name, in public or in secret. */
public record Notes(NameMap<Integer> counters, NameMap<List<Cell>> cells) {
    public static final Notes NONE = new Notes(new NameMap<>(), new NameMap<>());

    public Notes withCounter(String name, int value) {
        return new Notes(counters.with(name, value), cells);
    }

    public Notes withCells(String name, List<Cell> some) {
        return new Notes(counters, cells.with(name, List.copyOf(some)));
    }

    /** Those that are for a screen. */
    public Map<String, Integer> shownCounters() {
        Map<String, Integer> shown = counters.toMap();
        shown.keySet().removeIf(name -> name.startsWith("."));
        return Collections.unmodifiableMap(shown);
    }
}
