package io.github.battleship4j.api;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;

import org.jspecify.annotations.Nullable;

/**
 * A promise of one fleet that does not show it: a SHA-256 digest of the rules, the player, the fleet and a {@link
 * Salt}. Players without a referee exchange theirs before the first shot. {@code io.github.battleship4j.FairPlay} makes
 * one, and holds a revealed fleet to it.
 */
public final class Commitment {
    private static final int BYTES = 32;

    private final String hex;

    private Commitment(String hex) {
        this.hex = hex;
    }

    /**
     * Reads what {@link #toString} writes.
     *
     * @param text 64 hexadecimal digits, in any case
     * @return that commitment
     * @throws NotationException if the text is anything else
     */
    public static Commitment parse(String text) {
        return new Commitment(Hexadecimal.read(text, BYTES, BYTES)
                .orElseThrow(() -> NotationException.of(
                        MALFORMED,
                        text,
                        "audit.commitment",
                        "a commitment is {digits} hexadecimal digits (0-9, a-f)",
                        2 * BYTES)));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Commitment commitment && hex.equals(commitment.hex);
    }

    @Override
    public int hashCode() {
        return hex.hashCode();
    }

    /** {@return the digest as 64 lower-case hexadecimal digits, which are safe to publish} */
    @Override
    public String toString() {
        return hex;
    }
}
