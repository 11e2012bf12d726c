package io.github.battleship4j.api;

import java.util.Locale;
import java.util.Optional;

/** Bytes as text: two lower-case hexadecimal digits each. */
final class Hexadecimal {
    private Hexadecimal() {}

    static String of(byte[] bytes) {
        StringBuilder digits = new StringBuilder();
        for (byte value : bytes) {
            digits.append(Character.forDigit((value >> 4) & 0xF, 16)).append(Character.forDigit(value & 0xF, 16));
        }
        return digits.toString();
    }

    /** The digits of a text in lower case, or nothing unless it spells a number of bytes within the bounds. */
    static Optional<String> read(String text, int leastBytes, int mostBytes) {
        String digits = Text.withPlainSpaces(text).trim();
        int length = digits.length();
        boolean wholeBytes = length % 2 == 0 && length >= 2 * leastBytes && length <= 2 * mostBytes;
        return wholeBytes && digits.matches("[0-9a-fA-F]*")
                ? Optional.of(digits.toLowerCase(Locale.ROOT))
                : Optional.empty();
    }
}
