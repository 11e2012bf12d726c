package io.github.battleship4j.examples.web;

import static io.github.battleship4j.examples.web.Axe.assertAccessible;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** axe-core on every screen and dialog. It is outside {@code mvn verify}; docs/releasing.md has the command. */
class AccessibilityCheck extends PageTest {
    @Test
    void onADesktopInEnglish() throws IOException {
        checkEveryScreen(desktop());
    }

    @Test
    void onAPhoneInRussian() throws IOException {
        phone().prefer("ru");
        checkEveryScreen(phone());
    }

    @Test
    void aFaultWouldBeFound() {
        desktop().open(address());
        desktop()
                .script(
                        "arguments[0].append(document.createElement('button'))",
                        desktop().find(".lobby"));

        assertThatThrownBy(() -> assertAccessible(desktop(), ".lobby")).hasMessageContaining("button-name");
    }

    private void checkEveryScreen(Browser browser) throws IOException {
        Client host = visitor().hostFriend("base: arsenal\nafter-hit: pass\nshots: 2\nvolley-answer: totals");
        browser.open(address() + "#join=" + host.state().get("invitation").asText());
        assertAccessible(browser, ".notice");
        browser.open(address() + "#watch=" + host.spectator().token());
        assertAccessible(browser, ".notice");

        seated(browser, host).drag(".dock > :nth-child(1)", own("B1"));
        browser.drag(".dock > :nth-child(2)", own("B2"));
        assertAccessible(browser, ".reasons li");
        for (String dialog : List.of("rules", "links")) {
            browser.press("#show-" + dialog);
            assertAccessible(browser, "#" + dialog + "[open]");
            browser.type(Keys.ESCAPE);
        }
        host.placeAtRandom();
        assertAccessible(browser, ".locked");

        Client guest = host.invite();
        guest.placeAtRandom();
        for (int move = 0; move < 4; move++) {
            Client mover = host.state().get("yourTurn").asBoolean() ? host : guest;
            mover.post("api/seat/move", Turns.next(mover.state())).ok();
        }
        assertAccessible(browser, ".clues li + li");
        browser.press(".resign");
        assertAccessible(browser, "#resign[open]");
        browser.press("dialog .danger");
        assertAccessible(browser, ".over");
        browser.press(".ending .review");
        assertAccessible(browser, "#review[open]");
        browser.open(address() + "#watch=" + host.spectator().token());
        assertAccessible(browser, ".watching");

        for (String board : List.of("hex", "torus")) {
            Client seat = visitor()
                    .hostBot(
                            "board: 10x10 " + board + "\nenergy: 1 a turn, radar 2\nabilities: radar scan 1x1",
                            "random");
            seat.placeAtRandom();
            assertAccessible(seated(browser, seat), ".battle ." + board);
        }

        Client againstBot = visitor().hostBot("board: 30x30", "random");
        againstBot.placeAtRandom();
        seated(browser, againstBot).press(".heat");
        assertAccessible(browser, "[data-chance]");

        browser.open(address());
        assertAccessible(browser, ".recent a");
        for (String shelf : List.of("catalogue", "custom")) {
            browser.press("[value=" + shelf + "]");
            assertAccessible(browser, "." + shelf + ":not([hidden])");
        }
        browser.open(address() + "puzzle.html");
        browser.press(".hint-button");
        assertAccessible(browser, ".advice p");
    }
}
