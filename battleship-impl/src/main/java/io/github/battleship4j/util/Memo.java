package io.github.battleship4j.util;

import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is worked out when it is first asked for. Racing threads may each work it out, to the same result. */
@Mutable
public final class Memo<T> {
    private volatile @Nullable T value;

    public T get(Supplier<T> pureFunction) {
        T known = value;
        if (known == null) {
            known = pureFunction.get();
            value = known;
        }
        return known;
    }
}
