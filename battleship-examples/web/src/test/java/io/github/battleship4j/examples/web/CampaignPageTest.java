package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Campaigns;
import io.github.battleship4j.examples.campaign.content.Material;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.content.Stock;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.openqa.selenium.Keys;

/** The campaign's page in real browsers. Campaigns that are well under way are on a server of this class's own. */
class CampaignPageTest extends PageTest {
    static final List<String> TABS =
            List.of("map", "fleet", "shipyard", "store", "forge", "tavern", "skills", "astrology", "quests");
    private static final String CAPTAINS = "[data-kind=captains] ";

    private static WebServer veterans;

    @BeforeAll
    static void store(@TempDir Path data) throws IOException {
        Campaign hired = Campaigns.after(Campaigns.rich(4), "hire gunner", "hire lookout", "hire harpooner");
        Commander.store(data, "mouse", hired);
        Commander.store(data, "finger", hired);
        Commander.store(
                data, "poor", Campaigns.rich(10).withStock(Stock.gold(500).plus(Material.IRON, 2)));
        Commander.store(
                data,
                "late",
                Campaigns.after(
                        Campaigns.rich(30).withMissionsWon(Mission.values()),
                        "build sloop",
                        "build monitor",
                        "buy cannon",
                        "buy torpedo",
                        "hire stormcaller",
                        "assign stormcaller 1",
                        "learn ranging",
                        "study herald",
                        "claim first-sail"));
        veterans = Servers.start(data);
    }

    @AfterAll
    static void stop() {
        veterans.close();
    }

    @Test
    void aNewPlayerFightsOnTheGamesOwnScreensAndComesBackToTheReward() {
        Browser browser = desktop();
        browser.open(address());
        browser.press(".masthead a[href$='campaign/']");
        browser.press("[data-key=begin]");
        browser.awaitText(".guide", "Herring Shoal");
        assertThat(browser.text(".side.own")).contains("Barge ×3");
        assertThat(browser.text(".side.enemy")).contains("Smuggler", "Galleon");

        browser.press("[data-key='sail herring-shoal']");
        browser.awaitText(".placing", "Herring Shoal · Smuggler");
        browser.press(".random");
        browser.press(".ready:enabled");
        browser.find(".battle");
        String token = (String) browser.script("return JSON.parse(localStorage['battleship.campaign'])");
        Commander commander = new Commander(visitor().withToken(token));
        boolean isVictory = Commander.fightOut(commander.seat());
        browser.find(".battle[data-state=" + (isVictory ? "won" : "lost") + "]");
        browser.press("a.leave");

        browser.awaitText("dialog.news h2", isVictory ? "Victory" : "Defeat");
        int gold = commander.gold();
        assertThat(browser.text("dialog.news .chips")).contains("gold" + (gold - 20));
        browser.reload();
        browser.awaitText("[data-material=gold]", String.valueOf(gold));
        assertThat(browser.text(".guide")).contains(isVictory ? "Claim" : "Herring Shoal");
    }

    @Test
    void captainsGoToTheirSlotsByMouseAndKeyboardAndShowInTheBriefing() {
        Browser browser = resume(desktop(), "mouse", "fleet");
        browser.dragAndHold("[data-item=lookout] .art", CAPTAINS + "[data-slot='1']", browser::cancelPointer);
        browser.drag("[data-item=gunner] .art", CAPTAINS + "[data-slot='2']");
        browser.find(CAPTAINS + "[data-slot='2'] [data-item=gunner]");
        assertThat(browser.count(".reserve [data-item=lookout]")).isOne();

        browser.tabTo("[data-item=lookout]");
        browser.type(Keys.ENTER);
        browser.tabTo("[data-key='slot captains 3']");
        browser.type(Keys.ENTER);
        browser.find(CAPTAINS + "[data-slot='3'] [data-item=lookout]:focus");

        browser.drag("[data-item=gunner] .art", CAPTAINS + ".reserve");
        browser.find(".reserve [data-item=gunner]");
        browser.press(".tabs [href='#map']");
        browser.awaitText(".side.own", "Lookout");
        assertThat(browser.text(".side.own")).doesNotContain("Gunner");
    }

    @Test
    void captainsGoToTheirSlotsByTapAndByFinger() {
        Browser browser = resume(phone(), "finger", "fleet");
        browser.press("[data-item=lookout]");
        browser.press("[data-key='slot captains 1']");
        browser.find(CAPTAINS + "[data-slot='1'] [data-item=lookout]");

        browser.drag("[data-item=lookout] .art", CAPTAINS + "[data-slot='3']");
        browser.find(CAPTAINS + "[data-slot='3'] [data-item=lookout]");
    }

    @Test
    void aCaptainHeldAtTheScreensEdgeScrollsThePage() {
        Browser browser = resume(phone(), "late", "fleet");
        String isAtEnd = "return scrollY + innerHeight >= document.documentElement.scrollHeight - 1";
        browser.script("document.querySelector('[data-item=stormcaller]').scrollIntoView({block: 'center'})");
        assertThat(browser.script(isAtEnd)).isEqualTo(false);

        browser.dragAndHold(
                "[data-item=stormcaller] .art",
                ".tabs [href='#quests']",
                () -> browser.await("the page's end", () -> (Boolean) browser.script(isAtEnd)));
    }

    @Test
    void aMissingMaterialLeadsToWhereItIsHadAndARefusalNamesIt() {
        Browser browser = resume(desktop(), "poor", "shipyard");
        browser.press("[data-key='build frigate']");
        browser.awaitText("#problem", "Not enough timber: you have 0 of 10. Not enough steel: you have 0 of 2.");

        browser.press("[data-subject=frigate] .missing [href='#forge/steel']");
        browser.press("[data-subject=steel].pointed .missing a");
        browser.find(".briefing.pointed");
        assertThat(browser.text(".briefing .loot")).contains("coal");
        assertThat(browser.text("[data-material=gold]")).isEqualTo("500");
    }

    @Test
    void everyScreenIsInRussianFitsAPhoneAndHasItsPictures() {
        Browser browser = resume(phone(), "late", "map");
        browser.press(".masthead .language");
        browser.awaitText("nav.tabs", "Верфь");
        for (String tab : TABS) {
            browser.press(".tabs [href='#" + tab + "']");
            browser.find(".screen[data-tab=" + tab + "]");

            assertThat(browser.text("main")).as(tab).doesNotContainPattern("[A-Za-z]");
            assertThat(browser.script("return document.documentElement.scrollWidth"))
                    .as(tab)
                    .isEqualTo(390L);
            browser.await("the pictures", () ->
                    (Boolean) browser.script("return [...document.images].every((image) => image.naturalWidth > 0)"));
        }
    }

    /** Follows a private link in a browser that holds no campaign of that server. */
    private static Browser resume(Browser browser, String token, String tab) {
        browser.reset(veterans.address());
        browser.open(veterans.address() + "campaign/#resume=" + token);
        browser.press(".tabs [href='#" + tab + "']");
        browser.find(".screen[data-tab=" + tab + "]");
        return browser;
    }
}
