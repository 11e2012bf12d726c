package io.github.battleship4j.examples.web;

import static io.github.battleship4j.examples.web.Client.SMALL_FLEET;
import static io.github.battleship4j.examples.web.Client.SMALL_RULES;
import static io.github.battleship4j.examples.web.Client.cells;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.rule.Rule;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Added rules over HTTP: the server knows none of them. */
class HttpAddedRulesTest extends HttpTest {
    private record Lull() implements Rule {
        @Override
        public String key() {
            return "lull";
        }

        @Override
        public Message explain() {
            return Message.of("lull", "Nothing stirs.");
        }
    }

    private static Client.Reply use(Client seat, int number, String action, String cells) {
        return seat.post("api/seat/move", Map.of("number", number, "ability", action, "cells", cells(cells)));
    }

    @Test
    void aGameOfAnUnpluggedRuleIsRefusedByNameAndKept(@TempDir Path data) throws IOException {
        Settings plugged = new Settings("127.0.0.1", 0, data, 10, Duration.ZERO, List.of(new Lull()));
        String memory = "m".repeat(22);
        String token;
        try (WebServer first = WebServer.start(plugged)) {
            Client client = Client.of(first);
            Client host = client.seatFrom(client.post(
                    "api/games", Map.of("rules", SMALL_RULES + "lull: yes", "bot", "random", "memory", memory)));
            host.place(SMALL_FLEET);
            token = host.token();
        }
        try (WebServer bare = Servers.start(data)) {
            Client client = Client.of(bare);
            assertThat(client.withToken(token).get("api/seat").refused(422))
                    .contains("“lull”", "--plug")
                    .doesNotContain("A1");
            assertThat(client.post("api/seats", Map.of("tokens", List.of(token)))
                            .ok()
                            .at("/0/unknownRule")
                            .asText())
                    .isEqualTo("lull");
            client.post("api/games", Map.of("rules", SMALL_RULES, "bot", "random", "memory", memory))
                    .ok();
        }
        try (WebServer again = WebServer.start(plugged)) {
            JsonNode state = Client.of(again).withToken(token).state();
            assertThat(state.at("/rules/facts").toString()).contains("Nothing stirs.");
            assertThat(state.at("/own/fleet/ships")).hasSize(3);
        }
    }

    @Test
    void aSecretMoveIsRepeatedSafelyAndItsCellsStayWithItsMaker() {
        Client.Pair game = visitor.begin(SMALL_RULES + "move-ship: instead, by 1", SMALL_FLEET);
        assertThat(game.mover().get("api/seat/uses").ok().get("move-ship").toString())
                .contains("[[4,3],[4,2]]");

        JsonNode moved = use(game.mover(), 1, "move-ship", "E4 E3").ok();

        assertThat(use(game.mover(), 1, "move-ship", "E4 E3").ok()).isEqualTo(moved);
        use(game.mover(), 1, "move-ship", "E4 D4").refused(409);
        assertThat(moved.at("/own/fleet/ships/2/cells")).hasToString("[[4,2]]");
        assertThat(moved.at("/log/0/cells")).hasToString("[[4,3],[4,2]]");
        assertThat(game.waiter().state().at("/log/0/cells")).hasToString("[]");
        assertThat(game.mover().spectator().get("api/watch").ok().toString()).doesNotContain("[4,2]]");
    }

    @Test
    void theFirstMoveOfARoundShowsNowhereUntilTheRoundIsWhole() {
        List<JsonNode> seen = new ArrayList<>();
        for (String opening : List.of("A1", "D2")) {
            Client.Pair game = visitor.beginWithHostOnTurn(
                    SMALL_RULES + "after-hit: pass\nturns: rounds\nshield: 1x1 for 1", SMALL_FLEET);
            Client watcher = game.mover().spectator();
            game.mover().fire(1, opening).ok();
            seen.add(Client.JSON.valueToTree(List.of(
                    game.waiter().state(),
                    game.waiter().get("api/seat/uses").ok(),
                    game.waiter().fire(2, "C3").json(),
                    watcher.get("api/watch").ok(),
                    watcher.get("api/watch/replay?moves=1").ok())));

            JsonNode whole = game.waiter().fire(1, "C3").ok();

            assertThat(whole.get("log")).hasSize(2);
            assertThat(game.waiter().fire(1, "C3").ok()).isEqualTo(whole);
        }
        assertThat(seen.get(0)).isEqualTo(seen.get(1));
    }

    @Test
    void aFleetsVerdictFollowsItsPurchases() {
        Client host = visitor.hostFriend(SMALL_RULES + "mines: 2\nshop: 5, mine 3");
        Map<String, Object> fleet = new HashMap<>(SMALL_FLEET);
        JsonNode bare = host.post("api/seat/fleet/check", fleet).ok();
        fleet.put("extras", bare.get("offers"));
        JsonNode bought = host.post("api/seat/fleet/check", fleet).ok();

        assertThat(bare.get("offers")).hasToString("[{\"name\":\"mine\"}]");
        assertThat(List.of(bare.get("mines").asInt(), bought.get("mines").asInt()))
                .containsExactly(0, 1);
        assertThat(bought.get("offers")).isEmpty();
        assertThat(bought.get("ready").asBoolean()).isFalse();
    }

    @Test
    void aShieldShowsToItsOwnerAloneWhileItStands() {
        Client.Pair game = visitor.begin(SMALL_RULES + "shield: 2x1 for 1\nenergy: 3 a turn, Shield 2", SMALL_FLEET);
        Map<String, Object> shield = Map.of("ability", "shield", "cells", cells("B2"));
        assertThat(game.mover().state().get("costs")).hasToString("{\"shield\":2}");
        assertThat(game.mover().post("api/seat/move/check", shield).ok().get("area"))
                .hasToString("[[1,1],[2,1]]");

        assertThat(use(game.mover(), 1, "shield", "B2").ok().at("/own/defended"))
                .hasToString("[[1,1],[2,1]]");
        assertThat(game.waiter().state().toString()).doesNotContain("[1,1],[2,1]]");
        assertThat(game.mover().spectator().get("api/watch").ok().findValues("defended"))
                .allMatch(JsonNode::isEmpty);

        game.waiter().fire(2, "E1").ok();
        assertThat(game.mover().state().at("/own/defended")).isEmpty();
    }
}
