package io.github.battleship4j.examples.web;

import static io.github.battleship4j.examples.web.Client.SMALL_FLEET;
import static io.github.battleship4j.examples.web.Client.SMALL_RULES;
import static io.github.battleship4j.examples.web.Client.cells;
import static io.github.battleship4j.examples.web.Client.fleet;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.catalogue.Catalogue;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Playing over real HTTP. */
@Timeout(120)
class HttpPlayTest extends HttpTest {
    @Test
    void twoFriendsPlayToTheEndAndThenSeeEverything() {
        Client.Pair game = visitor.begin(SMALL_RULES, SMALL_FLEET);
        game.mover().fire(1, "E1").ok();
        game.waiter().fire(2, "A3").ok();
        JsonNode state = game.waiter().fire(3, "B3").ok();
        assertThat(rows(state, "enemy")).containsExactly("~~~~~", "...~~", "XX.~~", "...~~");
        assertThat(rows(state, "own")).containsExactly("###~o", "~~~~~", "##~~~", "~~~~#");
        assertThat(state.at("/enemy/fleet/ships").toString()).isEqualTo("[{\"cells\":[[0,2],[1,2]]}]");
        assertThat(game.waiter().get("api/seat/saved").refused(403)).contains("once the game is over");
        assertThat(game.waiter().get("api/seat/replay?moves=1").refused(403)).contains("once the game is over");

        int number = 4;
        for (String cell : List.of("A1", "B1", "C1", "E4")) {
            state = game.waiter().fire(number++, cell).ok();
        }

        assertThat(state.get("youWon").asBoolean()).isTrue();
        JsonNode loser = game.mover().state();
        assertThat(loser.get("phase").asText()).isEqualTo("FINISHED");
        assertThat(loser.get("youWon").asBoolean()).isFalse();
        assertThat(loser.at("/enemy/fleet/ships")).hasSize(3);
        assertThat(Notation.parseGame(game.mover().get("api/seat/saved").text()).moveCount())
                .isEqualTo(7);
        assertThat(rows(game.waiter().get("api/seat/replay?moves=2").ok(), "enemy"))
                .containsExactly("~~~~~", "~~~~~", "x~~~~", "~~~~~");
    }

    @Test
    void gamesThatDifferOnlyInHiddenShipsGiveTheSameResponses() {
        assertThat(whatTheHostSees(fleet("A1 B1 C1", "A3 B3", "E4")))
                .isEqualTo(whatTheHostSees(fleet("A1 A2 A3", "C3 D3", "C1")));
    }

    private static List<String> whatTheHostSees(Object guestFleet) {
        // The first turn is drawn by lot, so deal again until the host has it.
        for (int deal = 0; deal < 100; deal++) {
            Client host = visitor.hostFriend(SMALL_RULES);
            host.invite().place(guestFleet);
            String placing = host.state().toString();
            if (host.place(SMALL_FLEET).get("yourTurn").asBoolean()) {
                return List.of(
                        placing,
                        host.post("api/seat/move/check", Map.of("number", 1, "cells", cells("B1")))
                                .text(),
                        host.post("api/seat/fleet/check", fleet("B1")).text(),
                        host.fire(1, "A1").text(),
                        host.fire(2, "A1").text(),
                        host.fire(2, "E1").text(),
                        host.fire(3, "B1").text(),
                        host.get("api/seat/saved").text());
            }
        }
        throw new AssertionError("the host never got the first turn");
    }

