package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Spells out all that can be reached from an object, private fields included, as a debugger or a serializer would. */
final class ObjectGraph {
    private ObjectGraph() {}

    /** The class of each object and the value of each leaf, breadth first. An object that is shared is listed once. */
    static List<Object> reachableFrom(Object root) {
        List<Object> found = new ArrayList<>();
        Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        List<Object> queue = new ArrayList<>(List.of(root));
        for (int at = 0; at < queue.size(); at++) {
            Object next = queue.get(at);
            if (isLeaf(next)) {
                found.add(next);
            } else if (seen.add(next)) {
                found.add(next.getClass());
                queue.addAll(partsOf(next));
            }
        }
        return found;
    }

    private static boolean isLeaf(Object value) {
        return value == null
                || Stream.of(
                                Number.class,
                                Boolean.class,
                                String.class,
                                Enum.class,
                                OptionalInt.class,
                                Cell.class,
                                RuleSet.class)
                        .anyMatch(type -> type.isInstance(value));
    }

    private static Collection<?> partsOf(Object whole) {
        if (whole instanceof Collection<?> collection) {
            return collection;
        }
        if (whole instanceof Map<?, ?> map) {
            return List.of(List.copyOf(map.keySet()), List.copyOf(map.values()));
        }
        if (whole instanceof BitSet bits) {
            return bits.stream().boxed().toList();
        }
        if (whole instanceof Optional<?> optional) {
            return optional.stream().toList();
        }
        if (whole.getClass().isArray()) {
            return IntStream.range(0, Array.getLength(whole))
                    .mapToObj(at -> Array.get(whole, at))
                    .toList();
        }
        List<Object> parts = new ArrayList<>();
        for (Class<?> type = whole.getClass(); type != null; type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                if (!Modifier.isStatic(field.getModifiers())) {
                    parts.add(read(field, whole));
                }
            }
        }
        return parts;
    }

    private static Object read(Field field, Object owner) {
        try {
            field.setAccessible(true);
            return field.get(owner);
        } catch (IllegalAccessException refused) {
            throw new IllegalStateException(refused);
        }
    }
}
