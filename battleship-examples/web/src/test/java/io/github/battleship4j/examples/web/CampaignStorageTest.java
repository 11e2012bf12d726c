package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.examples.autoplay.Policy;
import io.github.battleship4j.examples.campaign.Battle;
import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Campaigns;
import io.github.battleship4j.examples.campaign.Missions;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.web.campaign.SavedCampaign;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** What is stored opens in every later release. The databases here are frozen, so never write them again. */
@Timeout(120)
class CampaignStorageTest {
    @TempDir
    Path data;

    @Test
    void aDatabaseOfSchemaOneGainsCampaignsAndKeepsItsGames() throws IOException {
        String token;
        try (WebServer server = Servers.startFrom("web-schema-1", data)) {
            Commander commander = Commander.begin(Client.of(server));
            commander.take("sail herring-shoal");
            commander.seat().placeAtRandom();
            token = commander.client().token();
        }
        try (WebServer server = Servers.start(data)) {
            Client visitor = Client.of(server);

            assertThat(new Commander(visitor.withToken(token))
                            .seat()
                            .state()
                            .get("phase")
                            .asText())
                    .isEqualTo("PLAYING");
            assertThat(visitor.withToken("winning-guest").state().get("youWon").asBoolean())
                    .isTrue();
        }
    }

    @Test
    void theCampaignsOfSchemaThreeGoOnWhereTheyStood() throws IOException {
        try (WebServer server = Servers.startFrom("web-schema-3", data)) {
            Commander midway = new Commander(Client.of(server).withToken("midway-commander"));
            JsonNode state = midway.state();

            assertThat(state.get("level").asInt()).isEqualTo(8);
            assertThat(midway.gold()).isEqualTo(287);
            assertThat(state.at("/port/slots/captains").findValuesAsText("item"))
                    .containsExactly("harpooner", "lookout", "gunner");
            assertThat(state.at("/battle/mission").asText()).isEqualTo("old-quarry");
            assertThat(midway.seat().state().get("phase").asText()).isEqualTo("PLAYING");
            Commander.fightOut(midway.seat());
            assertThat(midway.take("settle").get("battles").asInt()).isEqualTo(15);
            midway.take("sail " + state.get("nextMission").asText());
            assertThat(midway.seat().placeAtRandom().at("/rules/text").asText()).contains("harpooner", "dawn");

            // It holds every id that a table had, so renaming or dropping one fails here.
            JsonNode complete = new Commander(Client.of(server).withToken("complete-commander")).state();
            assertThat(complete.get("finished").asBoolean()).isTrue();
            assertThat(complete.at("/port/ships").findValuesAsText("owned"))
                    .filteredOn("true"::equals)
                    .hasSize(16);
            assertThat(complete.get("quests").findValuesAsText("claimed"))
                    .filteredOn("true"::equals)
                    .hasSize(27);
        }
    }

    @Test
    void theBattleAndTheChampionsMemoryOfSchemaFourGoOn() throws IOException {
        try (WebServer server = Servers.startFrom("web-schema-4", data)) {
            Commander sailing = new Commander(Client.of(server).withToken("sailing-commander"));
            assertThat(sailing.seat().state().get("phase").asText()).isEqualTo("PLAYING");
            Commander.fightOut(sailing.seat());
            assertThat(sailing.take("settle").get("battles").asInt()).isOne();

            JsonNode host = Client.of(server).withToken("remembered-host").state();
            assertThat(host.get("remembered").asInt()).isOne();
            assertThat(host.at("/rules/text").asText()).contains("6x6 hex", "armour");
        }
    }

    @Test
    void aCampaignReadsBackEqualWithABattleUnderWayAtAnyMission() {
        Campaign armed = new Policy(Optional.empty())
                .prepare(Campaigns.rich(30).withMissionsWon(Mission.values()))
                .withDefeats(Map.of(Mission.ARMADA, 2))
                .withVictoriesInARow(4);

        for (Mission mission : Mission.values()) {
            Campaign atSea = armed.play(new Missions.Sail(mission));
            assertThat(SavedCampaign.parse(SavedCampaign.format(atSea))).isEqualTo(atSea);
        }
    }

    @Test
    void theSampleOfFormatTwoOpensWithItsBattleUnderEveryRuleOfTheCampaign() throws IOException {
        Campaign campaign = SavedCampaign.parse(frozen("campaign.json"));
        Game game = Notation.parseGame(frozen("battle.txt"), Battle.knownRules());

        assertThat(List.of(campaign.level(), campaign.charts())).containsExactly(30, 1);
        assertThat(game.history())
                .flatMap(heard -> heard.move().ability().stream().toList())
                .contains("raking-fire", "whaler", "stormcaller");
        assertThat(campaign.play(new Missions.Settle(campaign.sailings(), game.viewFor(Mission.PLAYER)))
                        .count(Deed.BATTLE))
                .isOne();
    }

    private static String frozen(String file) throws IOException {
        return Files.readString(Path.of("src/test/resources/campaign-format-2", file));
    }

    @Test
    void aLaterFormatIsRefusedRatherThanMisread() {
        String later = SavedCampaign.format(Campaign.start()).replace("\"format\":2", "\"format\":3");

        assertThatThrownBy(() -> SavedCampaign.parse(later)).hasMessageContaining("has format 3");
    }

    @Test
    void aFullServerNeitherStopsACampaignNorDeletesItsBattle(@TempDir Path folder) throws Exception {
        String campaign;
        String battle;
        try (WebServer server = Servers.start(folder, 1, Duration.ZERO)) {
            Client.of(server).hostFriend(Client.SMALL_RULES);
            Commander commander = Commander.begin(Client.of(server));
            commander.take("sail herring-shoal");
            Client earlier = commander.seat();
            commander.take("withdraw");
            commander.take("sail herring-shoal");
            battle = commander.seat().token();
            campaign = commander.client().token();

            assertThat(earlier.get("api/seat").status()).isEqualTo(401);
        }
        Servers.execute(folder, "UPDATE games SET changed_at = 1");

        try (WebServer server = Servers.start(folder, 1, Duration.ZERO)) {
            Client visitor = Client.of(server);
            visitor.hostFriend(Client.SMALL_RULES);

            assertThat(visitor.withToken(battle).state().get("phase").asText()).isEqualTo("PLACING");
            assertThat(new Commander(visitor.withToken(campaign)).seat().token())
                    .isEqualTo(battle);
        }
    }

    @Test
    void aBattleThatWasUnderWayInSchemaThreeIsNotDeletedForRoom() throws Exception {
        Servers.startFrom("web-schema-3", data).close();
        Servers.execute(data, "UPDATE games SET changed_at = 1");

        try (WebServer server = Servers.start(data, 1, Duration.ZERO)) {
            Client.of(server).hostFriend(Client.SMALL_RULES);

            Commander midway = new Commander(Client.of(server).withToken("midway-commander"));
            assertThat(midway.seat().state().get("phase").asText()).isEqualTo("PLAYING");
        }
    }
}
