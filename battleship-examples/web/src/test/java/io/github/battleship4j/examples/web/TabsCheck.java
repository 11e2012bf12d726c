package io.github.battleship4j.examples.web;

import static io.github.battleship4j.examples.web.PageTest.enemy;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Two tabs, full storage, quick swipes and double taps lose nothing, in each engine. */
@Timeout(300)
class TabsCheck {
    private static final String PUZZLE = "ships: 3 2 1\n. . . . . 3\n. . . . . 0\no . . . . 2\n. . . . . 1\n2 1 1 0 2";
    private static final String WATER = ".cell:has([data-figure=water])";

    @ParameterizedTest
    @ValueSource(strings = {"Chromium", "Firefox", "WebKit"})
    void nothingIsLost(String engine, @TempDir Path folder) throws IOException {
        try (WebServer server = Servers.start(folder);
                Browser browser = switch (engine) {
                    case "Chromium" -> Browser.desktop(folder);
                    case "Firefox" -> Browser.firefox(folder);
                    default -> Browser.webKit(folder);
                }) {
            puzzleTabsFollowEachOtherAndASwipeMarksItsWholeRow(browser, server);
            pencilMarksOfTwoTabsAddUpAndADoubleTapFiresOnce(browser, server);
            fullStorageIsSaidAndItsLinkLeadsBack(browser, server);
        }
    }

    private static void puzzleTabsFollowEachOtherAndASwipeMarksItsWholeRow(Browser browser, WebServer server) {
        browser.open(server.address() + "puzzle.html");
        browser.press(".bring summary");
        browser.paste(".bring textarea", PUZZLE);
        browser.press(".bring .open");
        browser.awaitText("h1", "Your own puzzle");

        browser.drag("[data-cell=A2]", "[data-cell=E2]");
        browser.awaitCells(WATER, "A2 B2 C2 D2 E2");
        browser.inAnotherTab(browser.address(), () -> {
            browser.press("[data-cell=D1]");
            browser.awaitCells(WATER, "D1 A2 B2 C2 D2 E2");
        });
        browser.awaitCells(WATER, "D1 A2 B2 C2 D2 E2");
        browser.press("[data-cell=D4]");
        browser.pressTwice(".hint-button");
        browser.find(".apply:enabled");
        String advice = browser.text(".advice");
        browser.press(".hint-button");
        browser.reload();

        browser.awaitCells(WATER, "D1 A2 B2 C2 D2 E2 D4");
        browser.awaitText(".advice", advice);
        assertThat(browser.script(
                        "return Object.values(localStorage).flatMap((kept) => JSON.parse(kept)?.hints || [])"))
                .isEqualTo(List.of(1L));
    }

    private static void pencilMarksOfTwoTabsAddUpAndADoubleTapFiresOnce(Browser browser, WebServer server) {
        Client host = Client.of(server)
                .beginWithHostOnTurn(Client.SMALL_RULES, Client.SMALL_FLEET)
                .mover();
        browser.open(server.address() + "#seat=" + host.token());
        browser.pressTwice(enemy("E4"));
        browser.find(enemy("E4") + "[data-mark=sunk]");
        browser.press(enemy("E3"));
        browser.awaitText("#problem", "Nothing can lie at E3");
        assertThat(host.state().get("moveCount").asInt()).isEqualTo(1);

        browser.press(".pencil-switch");
        browser.inAnotherTab(browser.address(), () -> {
            browser.press(".pencil-switch");
            browser.press(enemy("A1"));
            browser.find(".enemy .pencil");
        });
        browser.awaitCells(".enemy .cell:has(.pencil)", "A1");
        browser.press(enemy("B1"));
        browser.reload();
        browser.awaitCells(".enemy .cell:has(.pencil)", "A1 B1");
    }

    private static void fullStorageIsSaidAndItsLinkLeadsBack(Browser browser, WebServer server) {
        browser.open(server.address());
        browser.find(".start");
        browser.fillStorage();
        browser.press(".start");
        browser.awaitText(".unstored", "keeps no games");

        browser.open(browser.find("#unstored-link").getDomProperty("value"));
        browser.awaitText("h1", "Place your fleet");
    }
}
