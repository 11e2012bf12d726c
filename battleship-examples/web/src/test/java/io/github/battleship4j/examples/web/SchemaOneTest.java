package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A database that release 1.0 wrote. Every later release must carry on its games, so never write the file again. */
@Timeout(120)
class SchemaOneTest {
    private static final String OPEN_INVITATION = "2OwkwSmJ7ZErjZeaaQrm4sOGMdjZk4gFkKNFljpt01M";

    private static WebServer server;
    private static Client visitor;

    @BeforeAll
    static void start(@TempDir Path data) throws IOException {
        server = Servers.startFrom("web-schema-1", data);
        visitor = Client.of(server);
    }

    @AfterAll
    static void stop() {
        server.close();
    }

    @Test
    void anOpenInvitationStillStartsItsGame() {
        Client host = visitor.withToken("inviting-host");
        assertThat(host.state().get("invitation").asText()).isEqualTo(OPEN_INVITATION);

        host.invite().place(Client.SMALL_FLEET);

        assertThat(host.fire(1, "E4").ok().at("/log/0/shots/0/outcome").asText())
                .isEqualTo("SUNK");
    }

    @Test
    void aFinishedGameKeepsItsWinnerAndItsLetters() {
        assertThat(visitor.withToken("winning-guest").state().get("youWon").asBoolean())
                .isTrue();
        Client loser = visitor.withToken("losing-host");
        assertThat(loser.state().get("youWon").asBoolean()).isFalse();
        assertThat(loser.get("api/seat/saved").text()).contains("1: У1 miss", "2: У4 sunk");
    }

    @Test
    void aFinishedGameGainsSpectatorsAndARematch() {
        Client loser = visitor.withToken("losing-host");

        assertThat(loser.spectator().get("api/watch").ok().get("log"))
                .isEqualTo(loser.state().get("log"));
        assertThat(loser.rematch().state().get("rules")).isEqualTo(loser.state().get("rules"));
    }

    @Test
    void aBotMakesTheMoveThatWasDue() {
        JsonNode state =
                visitor.withToken("bot-fighter").get("api/seat?after=1").ok();

        assertThat(state.at("/rules/name").asText()).isEqualTo("arsenal");
        assertThat(state.at("/log/1/scanned").asInt()).isEqualTo(5);
        assertThat(state.at("/log/2/yours").asBoolean(true)).isFalse();
    }
}
