package io.github.battleship4j.util;

import java.math.BigInteger;
import java.security.SecureRandom;

/** The library's one source of randomness that is not a seed passed in. */
public final class Unguessable {
    private Unguessable() {}

    public static byte[] bytes(int count) {
        byte[] bytes = new byte[count];
        new SecureRandom().nextBytes(bytes);
        return bytes;
    }

    public static long seed() {
        return new BigInteger(bytes(Long.BYTES)).longValue();
    }
}
