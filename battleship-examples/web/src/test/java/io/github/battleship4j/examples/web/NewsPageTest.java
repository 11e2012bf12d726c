package io.github.battleship4j.examples.web;

import static io.github.battleship4j.examples.web.Client.SMALL_FLEET;
import static io.github.battleship4j.examples.web.Client.SMALL_RULES;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What just happened can be read, and heard, without scrolling. */
class NewsPageTest extends PageTest {
    @Test
    void aVolleysSinkingIsTheFirstLineOnAPhoneAndTheLastShipStillNeedsFire() {
        Client.Pair game = begin(
                "board: 6x5\nships: long cruiser 3, patrol boat 2, submarine 1\nafter-hit: pass\nshots: per-ship\nanswers: name-on-hit\ntouching: free",
                SMALL_FLEET);
        game.mover().fire(1, "A3 B3 E4").ok();
        Browser phone = seated(phone(), game.waiter());

        phone.awaitText(".newer", "Your friend: 2 ships sunk");
        assertThat(phone.text(".newer"))
                .isEqualTo("Your friend: 2 ships sunk, 3 hits. Sunk: patrol boat, submarine. Hit: patrol boat.");
        phone.assertInView(".newer", ".enemy .board", ".fire");
        phone.press(enemy("F5"));
        phone.press(enemy("E4"));
        phone.awaitCells(".chosen", "E4");
        assertThat(game.mover().state().get("moveCount").asInt()).isOne();

        phone.reload();
        phone.awaitCells(".chosen", "E4");
        phone.press(".fire:enabled");
        phone.awaitText(".newer", "You fired: E4 sunk (submarine).");
        phone.awaitText(".older", "Your friend: 2 ships sunk");

        game.waiter().post("api/seat/resign", "").ok();
        phone.press(".replay .back");
        phone.awaitText(".position", "2 / 3");
        phone.awaitCells(".enemy [data-mark=sunk]", "E4");
    }

    @Test
    void aWholeTurnIsSummedUpAnnouncedAndSounded() {
        Client.Pair game = begin(SMALL_RULES, SMALL_FLEET);
        Browser desktop = seated(desktop(), game.waiter());
        desktop.press("h1");

        // Each answer has its own sound, of so many tones and noises.
        int number = 1;
        for (String shot : List.of("A3 hit 2", "B3 sunk 4", "E4 sunk 4", "E1 miss 2")) {
            List<String> parts = List.of(shot.split(" "));
            long before = desktop.effects("sounds");
            game.mover().fire(number++, parts.get(0)).ok();
            desktop.awaitText("#announcer", "Your friend fired: " + parts.get(0) + " " + parts.get(1) + ".");
            assertThat(desktop.effects("sounds") - before).isEqualTo(Long.parseLong(parts.get(2)));
        }

        desktop.awaitText(".newer", "Your friend: 2 ships sunk, 3 hits, 1 miss.");
        desktop.awaitCells(".own .latest", "E1 A3 B3 E4");
        assertThat(desktop.text("#announcer[role=log][aria-live=polite] > :last-child"))
                .isEqualTo("Your turn.");
        desktop.press("#sound");
        desktop.reload();
        desktop.find("#sound[aria-pressed=false]");
    }

    @Test
    void minesTellTheirPriceAndAScanOutlastsTheLog() {
        Map<String, Object> fleet =
                Map.of("ships", List.of(Map.of("cells", Client.cells("A1 B1"))), "mines", Client.cells("J10"));
        Client.Pair game =
                begin("ships: 2\nmines: 1\nafter-hit: pass\nrepeated-shot: wasted\nabilities: radar scan 3x3", fleet);
        game.mover()
                .post("api/seat/move", Map.of("number", 1, "cells", Client.cells("B2"), "ability", "radar"))
                .ok();
        for (int number = 2; number <= 40; number++) {
            (number % 2 == 0 ? game.waiter() : game.mover()).fire(number, "E5").ok();
        }
        Browser desktop = seated(desktop(), game.mover());

        desktop.awaitText(".clues", "radar B2: 2 decks found");
        desktop.awaitCells(".enemy .scanned", "A1 B1 C1 A2 B2 C2 A3 B3 C3");
        assertThat(desktop.find(".fire").isDisplayed())
                .as("while a tap fires at once")
                .isFalse();
        desktop.press(enemy("J10"));
        desktop.awaitText(".newer", "You fired: J10 mine. That costs 1 turn.");
        desktop.awaitText(".enemy .mines", "mines left: 0 of 1");

        desktop.press("#show-rules");
        assertThat(desktop.find("#rules").getText())
                .contains(
                        "sits out",
                        "radar: Counts the unhit decks",
                        "tap a cell to see its area",
                        "A mine that has gone off")
                .doesNotContain("after-hit");
    }