    @Test
    void aRepeatedRequestAppliesOneMove() {
        Client.Pair game = visitor.begin(SMALL_RULES + "repeated-shot: wasted", SMALL_FLEET);
        JsonNode first = game.mover().fire(1, "A1").ok();

        assertThat(game.mover().fire(1, "A1").ok()).isEqualTo(first);
        assertThat(game.mover().place(SMALL_FLEET)).isEqualTo(first);
        assertThat(game.mover().fire(1, "B1").refused(409)).contains("the next move is 2");
        assertThat(game.waiter().fire(1, "A1").refused(409)).contains("the next move is 2");
        assertThat(game.mover().fire(3, "B1").refused(409)).contains("the next move is 2");
        assertThat(game.mover().fire(2, "A1").ok().at("/log/1/shots/0/wasted").asBoolean())
                .isTrue();

        JsonNode resigned = game.mover().post("api/seat/resign", "").ok();
        assertThat(game.mover().post("api/seat/resign", "").ok()).isEqualTo(resigned);
        assertThat(game.waiter().post("api/seat/resign", "").status()).isEqualTo(422);
    }

    @Test
    void ofRacingMovesOneIsApplied() {
        for (int round = 0; round < 10; round++) {
            Client mover = visitor.begin(SMALL_RULES, SMALL_FLEET).mover();
            // All are hits, so the turn alone would not stop the later ones.
            List<Integer> statuses = race(Stream.of("A1", "B1", "C1", "A3", "B3", "E4")
                    .map(cell -> mover.postLater("api/seat/move", Map.of("number", 1, "cells", cells(cell)))));

            assertThat(statuses).containsExactlyInAnyOrder(200, 409, 409, 409, 409, 409);
            assertThat(mover.state().get("moveCount").asInt()).isOne();
        }
    }

    @Test
    void anInvitationIsClaimedOnceAndNeverByAGet() {
        Client host = visitor.hostFriend(SMALL_RULES);
        String invitation = host.state().get("invitation").asText();
        assertThat(visitor.get("api/join?invitation=" + invitation).status()).isEqualTo(405);
        assertThat(visitor.withToken(invitation).get("api/seat").status()).isEqualTo(401);
        assertThat(visitor.post("api/join", Map.of("invitation", host.token())).status())
                .isEqualTo(410);

        List<Integer> statuses = race(IntStream.range(0, 4)
                .mapToObj(friend -> visitor.postLater("api/join", Map.of("invitation", invitation))));

        assertThat(statuses).containsExactlyInAnyOrder(201, 410, 410, 410);
        assertThat(host.state().has("invitation")).isFalse();
    }

    @Test
    void aWaitingRequestIsAnsweredByTheNextChange() throws Exception {
        Client.Pair game = visitor.begin(SMALL_RULES, SMALL_FLEET);
        String path = "api/seat?after=" + game.waiter().state().get("version");
        CompletableFuture<Client.Reply> update = Client.send(game.waiter().request(path));
        game.mover().fire(1, "A3").ok();
        // Sooner than the wait would run out by itself.
        JsonNode state = update.get(20, TimeUnit.SECONDS).ok();

        assertThat(state.at("/log/0/shots/0/outcome").asText()).isEqualTo("HIT");
        assertThat(state.at("/log/0/yours").asBoolean()).isFalse();
    }

    @Test
    void illegalFleetsAndMovesComeWithTheLibrarysReasons() {
        Client host = visitor.hostFriend(SMALL_RULES);
        JsonNode verdict =
                host.post("api/seat/fleet/check", fleet("A1 B1 C1", "D2")).ok();
        assertThat(verdict.get("ready").asBoolean()).isFalse();
        assertThat(verdict.at("/reasons/0/kind").asText()).isEqualTo("TOUCHING");
        assertThat(verdict.at("/reasons/0/cells").toString()).contains("[3,1]");
        assertThat(reasonOf(host.post("api/seat/fleet", fleet("A1 B1 C1")))).isEqualTo("SHIP_MISSING");
        assertThat(reasonOf(host.fire(1, "A1"))).isEqualTo("WRONG_PHASE");

        Client.Pair game = visitor.begin(SMALL_RULES, SMALL_FLEET);
        assertThat(reasonOf(game.waiter().fire(1, "A1"))).isEqualTo("OUT_OF_TURN");
        assertThat(reasonOf(game.mover().fire(1, "A5"))).isEqualTo("OFF_BOARD");
        assertThat(reasonOf(game.mover().post("api/seat/fleet", fleet("A1 A2 A3", "C3 D3", "C1"))))
                .isEqualTo("WRONG_PHASE");
        assertThat(game.mover().state().get("moveCount").asInt()).isZero();
    }

