package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.openqa.selenium.Keys;

/** A torus and hexagons, by pointer and by keyboard. */
class BoardsPageTest extends PageTest {
    @Test
    void aShipIsDraggedAcrossTheSeamAndStaysOneShip() {
        Client host = visitor().hostBot("board: 6x5 torus\nships: 3", "random");
        Browser desktop = seated(desktop(), host);

        desktop.drag(".dock > :first-child", own("A2"));
        desktop.awaitCells(".occupied", "A2 B2 F2");
        assertThat(desktop.count(".board .ship")).isEqualTo(1);
        assertThat(desktop.find(own("F2")).getAccessibleName()).isEqualTo("F2, 3-decker, across the edge");

        desktop.reload();
        desktop.awaitCells(".occupied", "A2 B2 F2");
        desktop.press(own("A2"));
        desktop.awaitCells(".occupied", "A1 A2 A3");
        desktop.type(Keys.ENTER, Keys.ARROW_UP, Keys.ARROW_UP, Keys.ENTER);
        desktop.awaitCells(".occupied", "A1 A4 A5");

        desktop.press(".ready:enabled");
        desktop.find(".battle");
        assertThat(host.state().at("/own/fleet/ships/0/cells").toString()).isEqualTo("[[0,0],[0,3],[0,4]]");
    }

    @Test
    void aShipTurnsBySixthsOnHexagons() {
        Client host = visitor().hostBot("board: 6x5 hex\nships: 3", "random");
        Browser desktop = seated(desktop(), host);

        desktop.drag(".dock > :first-child", own("C3"));
        desktop.awaitCells(".occupied", "B3 C3 D3");
        desktop.type("r");
        desktop.awaitCells(".occupied", "B2 C3 C4");
        desktop.type("r");
        desktop.awaitCells(".occupied", "C2 C3 B4");
        desktop.drag(own("C3"), own("A4"));
        desktop.awaitCells(".occupied", "B3 A4 A5");

        desktop.press(".ready:enabled");
        desktop.press(enemy("B2"));
        desktop.await(
                "the shot", () -> host.state().at("/enemy/marks/1").asText().charAt(1) != '~');
        assertThat(desktop.find(enemy("B2")).getRect().getX())
                .isStrictlyBetween(
                        desktop.find(enemy("B1")).getRect().getX(),
                        desktop.find(enemy("C1")).getRect().getX());
    }
}
