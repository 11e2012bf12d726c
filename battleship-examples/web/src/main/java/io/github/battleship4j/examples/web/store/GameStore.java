package io.github.battleship4j.examples.web.store;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.rule.Rule;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Keeps each game as its saved text. A method that writes returns only when the change is on disk. */
public final class GameStore {
    /** Begins the host's token while that seat is free. No fingerprint has a space. */
    private static final String VACANT = "vacant ";

    private final ParsedGames parsed;
    private final Database database;

    public GameStore(Database database, List<Rule> plugged) {
        parsed = new ParsedGames(plugged);
        this.database = database;
    }

    /**
     * Adds a game unless its host has one, and tells whether that host has one now. If there are {@code maxGames}
     * already, the oldest goes first if it is unchanged since a time. Battles are not counted. It is one step, or of two racing callers one could find nothing to
     * delete and miss the room that the other made.
     */
    public boolean add(Game game, String hostToken, Optional<Match.BotSeat> bot, int maxGames, Instant staleBefore) {
        return database.transaction(() -> {
            if (seat(hostToken).isPresent()) {
                return true;
            }
            int missing = database.read(row -> row.getInt(1), "SELECT count(*) FROM games WHERE campaign IS NULL")
                            .get(0)
                    + 1
                    - maxGames;
            if (missing > 0) {
                List<Long> stale = database.read(
                        row -> row.getLong(1),
                        "SELECT id FROM games WHERE campaign IS NULL AND changed_at < ? ORDER BY changed_at LIMIT ?",
                        staleBefore.getEpochSecond(),
                        missing);
                if (stale.size() < missing) {
                    return false;
                }
                stale.forEach(id -> database.write("DELETE FROM games WHERE id = ?", id));
            }
            return insert(game, hostToken, bot);
        });
    }

    /** Adds a campaign's battle unless it is there. The campaign's earlier one, which is settled or withdrawn, makes room. */
    public void addBattle(
            Game game, String hostToken, Match.BotSeat bot, String campaignToken, BooleanSupplier isUnderWay) {
        database.transaction(() -> {
            if (seat(hostToken).isPresent() || !isUnderWay.getAsBoolean()) {
                return false;
            }
            database.write("DELETE FROM games WHERE campaign = ?", Secrets.fingerprint(campaignToken));
            insert(game, hostToken, Optional.of(bot));
            return database.write(
                    "UPDATE games SET campaign = ? WHERE host_token = ?",
                    Secrets.fingerprint(campaignToken),
                    Secrets.fingerprint(hostToken));
        });
    }

    private boolean insert(Game game, String hostToken, Optional<Match.BotSeat> bot) {
        Optional<Match.Memory> memory = bot.flatMap(Match.BotSeat::memory);
        return database.write(
                """
                INSERT INTO games (version, changed_at, host_token, invitation, watch_code,
                                   bot, bot_seed, memory, bot_habits, saved_game)
                VALUES (1, unixepoch(), ?, ?, ?, ?, ?, ?, ?, ?)""",
                Secrets.fingerprint(hostToken),
                bot.isEmpty() ? Secrets.fingerprint(Secrets.invitationOf(hostToken)) : null,
                Secrets.newToken(),
                bot.map(Match.BotSeat::name).orElse(null),
                bot.map(Match.BotSeat::seed).orElse(null),
                memory.map(Match.Memory::owner).orElse(null),
                memory.map(Match.Memory::habits).orElse(null),
                Notation.format(game));
    }

    /** Gives the guest's seat to a token, if the invitation is still open. */
    public void claim(String invitation, String guestToken) {
        database.write("""
                UPDATE games SET guest_token = ?, invitation = NULL, version = version + 1, changed_at = unixepoch()
                WHERE invitation = ?""", Secrets.fingerprint(guestToken), Secrets.fingerprint(invitation));
    }

