package io.github.battleship4j.notation.text;

import io.github.battleship4j.api.Player;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One {@code key: value} line.
 *
 * @param start where the value starts in the line
 * @param below the lines up to the next key, kept only for a key that takes a drawing
 */
public record Entry(Key key, Optional<Player> player, Line line, int start, List<Line> below) {
    public Cursor value() {
        Cursor cursor = new Cursor(line, start);
        cursor.hasItem();
        return cursor;
    }

    /** Reads the whole value, and blames this line for whatever is refused on the way. */
    public <T> T read(Function<Cursor, T> reader) {
        Cursor cursor = value();
        T value = line.blame(() -> reader.apply(cursor));
        cursor.requireEnd();
        return value;
    }
}
