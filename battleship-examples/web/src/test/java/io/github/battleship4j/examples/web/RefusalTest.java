package io.github.battleship4j.examples.web;

import static io.github.battleship4j.examples.web.Client.SMALL_FLEET;
import static io.github.battleship4j.examples.web.Client.SMALL_RULES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.web.games.BotRunner;
import io.github.battleship4j.examples.web.games.Refusal;
import io.github.battleship4j.examples.web.store.Database;
import io.github.battleship4j.examples.web.store.GameStore;
import io.github.battleship4j.examples.web.store.Match;
import java.net.http.HttpRequest;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Bad requests and the limits. */
@Timeout(120)
class RefusalTest extends HttpTest {
    private static Client mover;

    @BeforeAll
    static void beginAGame() {
        mover = visitor.begin(SMALL_RULES, SMALL_FLEET).mover();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            games      | ''                                                | 400 | one JSON object
            games      | null                                              | 400 | one JSON object
            games      | []                                                | 400 | one JSON object
            games      | {"rules"                                          | 400 | one JSON object
            games      | {"rules": ""} {}                                  | 400 | one JSON object
            games      | {}                                                | 400 | "rules"
            games      | {"rules": null}                                   | 400 | "rules"
            games      | {"rules": "", "bots": "random"}                   | 400 | "bots"
            games      | {"rules": "mines: 1", "bot": "nelson"}            | 422 | random, hunter, density, admiral
            games      | {"rules": "base: classic\\nbord: 9x9"}            | 422 | line 2
            games      | {"rules": "board: 2x2"}                           | 422 | fit
            games      | {"rules": "board: 99x99\\nships: 1x201"}          | 422 | at most 200 ships a side, not 201
            games      | {"rules": "board: 99x99\\nmines: 201"}            | 422 | at most 200 mines a side, not 201
            games      | {"rules": "board: 50x50\\nships: 5x41\\nafter-hit: pass\\nshots: per-deck"} | 422 | at most 200 shots a turn, not 205
            games      | {"rules": "mines: 1", "memory": "me"}             | 400 | "memory"
            puzzle/hint | {"text": "rows: 1", "decks": [], "water": []}    | 422 | columns
            puzzle/check | {"text": "rows: ? ? ? ? ? ? ? ? ? ?\\ncolumns: ? ? ? ? ? ? ? ? ? ?", "decks": [], "water": []} | 422 | solution
            seat/move  | {"number": 1, "cells": [[0, 0]], "ability": "x", "quarterTurns": 4} | 422 | quarterTurns
            join       | {"invitation": "x"}                               | 410 | invitation
            seat/move  | {"cells": [[0, 0]]}                               | 400 | "number"
            seat/move  | {"number": 1.5, "cells": [[0, 0]]}                | 400 | "number"
            seat/move  | {"number": 1, "cells": [null]}                    | 400 | "cells[0]"
            seat/move  | {"number": 1, "cells": [[0]]}                     | 400 | "cells[0]
            seat/move  | {"number": 1, "cells": [[0, 0, 0]]}               | 400 | "cells[0]
            seat/move  | {"number": 1, "cells": [[-1, 0]]}                 | 422 | "cells[0]
            seat/move  | {"number": 1, "cells": [[0, null]]}               | 400 | "cells[0]
            seat/move  | {"number": 1, "cells": ["1"]}                     | 400 | "cells[0]
            seat/move  | {"number": 1, "cells": [[0, 0]], "colour": 2}     | 400 | colour
            seat/move  | {"number": 1, "cells": []}                        | 422 | needs a cell
            seat/move  | {"number": -1, "cells": [[0, 0]]}                 | 409 | the next move is 1
            seat/move  | {"number": 1, "cells": [], "ability": "radar"}    | 422 | needs a cell
            seat/move  | {"number": 1, "cells": [[0, 0]], "ability": "x"}  | 422 | abilit
            seat/fleet | {"ships": [null], "mines": []}                    | 400 | "ships[0]"
            seat/fleet | {"ships": [{"cells": []}], "mines": []}           | 422 | cells
            nothing    | {}                                                | 404 | not found
            """)
    void aBadRequestIsRefusedWithItsCause(String route, String body, int status, String cause) {
        assertThat(mover.post("api/" + route, body).refused(status)).contains(cause);
        assertThat(mover.state().get("moveCount").asInt()).isZero();
    }

    @Test
    void aSeatNeedsItsTokenInTheHeader() {
        assertThat(visitor.get("api/seat?token=" + mover.token()).refused(401)).contains("Authorization: Bearer");
        assertThat(visitor.withToken(mover.token() + "x").get("api/seat").refused(401))
                .contains("No seat");
        assertThat(mover.get("api/seat?after=soon").refused(400)).contains("\"after\"");
    }

    @Test
    void aFormOnAnotherSiteCannotStartAGame() {
        HttpRequest.Builder form = visitor.request("api/games")
                .header("Content-Type", "text/plain")
                .POST(HttpRequest.BodyPublishers.ofString("{\"rules\": \"\"}"));

        assertThat(Client.send(form).join().refused(415)).contains("application/json");
    }

    @Test
    void aLargeRequestIsRefusedWhetherOrNotItGivesItsLength() {
        String request = "{\"rules\": \"base: classic\"}";
        String largest = request + " ".repeat(256 * 1024 - request.length());
        HttpRequest.Builder chunked = visitor.request("api/games")
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.fromPublisher(HttpRequest.BodyPublishers.ofString(largest + " ")));

        assertThat(visitor.post("api/games", largest).status()).isEqualTo(201);
        assertThat(visitor.post("api/games", largest + " ").refused(413)).contains("256 KiB");
        assertThat(Client.send(chunked).join().refused(413)).contains("256 KiB");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "js/main.js", "api/options", "api/seat", "missing"})
    void everyResponseForbidsOtherSitesAndReferrers(String path) {
        Client.Reply reply = visitor.get(path);

        assertThat(reply.headers().firstValue("Content-Security-Policy").orElseThrow())
                .startsWith("default-src 'none'; script-src 'self';")
                .doesNotContain("unsafe");
        assertThat(reply.headers().firstValue("Referrer-Policy")).contains("no-referrer");
        assertThat(reply.headers().firstValue("Cache-Control")).contains("no-store");
    }

    @Test
    void aFullServerRefusesNewGamesUntilOldOnesMayGo(@TempDir Path data) throws Exception {
        Client old;
        Client recent;
        try (WebServer full = Servers.start(data, 2, Duration.ZERO)) {
            old = Client.of(full).hostFriend(SMALL_RULES);
            recent = Client.of(full).hostFriend(SMALL_RULES);
            assertThat(old.post("api/games", Map.of("rules", SMALL_RULES)).refused(503))
                    .contains("limit on games is 2");
            assertThat(old.place(SMALL_FLEET).at("/own/ready").asBoolean()).isTrue();
        }
        Servers.execute(data, "UPDATE games SET changed_at = changed_at - iif(id = 1, 31, 29) * 86400");

        try (WebServer full = Servers.start(data, 2, Duration.ZERO)) {
            Client.of(full).hostFriend(SMALL_RULES);
            assertThat(Client.of(full).withToken(old.token()).get("api/seat").status())
                    .isEqualTo(401);
            assertThat(Client.of(full).withToken(recent.token()).get("api/seat").status())
                    .isEqualTo(200);
        }
    }

    @Test
    void creatorsWhoRaceOnAFullServerAllGetTheRoomOfTheOldGames(@TempDir Path data) throws Exception {
        int room = 8;
        Game game = Battleship.newGame(RuleSet.classic(), Player.FIRST);
        IntFunction<String> token = number -> "token " + number;
        try (Database database = new Database(data)) {
            GameStore store = new GameStore(database, List.of());
            IntStream.range(0, room)
                    .forEach(old -> store.add(game, token.apply(old), Optional.empty(), room, Instant.EPOCH));
        }
        Servers.execute(data, "UPDATE games SET changed_at = 1");

        try (Database database = new Database(data)) {
            GameStore store = new GameStore(database, List.of());
            Instant yesterday = Instant.now().minus(Duration.ofDays(1));
            assertThat(IntStream.range(room, 3 * room)
                            .parallel()
                            .filter(number -> store.add(game, token.apply(number), Optional.empty(), room, yesterday))
                            .count())
                    .isEqualTo(room);
        }
    }

    @Test
    void aDamagedGameFailsAloneAndQuotesNoFleet(@TempDir Path data) throws Exception {
        String damaged;
        String sound;
        try (WebServer first = Servers.start(data)) {
            damaged = Client.of(first).begin(SMALL_RULES, SMALL_FLEET).mover().token();
            sound = Client.of(first).hostFriend(SMALL_RULES).token();
        }
        Servers.execute(data, "UPDATE games SET saved_game = replace(saved_game, 'A1-C1', 'A1-C1 ???')");

        try (WebServer second = Servers.start(data)) {
            Client seat = Client.of(second).withToken(damaged);
            assertThat(Servers.logOf(
                            () -> assertThat(seat.get("api/seat").refused(500)).doesNotContain("A1")))
                    .contains("stored game 1 is damaged")
                    .doesNotContain(damaged);
            assertThat(Client.of(second).withToken(sound).get("api/seat").status())
                    .isEqualTo(200);
        }
    }

    @Test
    void aMoveThatCannotBeStoredIsNotAcknowledged(@TempDir Path data) throws Exception {
        String token;
        try (WebServer first = Servers.start(data)) {
            token = Client.of(first).begin(SMALL_RULES, SMALL_FLEET).mover().token();
        }
        Servers.execute(
                data,
                "CREATE TRIGGER broken BEFORE UPDATE ON games BEGIN SELECT RAISE(ABORT, 'as if the disk were full'); END");

        try (WebServer second = Servers.start(data)) {
            Client seat = Client.of(second).withToken(token);
            assertThat(Servers.logOf(() -> seat.fire(1, "A1").refused(500)))
                    .contains("as if the disk were full")
                    .doesNotContain(token);
            assertThat(seat.state().get("moveCount").asInt()).isZero();
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ru-RU,ru;q=0.9,en;q=0.8 | приглашение
            de,en;q=0.4,ru;q=0.5    | приглашение
            de,en;q=0.5,ru;q=0.4    | invitation
            de                      | invitation
            ru;q=0                  | invitation
            -                       | invitation
            ;;                      | invitation
            """)
    void theBrowsersLanguageIsFollowed(String header, String word) {
        HttpRequest.Builder join = visitor.request("api/join")
                .header("Content-Type", "application/json")
                .header("Accept-Language", header)
                .POST(HttpRequest.BodyPublishers.ofString("{\"invitation\": \"x\"}"));

        assertThat(Client.send(join).join().refused(410)).contains(word);
    }

    @Test
    void botsThatAreBehindTakeNoNewGame() {
        RuleSet rules = RuleSet.classic();
        Game botToMove = Battleship.newGame(rules, Match.GUEST)
                .place(Match.HOST, Battleship.randomFleet(rules, Match.HOST, 1))
                .place(Match.GUEST, Battleship.randomFleet(rules, Match.GUEST, 2));
        Optional<Match.BotSeat> bot = Optional.of(new Match.BotSeat("random", 3, Optional.empty()));
        try (BotRunner bots = new BotRunner(id -> {}, id -> null, Duration.ofDays(1), 2)) {
            bots.wake(new Match(1, 1, botToMove, bot, Match.Vacancy.NONE, false));
            bots.wake(new Match(1, 1, botToMove, bot, Match.Vacancy.NONE, false));
            bots.requireRoom();
            bots.wake(new Match(2, 1, botToMove, bot, Match.Vacancy.NONE, false));

            assertThatThrownBy(bots::requireRoom).isInstanceOf(Refusal.class).hasMessageContaining("bots are busy");
        }
    }
}
