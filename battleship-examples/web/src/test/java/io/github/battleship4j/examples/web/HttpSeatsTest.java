package io.github.battleship4j.examples.web;

import static io.github.battleship4j.examples.web.Client.SMALL_FLEET;
import static io.github.battleship4j.examples.web.Client.SMALL_RULES;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpRequest;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Joining, watching, rematches and the bot's memory, over real HTTP. */
@Timeout(120)
class HttpSeatsTest extends HttpTest {
    private static final String SECRET = "a secret of twenty-two or more characters";

    @Test
    void aStartRepeatedWithItsClaimGetsTheSameGameAndAnyOtherStartANewOne() {
        Map<String, String> start = Map.of("rules", SMALL_RULES, "claim", SECRET);
        Client host = visitor.seatFrom(visitor.post("api/games", start));
        host.place(SMALL_FLEET);

        assertThat(visitor.seatFrom(visitor.post("api/games", start)).state()).isEqualTo(host.state());
        assertThat(List.of(
                        start,
                        Map.of("rules", SMALL_RULES, "claim", SECRET + "!"),
                        Map.of("rules", SMALL_RULES, "claim", SECRET, "bot", "level-1"),
                        Map.of("rules", SMALL_RULES.replace("5x4", "6x4"), "claim", SECRET)))
                .map(body -> visitor.seatFrom(visitor.post("api/games", body)).token())
                .doesNotHaveDuplicates();
    }

    @Test
    void aJoinRepeatedWithItsClaimGetsTheSameSeatAndNoOtherDoes() {
        JsonNode invitation = visitor.hostFriend(SMALL_RULES).state().get("invitation");
        Function<String, Client.Reply> join =
                claim -> visitor.post("api/join", Map.of("invitation", invitation, "claim", claim));

        assertThat(join.apply("short").refused(400)).contains("\"claim\"", "22");
        assertThat(join.apply(SECRET).ok()).isEqualTo(join.apply(SECRET).ok());
        assertThat(join.apply(SECRET + "!").refused(410)).contains("used already");
    }

    @Test
    void spectatorsOfGamesThatDifferOnlyInHiddenShipsSeeTheSameAndCannotPlay() {
        Set<String> seen = new HashSet<>();
        for (Object fleet : List.of(SMALL_FLEET, Client.fleet("A1 A2 A3", "C3 D3", "C1"))) {
            Client.Pair game = visitor.beginWithHostOnTurn(SMALL_RULES, fleet);
            Client spectator = game.waiter().spectator();
            game.mover().fire(1, "A1").ok();
            assertThat(spectator.fire(2, "B1").status()).isEqualTo(401);
            game.mover().post("api/seat/resign", "").ok();
            seen.add(spectator.get("api/watch").text()
                    + spectator.get("api/watch/replay?moves=1").text());
            assertThat(spectator.get("api/watch").ok().at("/enemy/marks/0").asText())
                    .isEqualTo("x~~~~");
            assertThat(game.mover().get("api/watch").status()).isEqualTo(401);
        }
        assertThat(seen).hasSize(1);
    }

    @Test
    void aRematchKeepsTheSidesWhoeverAsksFirstAndHoweverOften() {
        Client.Pair game = visitor.beginWithHostOnTurn(SMALL_RULES, SMALL_FLEET);
        assertThat(game.mover().post("api/seat/rematch", "").refused(403)).contains("once the game is over");
        game.mover().post("api/seat/resign", "").ok();

        Client guest = game.waiter().rematch();
        assertThat(game.waiter().rematch().token()).isEqualTo(guest.token());
        assertThat(guest.place(SMALL_FLEET).get("absent").asBoolean()).isTrue();
        assertThat(guest.state().has("invitation")).isFalse();
        assertThat(game.mover().state().get("rematch").asBoolean()).isTrue();
        Map<String, Object> seats =
                Map.of("tokens", List.of(game.mover().token(), game.waiter().token()));
        assertThat(visitor.post("api/seats", seats).ok().findValuesAsText("offersRematch"))
                .containsExactly("true", "false");

        JsonNode begun = game.mover().rematch().place(SMALL_FLEET);
        assertThat(begun.get("player").asInt()).isOne();
        assertThat(begun.get("phase").asText()).isEqualTo("PLAYING");

        guest.post("api/seat/resign", "").ok();
        Client third = game.waiter().rematch();
        assertThat(third.state().get("phase").asText()).isEqualTo("PLACING");
        assertThat(guest.rematch().token()).isEqualTo(third.token());
    }

    @Test
    void aBotLearnsFromOnePlayersFinishedGames() {
        Object corner = Client.fleet("J10");
        Function<String, Client> start = memory -> visitor.seatFrom(visitor.post(
                "api/games", Map.of("rules", "ships: 1\nafter-hit: pass", "bot", "admiral", "memory", memory)));
        for (int games = 0; games < 12; games++) {
            Client seat = start.apply(SECRET);
            assertThat(seat.place(corner).get("remembered").asInt()).isEqualTo(games);
            seat.post("api/seat/resign", "");
        }
        assertThat(start.apply(SECRET).state().get("phase").asText()).isEqualTo("PLACING");
        assertThat(start.apply(SECRET + "!").state().get("remembered").asInt()).isZero();

        Client seat = start.apply(SECRET);
        JsonNode state = seat.place(corner);
        assertThat(state.get("remembered").asInt()).isEqualTo(12);
        state = state.get("yourTurn").asBoolean() ? seat.fire(1, "E5").ok() : state;
        // Once in a hundred games that shot has won already.
        if (!state.get("youWon").asBoolean()) {
            assertThat(seat.stateAfter(state).at("/own/marks/9").asText()).endsWith("X");
        }
    }

