package io.github.battleship4j.examples.web;

import static io.github.battleship4j.examples.web.Axe.assertAccessible;

import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Campaigns;
import io.github.battleship4j.examples.campaign.content.Stock;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** axe-core on the campaign's screens. Like {@link AccessibilityCheck}, it is outside {@code mvn verify}. */
class CampaignAccessibilityCheck extends PageTest {
    @Test
    void everyScreenAndTheNews(@TempDir Path data) throws IOException {
        Campaign campaign = Campaigns.after(
                Campaigns.rich(12),
                "build brig",
                "buy cannon",
                "hire gunner",
                "hire lookout",
                "assign gunner 1",
                "learn ranging",
                "study herald");
        Commander.store(data, "checked", campaign.withStock(Stock.gold(200)));
        try (WebServer server = Servers.start(data)) {
            Browser browser = desktop();
            browser.open(server.address() + "campaign/");
            assertAccessible(browser, ".welcome");
            browser.open(server.address() + "campaign/#resume=checked");
            for (String tab : CampaignPageTest.TABS) {
                browser.press("nav.tabs [href='#" + tab + "']");
                assertAccessible(browser, ".screen[data-tab=" + tab + "]");
            }
            browser.press(".guide button");
            assertAccessible(browser, "dialog[open]");
        }
    }
}
