package io.github.battleship4j.examples.web.store;

import java.util.List;

/** The tables, as the steps that lead to them. A released step never changes: append another. */
final class Schema {
    /** Step N takes a database from version N - 1 to version N. */
    static final List<String> STEPS = List.of("""
            CREATE TABLE games (
                id          INTEGER PRIMARY KEY AUTOINCREMENT,
                version     INTEGER NOT NULL,
                changed_at  INTEGER NOT NULL, -- seconds since 1970
                host_token  TEXT NOT NULL UNIQUE, -- this and the next two are fingerprints
                guest_token TEXT UNIQUE,
                invitation  TEXT UNIQUE, -- null once claimed
                bot         TEXT,
                bot_seed    INTEGER,
                saved_game  TEXT NOT NULL
            ) STRICT""", """
            ALTER TABLE games ADD COLUMN watch_code TEXT; -- for spectators
            ALTER TABLE games ADD COLUMN rematch INTEGER; -- the id of the game that follows
            ALTER TABLE games ADD COLUMN memory TEXT; -- a fingerprint that the games of one player share
            ALTER TABLE games ADD COLUMN bot_habits TEXT; -- what the bot knew of that player at the start
            UPDATE games SET watch_code = hex(randomblob(16));
            CREATE UNIQUE INDEX games_by_watch_code ON games (watch_code);
            CREATE INDEX games_by_memory ON games (memory) WHERE memory IS NOT NULL""", """
            CREATE TABLE campaigns (
                token      TEXT PRIMARY KEY, -- a fingerprint
                steps      INTEGER NOT NULL, -- how many have been taken
                last_step  TEXT NOT NULL,
                changed_at INTEGER NOT NULL,
                saved      TEXT NOT NULL -- JSON, with a format number of its own
            ) STRICT""", """
            ALTER TABLE games ADD COLUMN campaign TEXT; -- of a battle, the fingerprint of its campaign's token
            -- The games of battles that are under way already can be told only by their rules.
            WITH battles AS MATERIALIZED (
                SELECT DISTINCT iif(json_valid(saved), saved ->> '$.battle.rules', NULL) AS rules FROM campaigns)
            UPDATE games SET campaign = '' WHERE bot NOT NULL AND memory IS NULL
                AND EXISTS (SELECT 1 FROM battles WHERE instr(saved_game, substr(rules, instr(rules, char(10)))));
            CREATE INDEX games_by_campaign ON games (campaign, changed_at)""");

    private Schema() {}
}
