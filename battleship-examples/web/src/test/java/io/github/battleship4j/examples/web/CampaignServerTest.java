package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.github.battleship4j.examples.campaign.Campaigns;
import io.github.battleship4j.examples.web.Client.Reply;
import java.io.IOException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The campaign's routes, over real HTTP. */
@Timeout(120)
class CampaignServerTest extends HttpTest {
    @Test
    void aBattleIsAnOrdinaryGameAndPaysOnceHoweverOftenItIsSettled() {
        Commander commander = Commander.begin(visitor);
        JsonNode mission = commander.take("sail herring-shoal").at("/missions/0");
        Client seat = commander.seat();
        assertThat(commander.seat().token()).isEqualTo(seat.token());
        assertThat(commander.send(2, "settle").refused(422)).contains("not over");

        String paid = Commander.fightOut(seat) ? "reward" : "consolation";
        assertThat(commander.state().at("/battle/over").asBoolean()).isTrue();
        List<JsonNode> answers = race(commander, 2, "settle", "settle", "settle").stream()
                .map(Reply::ok)
                .toList();

        assertThat(answers).containsOnly(commander.state());
        assertThat(commander.gold())
                .isEqualTo(20 + mission.get(paid).at("/stock/gold").asInt());
        assertThat(commander.send(3, "settle").refused(409)).contains("No battle");
        assertThat(commander.state()).isEqualTo(answers.get(0));
    }

    @Test
    void aRepeatedPurchaseChargesOnceAndOfTwoRivalsOneIsTaken(@TempDir Path data) throws IOException {
        Commander.store(data, "rich", Campaigns.rich(1));
        try (WebServer own = Servers.start(data)) {
            Commander commander = new Commander(Client.of(own).withToken("rich"));
            commander.take("buy cannon");
            int gold = commander.gold();
            int price =
                    commander.state().at("/port/equipment/0/improve/price/gold").asInt();

            race(commander, 2, "improve cannon", "improve cannon", "improve cannon")
                    .forEach(Reply::ok);
            assertThat(commander.gold()).isEqualTo(gold - price);
            assertThat(commander.state().at("/port/equipment/0/grade").asInt()).isEqualTo(2);

            assertThat(race(commander, 3, "build sloop", "build cutter"))
                    .extracting(Reply::status)
                    .containsExactlyInAnyOrder(200, 409);
            assertThat(commander.send(2, "improve cannon").refused(409)).contains("the next step is 4");
        }
    }

    @Test
    void aRefusedStepSaysWhatIsMissingAndChangesNothing() {
        Commander commander = Commander.begin(visitor);
        JsonNode before = commander.state();
        Reply refused = commander.send(1, "build sloop");

        assertThat(refused.refused(422))
                .isEqualTo("Refused: it takes 30 gold, and you have 20; it takes 3 timber, and you have 0.");
        assertThat(refused.json().get("reasons")).isEqualTo(before.at("/port/ships/0/build/reasons"));
        assertThat(refused.json().at("/reasons/1/subject").asText()).isEqualTo("timber");
        assertThat(commander.send(1, "build raft").refused(400)).contains("no such step");
        assertThat(commander
                        .client()
                        .post("api/campaign/step", Map.of("step", "withdraw"))
                        .refused(400))
                .contains("number");
        assertThat(commander.client().post("api/campaign/seat", Map.of()).refused(409))
                .contains("sail");
        assertThat(commander.state()).isEqualTo(before);
    }

    @Test
    void aBattleThatWasLeftHasEndedAndIsNotTheNextOne() {
        Commander commander = Commander.begin(visitor);
        commander.take("sail herring-shoal");
        Client left = commander.seat();
        commander.take("withdraw");
        commander.take("sail herring-shoal");

        assertThat(left.state().get("phase").asText()).isEqualTo("FINISHED");

        assertThat(commander.seat().state().get("phase").asText()).isEqualTo("PLACING");
        assertThat(commander.send(4, "settle").refused(422)).contains("not over");
    }

