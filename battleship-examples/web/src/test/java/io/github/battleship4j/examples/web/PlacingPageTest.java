package io.github.battleship4j.examples.web;

import static io.github.battleship4j.examples.web.Client.SMALL_FLEET;
import static io.github.battleship4j.examples.web.Client.SMALL_RULES;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** What the player places is never lost or changed without a word, and the screen fits. */
class PlacingPageTest extends PageTest {
    @Test
    void aSentFleetIsLockedUntilItIsTakenBack() {
        Client host = visitor().hostFriend(SMALL_RULES);
        host.place(SMALL_FLEET);
        Browser desktop = seated(desktop(), host);
        Object top = desktop.script("return document.querySelector('.board').getBoundingClientRect().top");
        Client guest = host.invite();
        desktop.awaitText(".friend", "has joined");
        assertThat(desktop.script("return document.querySelector('.board').getBoundingClientRect().top"))
                .isEqualTo(top);

        desktop.drag(own("E4"), own("E2"));
        desktop.press(".random");
        desktop.awaitCells(".occupied", "A1 B1 C1 A3 B3 E4");
        desktop.press(".ready:enabled");
        desktop.awaitText("h1", "Place your fleet");
        desktop.drag(own("E4"), own("E2"));
        assertThat(guest.place(SMALL_FLEET).get("phase").asText()).isEqualTo("PLACING");
        desktop.press(".ready:enabled");

        desktop.find(".battle");
        assertThat(host.state().at("/own/marks/1").asText()).isEqualTo("~~~~#");
    }

    @Test
    void shipsPlacedByHandSurviveTurnsEscapeFillingAndAReload() {
        Browser desktop = seated(desktop(), visitor().hostBot("base: classic", "random"));
        desktop.drag(".dock > :first-child", own("B1"));
        desktop.press(own("B1"));
        desktop.awaitCells(".occupied", "B1 B2 B3 B4");
        desktop.type("rrr");
        desktop.awaitCells(".occupied", "A1 B1 C1 D1");
        desktop.type(Keys.ENTER, Keys.ARROW_DOWN);
        desktop.awaitCells(".occupied", "A2 B2 C2 D2");
        desktop.type(Keys.ESCAPE);
        desktop.awaitCells(".occupied", "A1 B1 C1 D1");
        desktop.drag(own("A1"), "h1");
        desktop.reload();
        desktop.awaitCells(".occupied", "A1 B1 C1 D1");

        for (int presses = 1; presses <= 2; presses++) {
            int fills = presses;
            desktop.press(".random");
            desktop.await("a fill", () -> desktop.text("#announcer").split("at random", -1).length > fills);
            assertThat(desktop.count(".occupied[data-row='0'][aria-label*='4-decker']"))
                    .isEqualTo(4);
            assertThat(desktop.find(own("A1")).getAccessibleName()).isEqualTo("A1, 4-decker");
        }
        desktop.press(".clear");
        desktop.awaitCells(".occupied", "");
        desktop.press(".undo");
        assertThat(desktop.count(".occupied")).isEqualTo(20);
    }

    @Test
    void shipsBendAndLieDiagonally() {
        Browser desktop = seated(desktop(), visitor().hostBot("board: 5x5\nships: 3\nships-lie: diagonal", "random"));
        desktop.drag(".dock > :first-child", own("C3"));
        desktop.press(".reshape");
        desktop.await(
                "a diagonal",
                () -> desktop.count(".occupied[data-row='2']") == 1
                        && desktop.count(".occupied[data-column='2']") == 1);
        desktop.find(".ready:enabled");

        seated(desktop, visitor().hostBot("board: 5x5\nships: 3\nships-lie: bent", "random"));
        desktop.drag(".dock > :first-child", own("C3"));
        desktop.type("s");
        desktop.await("a bend", () -> desktop.count(".board .frame-hull") == 1);
        desktop.find(".ready:enabled");
    }

    @Test
    void aLargeBoardAndAllItsControlsFitAPhoneAndALowWindow() {
        Client host = visitor().hostFriend("base: large");
        Browser phone = seated(phone(), host);
        phone.drag(".dock > :nth-child(1)", own("C1"));
        phone.drag(".dock > :nth-child(2)", own("C2"));
        phone.awaitText(".reasons", "touches");
        phone.assertInView(own("A1"), own("T20"), ".ready", ".reasons li", "#invitation-link");
        phone.swipeLeft(".dock > :nth-child(3)");
        phone.await(
                "the dock to scroll",
                () -> ((Number) phone.script("return document.querySelector('.dock').scrollLeft")).intValue() > 0);
        assertThat(phone.count(".board .ship"))
                .as("after a swipe along the dock")
                .isEqualTo(2);

        desktop().resize(1366, 650);
        Browser desktop = seated(desktop(), host);
        desktop.assertInView(own("T20"), ".ready");
        host.invite().placeAtRandom();
        host.placeAtRandom();
        for (Browser browser : List.of(phone, desktop)) {
            browser.assertInView(".newer", enemy("A1"), enemy("T20"));
        }
    }

    @Test
    void aBoardThatCannotFitSaysSoAndScrollsUnderADrag() {
        Browser desktop = seated(desktop(), visitor().hostBot("board: 60x8\nships: 2", "random"));
        desktop.find(".viewport.more-right");

        desktop.dragAndHold(".dock > :first-child", own("AT4"), () -> desktop.find(".viewport:not(.more-right)"));

        assertThat(desktop.count(".occupied")).isEqualTo(2);
    }
}
