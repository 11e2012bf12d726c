package io.github.battleship4j.examples.web.store;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Base64;

/** Tokens, invitations and seeds that nobody can guess. */
public final class Secrets {
    private static final int TOKEN_BYTES = 32;
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    /** Whoever guesses a fleet's seed knows the fleet, so every use gets a fresh one. */
    public static long newSeed() {
        return RANDOM.nextLong();
    }

    public static String newToken() {
        byte[] bytes = new byte[TOKEN_BYTES];
        RANDOM.nextBytes(bytes);
        return encode(bytes);
    }

    /** Derived one way from the host's token, so that the host can be shown it again although it is not stored. */
    public static String invitationOf(String hostToken) {
        return digest("invitation:" + hostToken);
    }

    /** What the database keeps instead of a secret, so that a copy of the file opens no seat. */
    public static String fingerprint(String secret) {
        return digest("fingerprint:" + secret);
    }

    /** One way, so that a secret can be derived from another. */
    public static String digest(String text) {
        try {
            return encode(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new AssertionError("every Java platform has SHA-256", impossible);
        }
    }

    private static String encode(byte[] bytes) {
        return Base64.getUrlEncoder().withoutPadding().encodeToString(bytes);
    }
}
