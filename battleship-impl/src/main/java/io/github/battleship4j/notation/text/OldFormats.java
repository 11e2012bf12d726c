package io.github.battleship4j.notation.text;

import java.util.List;

/**
 * All that is kept for formats 1 and 2. Their writer left plain names bare, so in its texts a bare name is a name whatever
 * words it holds. Nothing here ever changes, and no later word needs a place here.
 */
public final class OldFormats {
    /** Rules always had these lines. Whoever types a file leaves out what is as in the base. */
    private static final List<String> ALWAYS_WRITTEN =
            List.of("board", "letters", "islands", "touching", "after-hit", "answers", "turns-lost", "repeated-shot");

    private OldFormats() {}

    /** Whether the text is laid out as that writer's were. Its puzzles named no format, and began with the board. */
    public static boolean wrote(Document document) {
        List<String> keys = document.keysGiven();
        return document.format().isPresent()
                ? document.format().getAsInt() <= 2 && keys.containsAll(ALWAYS_WRITTEN)
                : keys.indexOf("board") == 0
                        && keys.containsAll(List.of("ships", "rows", "columns"))
                        && !keys.contains("base");
    }

    /** That writer took any words before "strike" or "scan" for a name, so "run row strike 1x1" is one ability. */
    public static boolean isAtKindOfAbility(Cursor cursor) {
        Cursor ahead = cursor.copy();
        return takeKind(ahead) && !takeKind(ahead);
    }

    private static boolean takeKind(Cursor cursor) {
        return cursor.takeWord("strike") || cursor.takeWord("scan");
    }
}
