package io.github.battleship4j.examples.web;

import static io.github.battleship4j.examples.web.Client.SMALL_RULES;
import static io.github.battleship4j.examples.web.Client.cells;
import static org.assertj.core.api.Assertions.assertThat;
import static org.openqa.selenium.Keys.ARROW_DOWN;
import static org.openqa.selenium.Keys.ARROW_RIGHT;
import static org.openqa.selenium.Keys.DELETE;
import static org.openqa.selenium.Keys.END;
import static org.openqa.selenium.Keys.ENTER;
import static org.openqa.selenium.Keys.HOME;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Player;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The page in real browsers: one with a mouse and a keyboard, and a phone. */
class WholeGamePageTest extends PageTest {
    @Test
    void twoBrowsersPlayAWholeGame() throws IOException {
        String link = hostFriend(desktop(), SMALL_RULES);
        phone().open(link);
        phone().awaitText("h1", "You are invited");
        phone().press(".notice button");
        desktop().find(".invitation.unused");
        placeByDragging(desktop());
        desktop().awaitText("h1", "Waiting for your friend");
        placeByDragging(phone());

        phone().find(".battle[data-state]");
        if (phone().text("h1").equals("Your turn")) {
            shoot(phone(), "E1", "miss");
        }
        shoot(desktop(), "A1", "hit");
        assertThat(desktop().effects("flashes")).isPositive();
        assertThat(desktop().effects("sounds")).isPositive();
        desktop().press("#sound");
        long soundsBeforeMuting = desktop().effects("sounds");
        shoot(desktop(), "E2", "miss");
        shoot(phone(), "E4", "sunk");
        phone().awaitCells(".enemy [data-mark=dot]", "D3 E3 D4");
        shoot(phone(), "B2", "miss");
        assertThat(desktop().count(".enemy .board .ship")).isZero();
        for (String shot : List.of("B1 hit", "C1 sunk", "A3 hit", "B3 sunk", "E4 sunk")) {
            shoot(desktop(), shot.substring(0, 2), shot.substring(3));
        }

        desktop().awaitText("h1", "Victory");
        phone().awaitText("h1", "Defeat");
        assertThat(desktop().effects("sounds")).isEqualTo(soundsBeforeMuting);
        assertThat(phone().effects("flashes")).as("with reduced motion").isZero();
        assertThat(phone().count(".enemy .board .ship")).isEqualTo(3);
        assertThat(phone().script("return document.documentElement.scrollWidth"))
                .isEqualTo(390L);
        desktop().press(".replay .back");
        desktop().awaitCells(".enemy [data-mark=sunk]", "A1 B1 C1 A3 B3");
        desktop().press(".download");
        assertThat(Notation.parseGame(desktop().downloaded("battleship-game.txt"))
                        .winner())
                .contains(Player.FIRST);

        // The link takes both players back to the game, and gives nobody else the seat.
        phone().open(link);
        phone().awaitText("h1", "Defeat");
        desktop().open(link);
        desktop().awaitText("h1", "Victory");
        desktop().script("localStorage.clear()");
        desktop().open(link);
        desktop().press(".notice button");
        desktop().awaitText(".notice p", "used already");
    }

    private static void placeByDragging(Browser browser) {
        browser.drag(".dock > :nth-child(1)", own("B1"));
        browser.drag(".dock > :nth-child(2)", own("A3"));
        browser.drag(".dock > :nth-child(3)", own("D2"));
        browser.awaitCells(".illegal", "C1 D2");
        browser.awaitText(".reasons", "touches");
        assertThat(browser.find(".ready").isEnabled()).isFalse();
        browser.drag(own("D2"), own("E4"));
        browser.awaitCells(".occupied", "A1 B1 C1 A3 B3 E4");
        browser.press(".ready:enabled");
    }

