package io.github.battleship4j.examples.web.campaign;

import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.web.store.Database;
import io.github.battleship4j.examples.web.store.Secrets;
import java.time.Duration;
import java.util.Optional;

/** Keeps each campaign under its token's fingerprint. A write returns only when it is on disk. */
final class CampaignStore {
    /** A full server makes room by deleting campaigns in which no step was taken for this long after their start. */
    private static final Duration KEEP_UNTOUCHED = Duration.ofDays(1);

    private final Database database;

    /** A campaign after so many steps. The last one's id tells a repeated request from a stale one. */
    record Stored(int steps, String lastStep, Campaign campaign) {}

    CampaignStore(Database database) {
        this.database = database;
    }

    /** Adds a new campaign, and tells whether there was room. Progress is never deleted to make any. */
    boolean add(String token, int most) {
        return database.transaction(() -> {
            database.write(
                    "DELETE FROM campaigns WHERE steps = 0 AND changed_at < unixepoch() - ? AND (SELECT count(*) FROM campaigns) >= ?",
                    KEEP_UNTOUCHED.toSeconds(),
                    most);
            return database.write(
                    "INSERT INTO campaigns (token, steps, last_step, changed_at, saved) SELECT ?, 0, '', unixepoch(), ? WHERE (SELECT count(*) FROM campaigns) < ?",
                    Secrets.fingerprint(token),
                    SavedCampaign.format(Campaign.start()),
                    most);
        });
    }

    Optional<Stored> find(String token) {
        return database
                .read(
                        row -> new Stored(
                                row.getInt("steps"),
                                row.getString("last_step"),
                                SavedCampaign.parse(row.getString("saved"))),
                        "SELECT * FROM campaigns WHERE token = ?",
                        Secrets.fingerprint(token))
                .stream()
                .findFirst();
    }

    /** Stores a campaign after one more step, and tells whether it did: of two racing writers, only one succeeds. */
    boolean replace(String token, Stored next) {
        return database.write(
                "UPDATE campaigns SET steps = ?, last_step = ?, saved = ?, changed_at = unixepoch() WHERE token = ? AND steps = ?",
                next.steps(),
                next.lastStep(),
                SavedCampaign.format(next.campaign()),
                Secrets.fingerprint(token),
                next.steps() - 1);
    }
}
