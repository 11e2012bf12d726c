package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.examples.campaign.Campaigns;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A campaign that is played from two places, or by a hasty finger, in Chromium and in Firefox. */
@Timeout(300)
class CampaignTabsPageTest {
    @ParameterizedTest
    @ValueSource(strings = {"chromium", "firefox"})
    void nothingIsLostOrPaidTwice(String name, @TempDir Path folder) throws IOException {
        Commander.store(folder, "armed", Campaigns.after(Campaigns.rich(4), "build brig", "buy cannon"));
        try (WebServer server = Servers.start(folder);
                Browser browser = name.equals("firefox") ? Browser.firefox(folder) : Browser.desktop(folder)) {
            String port = server.address() + "campaign/";
            aTabThatOffersANewCampaignFollowsTheOneBegunInAnother(browser, port);
            String token = (String) browser.script("return JSON.parse(localStorage['battleship.campaign'])");
            aBattleThatEndsWhileTheQuestionIsOpenIsPaid(
                    browser, new Commander(Client.of(server).withToken(token)));
            withdrawingEndsTheGameInTheOtherTab(browser, port);

            browser.script("localStorage['battleship.campaign'] = JSON.stringify('armed')");
            browser.open(port + "#forge");
            Commander armed = new Commander(Client.of(server).withToken("armed"));
            aDoubleTapPaysOnce(browser, armed);
            aPageThatIsBehindCatchesUp(browser, armed);
            anExchangeAsksFirstAndShowsInTheOtherTab(browser, port, armed);
            aBrowserThatCannotStoreOffersThePrivateLink(browser, port);
        }
    }

    private static void aTabThatOffersANewCampaignFollowsTheOneBegunInAnother(Browser browser, String port) {
        browser.open(port);
        browser.find("[data-key=begin]");
        browser.inAnotherTab(port, () -> {
            browser.press("[data-key=begin]");
            browser.press("[data-key='sail herring-shoal']");
            browser.find(".placing");
        });
        browser.awaitText(".guide", "under way");
    }

    private static void aBattleThatEndsWhileTheQuestionIsOpenIsPaid(Browser browser, Commander elsewhere) {
        browser.press("[data-key=withdraw]");
        boolean isVictory = Commander.fightOut(elsewhere.seat());
        browser.press("dialog .danger");
        browser.awaitText("dialog.news h2", isVictory ? "Victory" : "Defeat");
        assertThat(elsewhere.gold()).isGreaterThan(20);
    }

    private static void withdrawingEndsTheGameInTheOtherTab(Browser browser, String port) {
        browser.open(port + "#map/herring-shoal");
        browser.press("[data-key='sail herring-shoal']");
        browser.find(".placing");
        browser.inAnotherTab(port, () -> {
            browser.press("[data-key=withdraw]");
            browser.press("dialog .danger");
            browser.find(".briefing [data-key^=sail]");
        });
        browser.find(".battle[data-state=lost]");
    }

    private static void aDoubleTapPaysOnce(Browser browser, Commander elsewhere) {
        browser.pressTwice("[data-key='improve cannon']");
        browser.awaitText("[data-subject=cannon] .pips", "grade 2");
        browser.find("main[aria-busy=false]");
        assertThat(elsewhere.state().get("steps").asInt()).isOne();
    }

    private static void aPageThatIsBehindCatchesUp(Browser browser, Commander elsewhere) {
        elsewhere.take("smelt steel");
        browser.press("[data-key='smelt steel']");
        browser.awaitText("#problem", "moved on");
        assertThat(browser.text("[data-material=steel]")).isEqualTo("101");

        elsewhere.take("sail gull-rock");
        browser.reload();
        browser.find("[data-key=guide]");
        elsewhere.take("withdraw");
        browser.press("[data-key=guide]");
        browser.awaitText("#problem", "moved on");
        assertThat(browser.count("[data-key=guide]")).isZero();
    }

    private static void anExchangeAsksFirstAndShowsInTheOtherTab(Browser browser, String port, Commander elsewhere) {
        browser.inAnotherTab(port + "#shipyard", () -> {
            browser.press("[data-key='exchange brig sloop']");
            browser.awaitText("dialog.news", "You give up the Brig");
            assertThat(elsewhere.state().at("/port/slots/ships/0/item").asText())
                    .isEqualTo("brig");
            browser.press("dialog .danger");
            browser.find("[data-key='exchange sloop brig']");
        });
        browser.awaitText("[data-material=gold]", String.valueOf(elsewhere.gold()));
    }

    private static void aBrowserThatCannotStoreOffersThePrivateLink(Browser browser, String port) {
        browser.script("localStorage.clear()");
        browser.fillStorage();
        browser.open(port);
        browser.press("[data-key=begin]");
        browser.awaitText("dialog.news", "will not remember");
        assertThat(browser.find("dialog.news input").getDomProperty("value")).contains("#resume=");
    }
}
