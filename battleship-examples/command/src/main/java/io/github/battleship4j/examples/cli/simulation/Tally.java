package io.github.battleship4j.examples.cli.simulation;

import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.OptionalDouble;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;

/** How often each whole number came up. Nothing that it tells depends on the order in which they did. */
final class Tally {
    private final NavigableMap<Integer, Integer> counts = new TreeMap<>();

    void add(int value) {
        counts.merge(value, 1, Integer::sum);
    }

    int least() {
        return counts.firstKey();
    }

    int most() {
        return counts.lastKey();
    }

    int count() {
        return counts.isEmpty() ? 0 : countBetween(least(), most());
    }

    /** {@return how many values lie from one bound to the other, both included} */
    int countBetween(int least, int most) {
        return counts.subMap(least, true, most, true).values().stream()
                .mapToInt(Integer::intValue)
                .sum();
    }

    double mean() {
        return sumOf(value -> value) / count();
    }

    /** {@return the standard deviation of the values} It takes two to tell. */
    OptionalDouble deviation() {
        double mean = mean();
        double squares = sumOf(value -> (value - mean) * (value - mean));
        return count() < 2 ? OptionalDouble.empty() : OptionalDouble.of(Math.sqrt(squares / (count() - 1)));
    }

    /** {@return the standard error of the mean} */
    OptionalDouble standardError() {
        return deviation().stream()
                .map(deviation -> deviation / Math.sqrt(count()))
                .findFirst();
    }

    /** {@return the middle value, or the lower of the two} */
    int median() {
        int ahead = (count() + 1) / 2;
        Iterator<Map.Entry<Integer, Integer>> ascending = counts.entrySet().iterator();
        while (true) {
            Map.Entry<Integer, Integer> entry = ascending.next();
            ahead -= entry.getValue();
            if (ahead <= 0) {
                return entry.getKey();
            }
        }
    }

    private double sumOf(IntToDoubleFunction term) {
        double sum = 0;
        for (Map.Entry<Integer, Integer> entry : counts.entrySet()) {
            sum += term.applyAsDouble(entry.getKey()) * entry.getValue();
        }
        return sum;
    }
}
