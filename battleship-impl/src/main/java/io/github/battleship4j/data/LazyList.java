package io.github.battleship4j.data;

import io.github.battleship4j.util.Mutable;
import java.util.AbstractList;
import java.util.RandomAccess;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Makes each item when it is first read, so that a server which sends the latest moves does not pay for all. */
@Mutable
final class LazyList extends AbstractList<Object> implements RandomAccess {
    private final @Nullable Object[] made;
    private final IntFunction<Object> maker;

    LazyList(int size, IntFunction<Object> maker) {
        made = new Object[size];
        this.maker = maker;
    }

    @Override
    public synchronized Object get(int index) {
        Object item = made[index];
        if (item == null) {
            item = maker.apply(index);
            made[index] = item;
        }
        return item;
    }

    @Override
    public int size() {
        return made.length;
    }
}
