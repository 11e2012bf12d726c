package io.github.battleship4j.examples.cli.bots;

import io.github.battleship4j.api.Limits;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.language.Sayable;
import java.text.Normalizer;

/** A late, illegal or unreadable answer, or a crash. It loses the game. */
final class Fault extends Exception {
    private static final long serialVersionUID = 1L;

    private final transient Sayable words;

    Fault(String key, Object... arguments) {
        super(key);
        words = Sayable.of(key, arguments);
    }

    /** {@return the reason, as a forfeit can carry it} Whatever the program wrote in it is spelled out and cut. */
    String reason(Language language) {
        String shown = Terminal.printable(words.in(language)).replaceAll("[\\x{FFFE}\\x{FFFF}]|\\p{M}{8,}", "\uFFFD");
        // Composing can make a text longer, so it is done before the cut.
        String composed = Normalizer.normalize(shown, Normalizer.Form.NFC);
        int most = Limits.TEXT_LENGTH / 2 - 1;
        return composed.codePointCount(0, composed.length()) <= most
                ? composed
                : composed.substring(0, composed.offsetByCodePoints(0, most)) + "…";
    }
}
