package io.github.battleship4j.data;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.notation.text.Words;
import io.github.battleship4j.util.Mutable;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;

/** Builds one map. What is absent is left out, because JSON libraries disagree about null. */
@Mutable
final class Fields {
    private final Map<String, Object> map = new LinkedHashMap<>();

    Fields put(String key, Object value) {
        map.put(key, value instanceof Enum<?> constant ? Words.of(constant) : value);
        return this;
    }

    Fields optional(String key, Optional<?> value) {
        value.ifPresent(present -> put(key, present));
        return this;
    }

    Fields optional(String key, OptionalInt value) {
        value.ifPresent(present -> put(key, present));
        return this;
    }

    /** For what only added rules have, so that other games' data does not grow. */
    Fields unlessEmpty(String key, Object value) {
        boolean isEmpty =
                value instanceof Map<?, ?> fields ? fields.isEmpty() : List.of().equals(value);
        return isEmpty ? this : put(key, value instanceof Map<?, ?> fields ? new LinkedHashMap<>(fields) : value);
    }

    <T> Fields list(String key, Collection<T> items, Function<T, ?> writer) {
        return put(key, listOf(items, writer));
    }

    Fields cells(String key, List<Cell> cells, RuleSet rules) {
        return list(key, cells, rules.letters()::format);
    }

    static <T> List<Object> listOf(Collection<T> items, Function<T, ?> writer) {
        List<Object> list = new ArrayList<>(items.size());
        items.forEach(item -> list.add(writer.apply(item)));
        return list;
    }

    Map<String, Object> toMap() {
        return map;
    }
}
