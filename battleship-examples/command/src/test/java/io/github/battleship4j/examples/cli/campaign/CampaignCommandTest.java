package io.github.battleship4j.examples.cli.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.examples.cli.Run;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class CampaignCommandTest {
    private static final Pattern LAST_LINE = Pattern.compile("finished at level 30 after (\\d+) battles, (\\d+) won");

    @Test
    void autoplayFinishesWithinTheDesignsFiguresWithALineABattle() {
        List<String> lines = Run.of("campaign", "--autoplay", "--seed", 1).lines();
        Matcher last = LAST_LINE.matcher(lines.get(lines.size() - 1));

        assertThat(last.matches()).isTrue();
        int battles = Integer.parseInt(last.group(1));
        int won = Integer.parseInt(last.group(2));
        assertThat(battles).isBetween(40, 100).isEqualTo(lines.size() - 1);
        assertThat(100.0 * won / battles).isBetween(55.0, 85.0);
        assertThat(lines)
                .filteredOn(line -> line.matches("battle \\d+: won at [a-z-]+, level \\d+"))
                .hasSize(won);
    }

    @Test
    void itStopsAtTheLimitAndSaysThatTheStoryIsUnfinished() {
        assertThat(Run.of("campaign", "--autoplay", "--neglect", "shipyard", "--battles", 2)
                        .lines())
                .hasSize(3)
                .last()
                .asString()
                .matches("unfinished at level \\d after 2 battles, \\d won");
    }

    @Test
    void wrongUsageSaysWhatWouldBeRight() {
        assertThat(Run.of("campaign")).satisfies(run -> {
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains("--autoplay", "battleship serve");
        });
        assertThat(Run.of("campaign", "--autoplay", "--neglect", "store")).satisfies(run -> {
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).containsIgnoringCase("shipyard");
        });
    }
}
