package io.github.battleship4j.examples.web;

import static io.github.battleship4j.examples.web.Client.SMALL_FLEET;
import static io.github.battleship4j.examples.web.Client.SMALL_RULES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A bad network is told, and retried. */
class NetworkPageTest extends PageTest {
    private Proxy proxy;

    @BeforeEach
    void startProxy() throws IOException {
        proxy = new Proxy(address());
    }

    @AfterEach
    void stopProxy() {
        if (proxy != null) {
            proxy.close();
        }
    }

    @Test
    void aStartWhoseAnswerIsLostIsSentAgain() {
        Browser desktop = desktop();
        desktop.open(proxy.address());
        proxy.fail("api/games", Proxy.Fault.ANSWER_LOST);
        desktop.press(".start");
        desktop.awaitText("#offline", "reconnecting");
        proxy.mend();

        desktop.find(".placing");
        desktop.find("#offline:empty");
    }

    @Test
    void aJoinAndAFleetWhoseAnswersAreLostAreSentAgain() {
        Client host = visitor().hostFriend(SMALL_RULES);
        Browser desktop = desktop();
        desktop.open(proxy.address() + "#join=" + host.state().get("invitation").asText());
        proxy.fail("api/join", Proxy.Fault.ANSWER_LOST);
        desktop.press(".notice button");
        desktop.awaitText("#offline", "reconnecting");
        assertThat(host.state().has("invitation")).isFalse();

        proxy.mend();
        proxy.fail("api/seat/fleet", Proxy.Fault.UNAVAILABLE);
        desktop.reload();
        desktop.press(".notice button");
        desktop.press(".random");
        desktop.press(".ready:enabled");
        desktop.awaitText("#offline", "reconnecting");
        desktop.awaitText(".ready[aria-busy=true]", "Sending");
        proxy.mend();

        desktop.awaitText("h1", "Waiting for your friend");
        desktop.find("#offline:empty");
        assertThat(desktop.text("#problem")).isEmpty();
    }

    @Test
    void aStalledMoveIsToldAndPlayedOnce() {
        Client.Pair game = begin(SMALL_RULES, SMALL_FLEET);
        Browser desktop = desktop();
        desktop.open(proxy.address() + "#seat=" + game.mover().token());
        desktop.awaitText("h1", "Your turn");
        desktop.script(
                "const timeout = AbortSignal.timeout; AbortSignal.timeout = (time) => timeout.call(AbortSignal, time / 10)");

        proxy.fail("api/seat/move", Proxy.Fault.STALLED);
        desktop.press(enemy("A1"));
        desktop.awaitText("h1", "Sending");
        desktop.awaitText("#offline", "does not answer");
        proxy.mend();

        desktop.awaitText(".newer", "You fired: A1 hit.");
        desktop.awaitText("h1", "Your turn");
        assertThat(game.mover().state().get("moveCount").asInt()).isOne();
    }

    @Test
    void theGameIsPlayedBehindABasicLoginAndALapsedOneIsNotALostGame() {
        Client.Pair game = begin(SMALL_RULES, SMALL_FLEET);
        Browser desktop = desktop();
        desktop.open(proxy.requireLogin("guest", "first"));
        desktop.open(proxy.address() + "#seat=unknown");
        desktop.awaitText("h1", "This game is gone");
        desktop.open(proxy.address() + "#seat=" + game.mover().token());
        desktop.press(enemy("A1"));
        desktop.awaitText(".newer", "A1 hit");

        proxy.fail("api/seat/move", Proxy.Fault.LOGIN_LAPSED);
        desktop.press(enemy("B1"));

        desktop.awaitText("#offline", "wants a login");
        assertThat(desktop.count(".battle")).isOne();
    }
}
