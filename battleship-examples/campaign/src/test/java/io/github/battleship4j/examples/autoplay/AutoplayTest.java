package io.github.battleship4j.examples.autoplay;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.campaign.Briefing;
import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Campaigns;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.content.Skill;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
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
    void theSkipperUsesEverythingThatTheCampaignGives() {
        Campaign campaign = Campaigns.after(
                Campaigns.rich(13),
                "build sloop",
                "buy torpedo",
                "hire gunner",
                "hire lookout",
                "hire harpooner",
                "assign gunner 1",
                "assign lookout 2",
                "assign harpooner 3",
                "chart");
        Set<String> used = new HashSet<>();
        for (Skill skill : Skill.values()) {
            RuleSet rules = new Briefing(campaign.withSkills(Map.of(skill, 4)), Mission.AMBER_GATE).rules();
            for (int seed = 0; seed < 3; seed++) {
                Game game = Battleship.newGame(rules, Mission.PLAYER)
                        .place(Mission.PLAYER, Battleship.randomFleet(rules, Mission.PLAYER, seed))
                        .place(Mission.ENEMY, Battleship.randomFleet(rules, Mission.ENEMY, seed));
                while (!game.isOver()) {
                    game = game.play(game.turn() == Mission.PLAYER ? new Skipper() : Bots.random(), seed);
                }
                game.history().forEach(heard -> heard.move().ability().ifPresent(used::add));
            }
        }

        assertThat(used)
                .contains(
                        "chase-gun",
                        "torpedo",
                        "gunner",
                        "lookout",
                        "harpooner",
                        "raking-fire",
                        "ranging",
                        "sounding",
                        "chart");
    }

    @Test
    void theFleetIsChosenForTheEnemy() {
        assertThat(defenderAt(Mission.OLD_QUARRY)).isEqualTo(Hull.MINELAYER);
        assertThat(defenderAt(Mission.DRIFTWOOD_BAY)).isEqualTo(Hull.CATAMARAN);
        assertThat(defenderAt(Mission.SMUGGLERS_COVE)).isEqualTo(Hull.CUTTER);
    }

    private static Hull defenderAt(Mission mission) {
        Campaign campaign = Campaigns.after(
                        Campaigns.rich(10),
                        "build sloop",
                        "build brig",
                        "build cutter",
                        "build catamaran",
                        "build minelayer")
                .withMissionsWon(EnumSet.complementOf(EnumSet.range(mission, Mission.last())));
        return new Policy(Optional.of(Policy.Neglect.SHIPYARD))
                .prepare(campaign)
                .shipSlots()
                .at(3)
                .orElseThrow();
    }
}
