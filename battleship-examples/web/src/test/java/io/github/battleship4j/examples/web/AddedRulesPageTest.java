package io.github.battleship4j.examples.web;

import static io.github.battleship4j.examples.web.Client.SMALL_FLEET;
import static io.github.battleship4j.examples.web.Client.cells;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** A person does in the page what added rules ask. */
class AddedRulesPageTest extends PageTest {
    private static final String SMALL = "board: 5x4\nships: tug 3, 2, 1\nanswers: name-on-sinking\n";

    @Test
    void aPlayerBuysAShipAndHidesADefence() {
        Client host = visitor()
                .hostFriend(
                        "board: 5x4\nships: tug 2, sub 1\nanswers: name-on-sinking\nabilities: bomb strike 2x1\nair-defence: row stops bomb\nshop: 5, sub 2, bomb 4, air-defence 3");
        Browser desktop = seated(desktop(), host);
        desktop.awaitText("[data-extra=bomb]", "costs 4");
        desktop.press("[data-extra=sub] .more");
        desktop.awaitText(".budget", "Left to spend: 3");
        desktop.find("[data-extra=bomb] .more[aria-disabled=true]");
        desktop.press("[data-extra=air-defence] .more");
        desktop.press(own("C2"));
        desktop.awaitText("[data-extra=air-defence]", "C2");
        desktop.awaitCells(".defended", "A2 B2 C2 D2 E2");
        desktop.drag(".dock > :first-child", own("A1"));
        desktop.drag(".dock > :last-child", own("E4"));
        desktop.press(".ready:enabled");
        desktop.awaitText("h1", "Waiting");

        assertThat(host.state().at("/own/fleet/extras"))
                .hasToString("[{\"name\":\"air-defence\",\"cell\":[2,1]},{\"name\":\"sub\"}]");
        assertThat(desktop.find(own("C2")).getAccessibleName()).contains("air defence");

        host.invite().placeAtRandom();
        desktop.awaitText(".enemy .tally", "0 sunk of at most 2");
        desktop.awaitText(".own .tally", "0 of 2 sunk");
        desktop.awaitCells(".defended", "A2 B2 C2 D2 E2");
    }

    @Test
    void aPlayerSeesArmourShowsADeckAndMovesAShip() {
        Map<String, Object> fleet = new HashMap<>(SMALL_FLEET);
        fleet.put("mines", cells("E1"));
        Client.Pair game = begin(
                SMALL
                        + "mines: 1\nturns-lost: 0\ngive-deck: yes\narmour: tug 2\nmove-limit: 9\nmove-ship: instead, by 1, announced",
                fleet);
        Browser phone = seated(phone(), game.mover());
        phone.awaitText(".enemy .tally", "9 moves left");
        phone.press(enemy("A1"));
        phone.awaitText(".newer", "A1 hit (the armour held)");
        phone.awaitCells(".enemy [data-mark=found]", "A1");
        phone.awaitText(".own .tally", "8 moves left");
        phone.press(enemy("E1"));
        phone.awaitText("h1", "You must: show a deck");
        phone.awaitCells(".offered", "A1 B1 C1 A3 B3 E4");
        phone.press(own("B3"));
        phone.press(".fire:enabled");
        phone.awaitCells(".own [data-mark=found]", "B3");
        game.waiter().fire(4, "D2").ok();

        phone.press("[value=move-ship][aria-disabled=false]");
        phone.press(own("E4"));
        phone.awaitCells(".chosen", "E4");
        phone.press(own("A2"));
        phone.press(".fire:enabled");
        phone.awaitText("#problem", "reach");
        phone.press(own("E3"));
        phone.press(".fire:enabled");

        phone.awaitText(".newer", "move a ship E4 E3”: 1-decker, 1 up");
        assertThat(phone.find(own("E3")).getAccessibleName()).contains("1-decker");
    }
}
