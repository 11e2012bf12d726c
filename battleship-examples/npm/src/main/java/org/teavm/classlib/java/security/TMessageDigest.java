package org.teavm.classlib.java.security;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSBodyImport;

/** What TeaVM takes for {@code java.security.MessageDigest}. A browser's own SHA-256 only answers later, by a promise. */
public final class TMessageDigest {
    private TMessageDigest() {}

    public static TMessageDigest getInstance(String algorithm) throws TNoSuchAlgorithmException {
        if (!algorithm.equals("SHA-256")) {
            throw new TNoSuchAlgorithmException(algorithm);
        }
        return new TMessageDigest();
    }

    public byte[] digest(byte[] bytes) {
        return sha256(bytes);
    }

    @JSBody(
            params = "bytes",
            imports = @JSBodyImport(alias = "sha2", fromModule = "@noble/hashes/sha2.js"),
            script = "return new Int8Array(sha2.sha256(new Uint8Array(bytes)));")
    private static native byte[] sha256(byte[] bytes);
}
