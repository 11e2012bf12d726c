package io.github.battleship4j.fairplay;

import io.github.battleship4j.FairPlay;
import io.github.battleship4j.api.Audit;
import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Salt;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;

/** What these tests share. */
final class Samples {
    static final Salt SALT = Salt.parse("000102030405060708090a0b0c0d0e0f");

    private Samples() {}

    /** Audits an opponent who committed to one fleet and now reveals another, or the same. */
    static Audit audit(PlayerView view, Fleet committed, Fleet revealed) {
        Commitment commitment = FairPlay.commit(view.rules(), view.player().opponent(), committed, SALT);
        return FairPlay.audit(view, commitment, revealed, SALT);
    }

    /** An audit file of format 1. */
    static String fixture(String name) {
        try (InputStream file = Samples.class.getResourceAsStream("/format-1/audits/" + name)) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
