package io.github.battleship4j.views;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.util.Copies;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What rules keep by name, in public or in secret. */
public record Notes(Map<String, Integer> counters, Map<String, List<Cell>> cells) {
    public static final Notes NONE = new Notes(Map.of(), Map.of());

    public Notes withCounter(String name, int value) {
        return new Notes(Copies.with(counters, name, value), cells);
    }

    public Notes withCells(String name, List<Cell> some) {
        return new Notes(counters, Copies.with(cells, name, List.copyOf(some)));
    }

    /** Those that are for a screen. */
    public Map<String, Integer> shownCounters() {
        Map<String, Integer> shown = new TreeMap<>(counters);
        shown.keySet().removeIf(name -> name.startsWith("."));
        return Collections.unmodifiableMap(shown);
    }
}