    @Test
    void theReplayKeepsSunkShipsSunk() {
        Map<String, Object> darts = Map.of(
                "ships",
                Stream.of("A1 B1 C1", "A3 B3 C3")
                        .map(Client::cells)
                        .map(cells -> Map.of("cells", cells, "vital", cells.get(0)))
                        .toList(),
                "mines",
                List.of());
        Client.Pair game = begin("board: 4x4\nships: dart @## x2\ntouching: free", darts);
        game.mover().fire(1, "A1").ok();
        game.mover().fire(2, "A3").ok();
        Browser desktop = seated(desktop(), game.mover());

        desktop.press(".replay .back");

        desktop.awaitCells(".enemy [data-mark=sunk]", "A1 B1 C1");
        assertThat(desktop.count(".enemy .board .wreck")).isOne();
    }

    @Test
    void totalsAreWrittenInTheCellsAndThePencilSurvivesAReloadInRussian() {
        Client.Pair game =
                begin(SMALL_RULES + "after-hit: pass\nshots: 3\nvolley-answer: totals\nlettered: rows", SMALL_FLEET);
        game.mover().fire(1, "A1 B1 E1").ok();
        game.waiter().fire(2, "A2 B2 C2").ok();
        phone().prefer("uk,ru-RU;q=0.9,en;q=0.5");
        Browser phone = seated(phone(), game.mover());

        phone.awaitText(".older", "Вы: 2 попадания, 1 промах.");
        phone.awaitCells(".enemy [data-mark=fired]", "A1 A2 A5");
        phone.press(".pencil-switch");
        phone.press(enemy("A1"));
        phone.awaitText(".clue-note", "A1 A2 A5: 2 попадания");
        phone.press(".language");

        phone.awaitText("h1", "Your turn");
        assertThat(phone.find(enemy("A1")).getAccessibleName()).isEqualTo("A1, fired, move 1, pencilled as a ship");
    }

    @Test
    void smallThingsStayOutOfTheWay() {
        Client.Pair game = begin(SMALL_RULES + "abilities: gun run row turnable", SMALL_FLEET);
        Browser desktop = seated(desktop(), game.mover());

        desktop.press(enemy("A1"));
        desktop.find(enemy("A1") + "[data-mark=hit]");
        desktop.script(
                "arguments[0].dispatchEvent(new MouseEvent('click', {bubbles: true, detail: 2}))",
                desktop.find(enemy("A1")));
        assertThat(desktop.count(".chosen"))
                .as("after the second click of a double one")
                .isZero();
        desktop.type(Keys.ENTER);
        desktop.awaitText("#problem", "A1");
        desktop.press(enemy("B1"));
        desktop.find(enemy("B1") + "[data-mark=hit]");
        assertThat(desktop.text("#problem")).isEmpty();

        desktop.press(".abilities button");
        desktop.press(enemy("B2"));
        desktop.type("r");
        desktop.awaitCells(".covered", "B1 B2 B3 B4");
        desktop.press("#show-rules");
        desktop.type(Keys.ESCAPE, "f");
        desktop.awaitText(".log", "You used gun at B2: B2 miss, B3 hit.");

        desktop.press(".resign");
        desktop.find("#resign[open]");
        game.waiter().post("api/seat/resign", "").ok();
        desktop.awaitText("h1", "Victory");
        assertThat(desktop.count("#resign[open]")).isZero();
    }
}
