package io.github.battleship4j.examples.autoplay;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Campaigns;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Mission;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class AutoplayTest {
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

    private static long victoriesOf200(Campaign campaign) {
        return IntStream.range(0, 200)
                .filter(seed -> new Autoplay(new Policy(Optional.empty()), seed)
                        .fight(campaign, Mission.EEL_GRASS)
                        .isVictory())
                .count();
    }
}