    @Test
    void aDrawOnPointsIsTold() {
        Client.Pair drawn = visitor.begin(SMALL_RULES + "after-hit: pass\nammunition: 1", SMALL_FLEET);
        drawn.mover().fire(1, "E4").ok();
        JsonNode end = drawn.waiter().fire(2, "E4").ok();

        assertThat(end.get("drawn").asBoolean()).isTrue();
        assertThat(end.get("ending").asText()).isEqualTo("ON_POINTS");
        assertThat(end.at("/own/score").asInt()).isOne();
        assertThat(end.at("/own/shotsLeft").asInt(-1)).isZero();
    }

    @Test
    void theLogHoldsBothLatestTurnsWhole() {
        Client.Pair game = visitor.begin(
                "board: 40x1\nships: 39",
                Map.of(
                        "ships",
                        List.of(Map.of(
                                "cells",
                                IntStream.range(0, 39)
                                        .mapToObj(column -> List.of(column, 0))
                                        .toList())),
                        "mines",
                        List.of()));
        for (int number = 1; number <= 35; number++) {
            game.mover().post("api/seat/move", Turns.next(game.mover().state())).ok();
        }
        assertThat(game.waiter().state().get("log")).hasSize(35);
    }

    @Test
    void refusalsAndRulesComeInTheLanguageAskedFor() {
        Client.Pair game = visitor.begin(SMALL_RULES, SMALL_FLEET);
        Function<String, Client.Reply> fire = body -> Client.send(game.waiter()
                        .request("api/seat/move")
                        .header("Accept-Language", "ru-RU,en;q=0.5")
                        .header("Content-Type", "application/json")
                        .POST(HttpRequest.BodyPublishers.ofString(body)))
                .join();

        assertThat(fire.apply("{\"number\": 1, \"cells\": [[0, 0]]}").refused(422))
                .containsPattern("[а-я]");
        assertThat(fire.apply("{\"number\": 7, \"cells\": [[0, 0]]}").refused(409))
                .contains("следующий ход — 1");
        assertThat(Client.send(visitor.request("api/options").header("Accept-Language", "ru"))
                        .join()
                        .ok()
                        .findValuesAsText("sentence"))
                .isNotEmpty()
                .allMatch(sentence -> sentence.matches(".*[а-я].*"));
    }

    @Test
    void aSavedGameOpensAsAReplayOrGoesOn() {
        String begun = "tag: \"player 2\" \"<b>\"\nboard: 3x1\nships: 1\nfleet 1: A1\nfleet 2: C1\n";
        Function<String, Client.Reply> open = text -> visitor.post("api/saved", Map.of("text", text, "bot", "random"));

        Client watcher = visitor.seatFrom(open.apply(begun + "1: forfeit \"late\""));
        assertThat(watcher.state().get("names")).map(JsonNode::asText).containsExactly("Player 1", "<b>");
        assertThat(watcher.state().at("/log/0/reason").asText()).isEqualTo("late");
        assertThat(watcher.get("api/seat/replay?moves=0")
                        .ok()
                        .at("/enemy/ownerMarks/0")
                        .asText())
                .isEqualTo("~~#");

        Client player = visitor.seatFrom(open.apply(begun));
        assertThat(player.state().has("names")).isFalse();
        assertThat(player.fire(1, "C1").ok().get("youWon").asBoolean()).isTrue();

        assertThat(open.apply(begun + "1: Z9").refused(422)).contains("line 6");
        assertThat(open.apply(begun.replace("fleet 2: C1", "placing 2: none")).refused(422))
                .contains("has begun");
    }

    @Test
    void theChampionRemembersWholeGamesAndShootsWhereTheHostHid() {
        Client host = visitor.seatFrom(visitor.post(
                "api/games",
                Map.of("rules", "board: 6x6\nships: 2", "bot", "champion", "memory", SECRET + " of the champion's")));
        for (int game = 0; game < 8; game++) {
            host.place(Client.fleet("C3 D3"));
            // Refused if the champion has already sunk the ship, which ends the game as well.
            host.post("api/seat/resign", "");
            host = host.rematch();
        }
        JsonNode state = host.place(Client.fleet("C3 D3"));
        assertThat(state.get("remembered").asInt()).isEqualTo(8);
        for (int row = 1;
                state.at("/own/marks/2").asText().equals("~~##~~")
                        && state.get("moveCount").asInt() < 8; ) {
            state = state.get("yourTurn").asBoolean()
                    ? host.fire(state.get("moveCount").asInt() + 1, row % 2 == 0 ? "C" + row++ : "E" + row++)
                            .ok()
                    : host.stateAfter(state);
        }
        assertThat(state.at("/own/marks").toString()).containsIgnoringCase("x").doesNotContain("o");
    }
}
