package io.github.battleship4j.examples.web.store;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.NotationException;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Keeps each game as its saved text. A method that writes returns only when the change is on disk. */
public final class GameStore implements AutoCloseable {
    private final Connection connection;

    public GameStore(Path folder) throws IOException {
        connection = Database.open(folder);
    }

    /**
     * Adds a game and tells whether it did. If there are {@code maxGames} already, those unchanged since a time go first.
     * It is one step, or of two racing callers one could find nothing to delete and miss the room that the other made.
     */
    public synchronized boolean add(
            Game game, String hostToken, Optional<Match.BotSeat> bot, int maxGames, Instant staleBefore) {
        write(
                "DELETE FROM games WHERE changed_at < ? AND (SELECT count(*) FROM games) >= ?",
                staleBefore.getEpochSecond(),
                maxGames);
        String invitation = bot.isEmpty() ? Secrets.fingerprint(Secrets.invitationOf(hostToken)) : null;
        return write(
                """
                INSERT INTO games (version, changed_at, host_token, invitation, bot, bot_seed, saved_game)
                SELECT 1, unixepoch(), ?, ?, ?, ?, ? WHERE (SELECT count(*) FROM games) < ?""",
                Secrets.fingerprint(hostToken),
                invitation,
                bot.map(Match.BotSeat::name).orElse(null),
                bot.map(Match.BotSeat::seed).orElse(null),
                Notation.format(game),
                maxGames);
    }

    /** Gives the guest's seat to a token, and tells whether the invitation was still open. */
    public boolean claim(String invitation, String guestToken) {
        return write("""
                UPDATE games SET guest_token = ?, invitation = NULL, version = version + 1, changed_at = unixepoch()
                WHERE invitation = ?""", Secrets.fingerprint(guestToken), Secrets.fingerprint(invitation));
    }

    /** Stores the next version of a match, and tells whether it did: of two racing writers, only one succeeds. */
    public boolean replace(Match next) {
        return write(
                "UPDATE games SET saved_game = ?, version = ?, changed_at = unixepoch() WHERE id = ? AND version = ?",
                Notation.format(next.game()),
                next.version(),
                next.id(),
                next.version() - 1);
    }

    public Optional<Match> match(long id) {
        return read("SELECT * FROM games WHERE id = ?", id).map(Row::toMatch);
    }

    public Optional<Seat> seat(String token) {
        String fingerprint = Secrets.fingerprint(token);
        return read("SELECT * FROM games WHERE host_token = ?1 OR guest_token = ?1", fingerprint)
                .map(row -> new Seat(row.toMatch(), row.hostToken().equals(fingerprint) ? Match.HOST : Match.GUEST));
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException failure) {
            throw new IllegalStateException("cannot close the database", failure);
        }
    }

    private synchronized boolean write(String sql, @Nullable Object... values) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values);
            return statement.executeUpdate() > 0;
        } catch (SQLException failure) {
            throw new IllegalStateException("cannot write to the database", failure);
        }
    }

    private synchronized Optional<Row> read(String sql, Object key) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, key);
            try (ResultSet result = statement.executeQuery()) {
                return result.next() ? Optional.of(Row.of(result)) : Optional.empty();
            }
        } catch (SQLException failure) {
            throw new IllegalStateException("cannot read the database", failure);
        }
    }

    private static void bind(PreparedStatement statement, @Nullable Object... values) throws SQLException {
        for (int index = 0; index < values.length; index++) {
            statement.setObject(index + 1, values[index]);
        }
    }

    /** A row with its game still text, so that replaying a long game does not hold up the connection. */
    private record Row(
            long id,
            long version,
            String hostToken,
            boolean invitationOpen,
            Optional<Match.BotSeat> bot,
            String savedGame) {
        static Row of(ResultSet result) throws SQLException {
            long botSeed = result.getLong("bot_seed");
            return new Row(
                    result.getLong("id"),
                    result.getLong("version"),
                    result.getString("host_token"),
                    result.getString("invitation") != null,
                    Optional.ofNullable(result.getString("bot")).map(name -> new Match.BotSeat(name, botSeed)),
                    result.getString("saved_game"));
        }

        Match toMatch() {
            try {
                return new Match(id, version, Notation.parseGame(savedGame), bot, invitationOpen);
            } catch (NotationException damage) {
                // Its message quotes the saved text, fleets included, so it must not reach a player.
                throw new IllegalStateException("stored game " + id + " is damaged", damage);
            }
        }
    }
}
