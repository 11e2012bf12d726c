package io.github.battleship4j.examples.cli.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Campaigns;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.cli.Run;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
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
    void aNeglectedSystemIsNeverUsedAndTheOthersAre() {
        Map<Policy.Neglect, List<Deed>> deeds = Map.of(
                Policy.Neglect.SHIPYARD, List.of(Deed.BUILD),
                Policy.Neglect.FORGE, List.of(Deed.IMPROVE, Deed.COMBINE),
                Policy.Neglect.TAVERN, List.of(Deed.HIRE),
                Policy.Neglect.SKILLS, List.of(Deed.LEARN),
                Policy.Neglect.ASTROLOGY, List.of(Deed.STUDY));

        for (Policy.Neglect neglect : Policy.Neglect.values()) {
            Campaign prepared = new Policy(Optional.of(neglect)).prepare(Campaigns.rich(20));
            deeds.forEach((system, done) -> assertThat(done)
                    .as("%s, neglecting %s", system, neglect)
                    .allMatch(deed -> (prepared.count(deed) == 0) == (system == neglect)));
        }
    }

    @Test
    void captainsMakeTheDifferenceAgainstTheFirstMonsters() {
        Campaign alone = Campaigns.after(Campaigns.rich(2), "build sloop", "buy cannon");
        Campaign helped = Campaigns.after(alone, "hire gunner", "hire lookout", "assign gunner 1", "assign lookout 2");

        assertThat(victoriesOf200(helped)).isGreaterThan(victoriesOf200(alone) + 20);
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

    private static long victoriesOf200(Campaign campaign) {
        return IntStream.range(0, 200)
                .filter(seed -> new Autoplay(new Policy(Optional.empty()), seed)
                        .fight(campaign, Mission.EEL_GRASS)
                        .isVictory())
                .count();
    }
}