    /**
     * Gives a token the same side in the rematch of a seat's game.
     *
     * @param add adds a game for a host's token; it is called if there is no rematch yet
     */
    public void claimRematch(Seat seat, String token, Consumer<String> add) {
        long id = seat.match().id();
        String claim = "UPDATE games SET " + (seat.player() == Match.HOST ? "host_token" : "guest_token")
                + " = ?, version = version + 1 WHERE id = (SELECT rematch FROM games WHERE id = ?)";
        database.transaction(() -> {
            if (database.write(claim, Secrets.fingerprint(token), id)) {
                return true;
            }
            database.write("UPDATE games SET changed_at = unixepoch() WHERE id = ?", id);
            add.accept(Secrets.newToken());
            database.write("UPDATE games SET rematch = last_insert_rowid(), version = version + 1 WHERE id = ?", id);
            database.write(
                    "UPDATE games SET invitation = NULL, host_token = ? || id WHERE id = last_insert_rowid()", VACANT);
            return database.write(claim, Secrets.fingerprint(token), id);
        });
    }

    /** Stores the next version of a match, and tells whether it did: of two racing writers, only one succeeds. */
    public boolean replace(Match next) {
        return database.write(
                "UPDATE games SET saved_game = ?, version = ?, changed_at = unixepoch() WHERE id = ? AND version = ?",
                parsed.format(next.id(), next.game()),
                next.version(),
                next.id(),
                next.version() - 1);
    }

    public Optional<Match> match(long id) {
        return rows("id = ?", id).findFirst().map(this::toMatch);
    }

    public Optional<Match> invited(String invitation) {
        return rows("invitation = ?", Secrets.fingerprint(invitation))
                .findFirst()
                .map(this::toMatch);
    }

    public Optional<Match> watched(String code) {
        return rows("watch_code = ?", code).findFirst().map(this::toMatch);
    }

    public Optional<String> watchCode(long id) {
        return database.read(row -> row.getString(1), "SELECT watch_code FROM games WHERE id = ?", id).stream()
                .findFirst();
    }

    public Optional<Seat> seat(String token) {
        String fingerprint = Secrets.fingerprint(token);
        return rows("host_token = ?1 OR guest_token = ?1", fingerprint)
                .findFirst()
                .map(row -> new Seat(toMatch(row), row.hostToken().equals(fingerprint) ? Match.HOST : Match.GUEST));
    }

    /** The latest games that a memory's owner has let bots remember. */
    public List<Game> remembered(String owner, int most) {
        return rows("memory = ? ORDER BY id DESC LIMIT ?", owner, most)
                .flatMap(this::playable)
                .toList();
    }

    private Stream<Game> playable(Row row) {
        try {
            return Stream.of(toMatch(row).game());
        } catch (UnknownRuleException unknown) {
            return Stream.empty();
        }
    }

    private Stream<Row> rows(String condition, Object... values) {
        return database.read(Row::of, "SELECT * FROM games WHERE " + condition, values).stream();
    }

    private Match toMatch(Row row) {
        Game game = parsed.parse(row.id(), row.savedGame());
        return new Match(row.id(), row.version(), game, row.bot(), row.vacancy(), row.hasRematch());
    }

    /** A row with its game still text, so that replaying a long game does not hold up the connection. */
    private record Row(
            long id,
            long version,
            String hostToken,
            Match.Vacancy vacancy,
            boolean hasRematch,
            Optional<Match.BotSeat> bot,
            String savedGame) {
        static Row of(ResultSet result) throws SQLException {
            long seed = result.getLong("bot_seed");
            String habits = result.getString("bot_habits");
            Optional<Match.Memory> memory =
                    Optional.ofNullable(result.getString("memory")).map(owner -> new Match.Memory(owner, habits));
            return new Row(
                    result.getLong("id"),
                    result.getLong("version"),
                    result.getString("host_token"),
                    vacancyOf(result),
                    result.getString("rematch") != null,
                    Optional.ofNullable(result.getString("bot")).map(name -> new Match.BotSeat(name, seed, memory)),
                    result.getString("saved_game"));
        }

        private static Match.Vacancy vacancyOf(ResultSet result) throws SQLException {
            if (result.getString("invitation") != null) {
                return Match.Vacancy.BY_INVITATION;
            }
            boolean hasGuest = result.getString("bot") != null || result.getString("guest_token") != null;
            boolean hasHost = !result.getString("host_token").startsWith(VACANT);
            return hasGuest && hasHost ? Match.Vacancy.NONE : Match.Vacancy.BY_REMATCH;
        }
    }
}
