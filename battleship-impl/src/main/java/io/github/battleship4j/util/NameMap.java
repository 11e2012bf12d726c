package io.github.battleship4j.util;

import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** An immutable map by name. A change copies one path of a tree, so a game can keep every earlier one. */
public final class NameMap<V> {
    /** A search tree by name, and a heap by rank, which keeps it shallow. */
    private record Node<V>(
            String name,
            V value,
            long rank,
            @Nullable Node<V> left,
            @Nullable Node<V> right) {
        Node<V> over(@Nullable Node<V> newLeft, @Nullable Node<V> newRight) {
            return new Node<>(name, value, rank, newLeft, newRight);
        }
    }

    private final @Nullable Node<V> root;

    public NameMap() {
        this(null);
    }

    private NameMap(@Nullable Node<V> root) {
        this.root = root;
    }

    public V get(String name, V otherwise) {
        Node<V> node = root;
        while (node != null && !node.name.equals(name)) {
            node = name.compareTo(node.name) < 0 ? node.left : node.right;
        }
        return node == null ? otherwise : node.value;
    }

    public NameMap<V> with(String name, V value) {
        return new NameMap<>(with(root, name, value));
    }

    private static <V> Node<V> with(@Nullable Node<V> node, String name, V value) {
        if (node == null) {
            return new Node<>(name, value, SplitMix64.derive(name.hashCode(), 0), null, null);
        }
        int order = name.compareTo(node.name);
        if (order == 0) {
            return new Node<>(name, value, node.rank, node.left, node.right);
        }
        Node<V> child = with(order < 0 ? node.left : node.right, name, value);
        if (child.rank <= node.rank) {
            return order < 0 ? node.over(child, node.right) : node.over(node.left, child);
        }
        return order < 0
                ? child.over(child.left, node.over(child.right, node.right))
                : child.over(node.over(node.left, child.left), child.right);
    }

    /** A new map, in the order of the names. */
    public Map<String, V> toMap() {
        Map<String, V> map = new TreeMap<>();
        addTo(map, root);
        return map;
    }

    private static <V> void addTo(Map<String, V> map, @Nullable Node<V> node) {
        if (node != null) {
            map.put(node.name, node.value);
            addTo(map, node.left);
            addTo(map, node.right);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NameMap<?> that && toMap().equals(that.toMap());
    }

    @Override
    public int hashCode() {
        return toMap().hashCode();
    }
}