    @Test
    void aFinishedBattleIsPaidEvenIfAPageThatIsBehindWithdraws() {
        Commander commander = Commander.begin(visitor);
        JsonNode mission = commander.take("sail herring-shoal").at("/missions/0");
        String paid = Commander.fightOut(commander.seat()) ? "reward" : "consolation";

        assertThat(commander.take("withdraw").get("battles").asInt()).isOne();
        assertThat(commander.gold())
                .isEqualTo(20 + mission.get(paid).at("/stock/gold").asInt());
    }

    @Test
    void aRequestFromAPageThatIsBehindIsRefused() {
        Client client = Commander.begin(visitor).client();
        Map<String, Object> first = Map.of("number", 1, "step", "sail herring-shoal", "claim", "one tab");
        client.post("api/campaign/step", first).ok();

        assertThat(client.post("api/campaign/step", first).status()).isEqualTo(200);
        assertThat(client.post(
                                "api/campaign/step",
                                Map.of("number", 1, "step", "sail herring-shoal", "claim", "another"))
                        .refused(409))
                .contains("the next step is 2");
        assertThat(client.post("api/campaign/seat?steps=0", Map.of()).refused(409))
                .contains("the latest step is 1");
        assertThat(client.post("api/campaign/seat?steps=1", Map.of()).status()).isEqualTo(200);
    }

    @Test
    void aCampaignsTokenAndASeatsTokenOpenOnlyTheirOwn() {
        Commander commander = Commander.begin(visitor);
        commander.take("sail herring-shoal");

        assertThat(commander.seat().get("api/campaign").refused(401)).contains("No campaign");
        assertThat(commander.client().get("api/seat").status()).isEqualTo(401);
    }

    @Test
    void aFullServerDeletesNoProgressAndABattleWhoseGameWasDeletedStartsAgain(@TempDir Path data)
            throws IOException, SQLException {
        String token;
        try (WebServer small = Servers.start(data, 2, Duration.ZERO)) {
            Commander commander = Commander.begin(Client.of(small));
            commander.take("sail herring-shoal");
            commander.seat().placeAtRandom();
            token = commander.client().token();
            Commander.begin(Client.of(small));
            assertThat(Client.of(small).post("api/campaigns", Map.of()).refused(503))
                    .contains("campaigns is 2");
        }
        Servers.execute(data, "UPDATE campaigns SET changed_at = 0");
        Servers.execute(data, "DELETE FROM games");
        try (WebServer small = Servers.start(data, 2, Duration.ZERO)) {
            Commander.begin(Client.of(small));
            assertThat(new Commander(Client.of(small).withToken(token))
                            .seat()
                            .state()
                            .get("phase")
                            .asText())
                    .isEqualTo("PLACING");
        }
    }

    @Test
    void progressSurvivesAKillInPortAndBetweenABattlesEndAndItsReward(@TempDir Path folder) throws IOException {
        Commander.store(folder.resolve("data"), "rich", Campaigns.rich(1));
        try (ServerProcess process = new ServerProcess(folder)) {
            process.start(0);
            Commander commander = new Commander(process.client().withToken("rich"));
            commander.take("build sloop");
            commander.take("sail herring-shoal");
            Commander.fightOut(commander.seat());
            JsonNode acknowledged = commander.take("hire gunner");

            process.kill();
            process.start(0);

            assertThat(commander.send(3, "hire gunner").ok()).isEqualTo(acknowledged);
            assertThat(commander.take("settle").get("battles").asInt()).isOne();
        }
    }

    @Test
    void thePagesAddressWorksWithoutItsSlashToo() {
        assertThat(visitor.get("campaign").headers().firstValue("Location")).contains("campaign/");
        assertThat(visitor.get("campaign").status()).isEqualTo(302);
        assertThat(visitor.get("campaign/").text()).contains("class=\"campaign\"");
    }

    private static List<Reply> race(Commander commander, int number, String... steps) {
        List<CompletableFuture<Reply>> sent = Stream.of(steps)
                .map(step -> commander.client().postLater("api/campaign/step", Map.of("number", number, "step", step)))
                .toList();
        return sent.stream().map(CompletableFuture::join).toList();
    }
}
