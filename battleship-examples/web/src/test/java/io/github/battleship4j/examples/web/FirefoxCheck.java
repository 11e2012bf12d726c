package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** One whole game in Firefox. It is outside {@code mvn verify}; docs/releasing.md has the command. */
@Timeout(300)
class FirefoxCheck {
    @Test
    void aClassicGameIsPlayedFromTheLobbyToItsReview(@TempDir Path folder) throws IOException {
        try (WebServer server = Servers.start(folder);
                Browser firefox = Browser.firefox(folder)) {
            firefox.open(server.address());
            firefox.press("[value=level-1]");
            firefox.script("window.faults = []; for (const kind of ['error', 'unhandledrejection'])"
                    + " addEventListener(kind, (event) => faults.push(String(event.message ?? event.reason)))");
            firefox.press(".start");
            firefox.drag(".dock > :first-child", PageTest.own("B1"));
            firefox.press(PageTest.own("B1"));
            firefox.awaitCells(".occupied", "B1 B2 B3 B4");
            firefox.press(".random");
            firefox.assertInView(PageTest.own("J10"), ".ready:enabled");
            firefox.press(".ready");

            String settled = ".battle[data-state]:not([data-state=their-turn])";
            while (firefox.find(settled).getDomAttribute("data-state").equals("your-turn")) {
                String cell =
                        PageTest.enemy(firefox.find(".enemy [data-mark='']").getDomAttribute("data-cell"));
                firefox.press(cell);
                firefox.find(cell + ":not([data-mark=''])");
            }

            assertThat(firefox.text("h1")).isIn("Victory", "Defeat");
            assertThat(firefox.count(".enemy .board .ship")).isEqualTo(10);
            firefox.assertInView(".newer", ".enemy .board", ".own .board");
            firefox.press(".ending .review");
            firefox.awaitText("#review .skill", "%");
            assertThat(firefox.script("return faults")).isEqualTo(List.of());
        }
    }
}
