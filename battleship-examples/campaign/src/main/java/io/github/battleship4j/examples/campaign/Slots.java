package io.github.battleship4j.examples.campaign;

import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Slots numbered from 1, any of which may be empty. Nothing is in two at once. */
public record Slots<T>(Map<Integer, T> filled) {
    public Slots {
        filled = Collections.unmodifiableMap(new TreeMap<>(filled));
    }

    static <T> Slots<T> empty() {
        return new Slots<>(Map.of());
    }

    public Optional<T> at(int slot) {
        return Optional.ofNullable(filled.get(slot));
    }

    /** {@return what is in the slots, in their order} */
    public List<T> items() {
        return List.copyOf(filled.values());
    }

    /** {@return the slots with an item in one of them} If it comes from another slot, the two change places. */
    Slots<T> with(int slot, T item) {
        Map<Integer, T> next = new TreeMap<>(without(item).filled);
        T displaced = next.put(slot, item);
        if (displaced != null) {
            slotOf(item).ifPresent(from -> next.put(from, displaced));
        }
        return new Slots<>(next);
    }

    /** {@return the slots with a new item in the first that is empty, if one of so many is} */
    Slots<T> plus(T item, int count) {
        return IntStream.rangeClosed(1, count)
                .filter(slot -> !filled.containsKey(slot))
                .mapToObj(slot -> with(slot, item))
                .findFirst()
                .orElse(this);
    }

    Slots<T> replacing(T old, T item) {
        return slotOf(old).map(slot -> with(slot, item)).orElse(this);
    }

    Slots<T> without(T item) {
        Map<Integer, T> next = new TreeMap<>(filled);
        next.values().remove(item);
        return new Slots<>(next);
    }

    private Optional<Integer> slotOf(T item) {
        return filled.keySet().stream()
                .filter(slot -> item.equals(filled.get(slot)))
                .findFirst();
    }
}
