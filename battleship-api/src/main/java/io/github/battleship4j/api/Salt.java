package io.github.battleship4j.api;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;

import org.jspecify.annotations.Nullable;

/**
 * The random bytes that keep a {@link Commitment} from giving its fleet away. Without them, anyone could try fleets
 * until one matched. Take a new one from {@code FairPlay.randomSalt()} for every game, and keep it as secret as the
 * fleet.
 */
public final class Salt {
    private static final int LEAST_BYTES = 16;
    private static final int MOST_BYTES = 256;

    private final String hex;

    private Salt(String hex) {
        this.hex = hex;
    }

    /**
     * {@return a salt of these bytes, which are copied}
     *
     * @param bytes 16 to 256 that nobody can guess
     * @throws RuleViolationException if there are fewer or more
     */
    public static Salt of(byte[] bytes) {
        Require.inRange("what.salt-bytes", "the number of a salt's bytes", bytes.length, LEAST_BYTES, MOST_BYTES);
        return new Salt(Hexadecimal.of(bytes));
    }

    /**
     * Reads what {@link #toHex} writes.
     *
     * @param text two hexadecimal digits for each of 16 to 256 bytes, in any case
     * @return that salt
     * @throws NotationException if the text is anything else
     */
    public static Salt parse(String text) {
        return new Salt(Hexadecimal.read(text, LEAST_BYTES, MOST_BYTES)
                .orElseThrow(() -> NotationException.of(
                        MALFORMED,
                        text,
                        "audit.salt",
                        "a salt is {least} to {most} bytes, each written as two hexadecimal digits (0-9, a-f)",
                        LEAST_BYTES,
                        MOST_BYTES)));
    }

    /** {@return the bytes in lower-case hexadecimal, to send with the fleet once the game is over} */
    public String toHex() {
        return hex;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Salt salt && hex.equals(salt.hex);
    }

    @Override
    public int hashCode() {
        return hex.hashCode();
    }

    /** {@return only the length, so that a log does not give the salt away} */
    @Override
    public String toString() {
        return "a salt of " + hex.length() / 2 + " bytes";
    }
}