    @Test
    void aPartialFleetIsCompletedRoundWhatIsPlaced() {
        Client host = visitor.hostFriend(SMALL_RULES);
        JsonNode whole = host.post("api/seat/fleet/complete", fleet("E1 E2 E3")).ok();

        assertThat(whole.get("ships").toString()).contains("[[4,0],[4,1],[4,2]]");
        assertThat(host.place(whole).at("/own/ready").asBoolean()).isTrue();
    }

    @Test
    void theHeatMapIsOnlyForGamesAgainstBots() {
        JsonNode odds = visitor.hostBot("board: 3x1\nships: 2", "random")
                .get("api/seat/odds")
                .ok();

        assertThat(odds.get("exact").asBoolean()).isTrue();
        assertThat(odds.get("chances").toString()).isEqualTo("[[0.5,1.0,0.5]]");
        assertThat(visitor.begin(SMALL_RULES, SMALL_FLEET)
                        .mover()
                        .get("api/seat/odds")
                        .refused(403))
                .contains("against a bot");
    }

    static Stream<Arguments> variants() {
        JsonNode options = visitor.get("api/options").ok();
        return Stream.of("presets", "catalogue")
                .flatMap(shelf -> options.get(shelf).valueStream())
                .map(variant -> List.of(
                        variant.at("/rules/name").asText(),
                        variant.at("/rules/text").asText()))
                .distinct()
                .map(nameAndText -> Arguments.of(nameAndText.toArray()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("variants")
    void everyVariantIsPlayedAgainstABot(String name, String rules) {
        Client seat = visitor.hostBot(rules, "hunter");
        JsonNode state = seat.placeAtRandom();
        for (int step = 0;
                step < 200 && !state.get("log").findValuesAsText("yours").containsAll(List.of("true", "false"));
                step++) {
            state = state.get("yourTurn").asBoolean()
                    ? seat.post("api/seat/move", state.has("demand") ? demanded(seat, state) : Turns.next(state))
                            .ok()
                    : seat.stateAfter(state);
        }
        JsonNode end = seat.post("api/seat/resign", "").ok();

        assertThat(end.at("/rules/name").asText()).isEqualTo(name.equals("ludii") ? "milton-bradley" : name);
        Game saved = Notation.parseGame(seat.get("api/seat/saved").text());
        assertThat(saved.rules()).isEqualTo(Notation.parseRules(rules));
        assertThat(saved.history()).anyMatch(move -> move.move().player() == Player.SECOND);
    }

    @Test
    void everyPresetAndTheWholeCatalogueAreOffered() {
        JsonNode options = visitor.get("api/options").ok();

        assertThat(options.get("presets").findValues("rules"))
                .map(rules -> rules.get("name").asText())
                .isEqualTo(RuleSet.presetNames());
        assertThat(options.get("catalogue").findValuesAsText("sentence"))
                .hasSameSizeAs(Catalogue.names())
                .allMatch(sentence -> sentence.endsWith("."));
    }

    private static Map<String, Object> demanded(Client seat, JsonNode state) {
        String action = state.get("demand").asText();
        return Map.of(
                "number",
                state.get("moveCount").asInt() + 1,
                "ability",
                action,
                "cells",
                seat.get("api/seat/uses").ok().get(action).get(0));
    }

    private static List<Integer> race(Stream<CompletableFuture<Client.Reply>> requests) {
        List<CompletableFuture<Client.Reply>> allSent = requests.toList();
        return allSent.stream().map(reply -> reply.join().status()).toList();
    }

    private static String reasonOf(Client.Reply reply) {
        assertThat(reply.refused(422)).isNotBlank();
        return reply.json().at("/reasons/0/kind").asText();
    }

    private static List<String> rows(JsonNode state, String side) {
        return state.get(side).get("marks").valueStream().map(JsonNode::asText).toList();
    }
}