    @Test
    void shapesVolleysAndAbilitiesWorkByKeyboard() {
        String link = hostFriend(desktop(), """
                board: 6x5
                islands: F1
                ships: "<img src=x>" #./#./## mirrored, 1
                mines: 1
                after-hit: pass
                shots: 2
                abilities: "<b>radar" scan 3x3, torpedo strike row
                """);
        Client friend = join(link);
        friend.place(Map.of(
                "ships",
                List.of(Map.of("cells", cells("A1 A2 A3 B3")), Map.of("cells", cells("F5"))),
                "mines",
                cells("D1")));

        desktop().tabTo(".dock > :first-child");
        desktop().type(ENTER);
        desktop().awaitCells(".occupied", "A1 A2 A3 B3");
        desktop().type("m");
        desktop().awaitCells(".occupied", "B1 B2 A3 B3");
        desktop().type("r", ENTER, END, ENTER);
        desktop().awaitText(".reasons", "island");
        desktop().type(ENTER, DELETE, ARROW_DOWN, ARROW_DOWN, ARROW_DOWN, ARROW_DOWN, ENTER, ENTER, HOME, ENTER, ENTER);
        desktop().awaitCells(".occupied", "A1 A2 B2 C2 A5 F5");
        assertThat(desktop().focused()).isEqualTo("gridcell A5, mine");
        desktop().tabTo(".ready:enabled");
        desktop().type(ENTER);

        desktop().find(".battle[data-state]");
        passTurn(friend, "A3 B3");
        desktop().awaitText("h1", "Your turn");
        desktop().tabTo(".abilities > :first-child");
        desktop().type(ENTER, ARROW_RIGHT, ARROW_DOWN);
        desktop().awaitCells(".covered", "A1 B1 C1 A2 B2 C2 A3 B3 C3");
        desktop().type(ENTER, ENTER);
        desktop().awaitText("#announcer", "You used <b>radar at B2: 4 decks found.");

        passTurn(friend, "A4 B4");
        desktop().awaitText("h1", "Your turn");
        desktop().type(ENTER, END, ENTER, "f");
        desktop().awaitText("#announcer", "You fired: B2 miss, F2 miss.");
        assertThat(desktop().focused()).isEqualTo("gridcell F2, miss");

        passTurn(friend, "C4 D4");
        desktop().awaitText("h1", "Your turn");
        desktop().type(ENTER);
        desktop().awaitText("#problem", "F2");
        desktop().awaitCells(".chosen", "");
        desktop().press(".abilities > :last-child");
        desktop().press(enemy("C1"));
        desktop().awaitCells(".covered", "A1 B1 C1 D1 E1");
        desktop().press(".fire:enabled");
        desktop().awaitText("#announcer", "A1 hit, B1 miss, C1 miss, D1 mine, E1 miss");

        // The mine costs a turn, so the friend fires twice.
        passTurn(friend, "E4 F4");
        assertThat(friend.state().get("yourTurn").asBoolean()).isTrue();
        assertThat(desktop().text(".enemy .roster")).contains("<img src=x>");
        assertThat(desktop().count("main img, .abilities b")).isZero();
    }

    @Test
    void aPhonePlaysABotWithTheHeatMapAndOutlastsARestart() throws IOException {
        phone().open(address());
        phone().press("[value=random]");
        startWith(phone(), "bord: 3x3");
        phone().awaitText(".refusal", "line 1");
        String tooWideForAPhone = "board: 30x2\nships: 29\nabilities: " + "W".repeat(60) + " scan row\n";
        startWith(phone(), tooWideForAPhone + "letters: РЕСПУБЛИКА\nafter-hit: pass");
        phone().press(".random");
        phone().press(".ready:enabled");
        phone().awaitText("h1", "Your turn");
        phone().press(".heat");
        phone().awaitCells("[data-chance='25%']", "Р1 ЕА1 Р2 ЕА2");
        assertThat(phone().script("return document.documentElement.scrollWidth"))
                .isEqualTo(390L);

        whileStopped(() -> phone().awaitText("#offline", "reconnecting"));
        phone().find("#offline:empty");
        phone().press(enemy("ЕК2"));
        phone().awaitText(".log", "You fired: ЕК2");
        phone().awaitText("h1", "Your turn");
        phone().awaitCells("[data-chance='25%']", "");

        phone().press(".resign");
        phone().press("dialog .danger");
        phone().awaitText("h1", "Defeat");
    }

    /** Returns the invitation link. */
    private String hostFriend(Browser browser, String rules) {
        browser.open(address());
        browser.press("[value=friend]");
        startWith(browser, rules);
        browser.find("#show-links");
        assertThat(browser.address()).as("the address holds no token").matches(".*/#game=\\w{2,16}");
        return browser.find("#invitation-link").getDomProperty("value");
    }

    private static void startWith(Browser browser, String rules) {
        browser.press("[value=custom]");
        browser.paste("textarea", rules);
        browser.press(".start:enabled");
    }

    private Client join(String link) {
        Client visitor = visitor();
        String invitation = link.substring(link.indexOf("#join=") + "#join=".length());
        return visitor.withToken(visitor.post("api/join", Map.of("invitation", invitation))
                .ok()
                .get("token")
                .asText());
    }

    /** Fires into open water if the friend is on turn, which at the start depends on the lot. */
    private static void passTurn(Client friend, String water) {
        JsonNode state = friend.state();
        if (state.get("yourTurn").asBoolean()) {
            friend.fire(state.get("moveCount").asInt() + 1, water).ok();
        }
    }

    private static void shoot(Browser browser, String cell, String mark) {
        browser.awaitText("h1", "Your turn");
        browser.press(enemy(cell));
        browser.find(enemy(cell) + "[data-mark=" + mark + "]");
    }
}
