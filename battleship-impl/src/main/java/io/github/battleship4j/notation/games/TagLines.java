package io.github.battleship4j.notation.games;

import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Document;
import io.github.battleship4j.notation.text.Entry;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Names;
import java.util.List;
import java.util.Map;

/** A host's tags, a line each: {@code tag: "name" "text"}. */
final class TagLines {
    private TagLines() {}

    static List<Key> keysWith(List<Key> others) {
        return Key.joined(others, List.of(Key.TAG));
    }

    static String write(Map<String, String> tags) {
        StringBuilder lines = new StringBuilder();
        tags.forEach((name, text) -> lines.append(Key.TAG.line(Names.quoted(name) + " " + Names.quoted(text))));
        return lines.toString();
    }

    /** Sets the document's tags on a game or a view. */
    static <S extends GameState> S read(Document document, S bare, Setter<S> setter) {
        S state = bare;
        for (Entry entry : document.entries(List.of(Key.TAG))) {
            S before = state;
            state = entry.read(cursor -> {
                String name = quoted(cursor);
                if (before.tags().containsKey(name)) {
                    throw cursor.fault(
                            NotationException.Kind.REPEATED,
                            "game.tag-twice",
                            "the tag \"{name}\" is given already; keep one of the two",
                            name);
                }
                cursor.takeSign(":=");
                return setter.withTag(before, name, quoted(cursor));
            });
        }
        return state;
    }

    interface Setter<S> {
        S withTag(S state, String name, String text);
    }

    private static String quoted(Cursor cursor) {
        cursor.hasItem();
        return cursor.quoted()
                .orElseThrow(() -> cursor.expected(
                        "expected.tag", "a name and a text, each in quotes, as in tag: \"round\" \"3\""));
    }
}
