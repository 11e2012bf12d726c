package io.github.battleship4j.examples.web;

import static io.github.battleship4j.examples.web.Client.SMALL_FLEET;
import static io.github.battleship4j.examples.web.Client.SMALL_RULES;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The ways into a game and out of it, on which no seat and no choice is lost. */
class LobbyPageTest extends PageTest {
    @Test
    void pastedRulesSurviveAReloadAndAGame() {
        Browser desktop = desktop();
        desktop.open(address());
        desktop.press("[value=custom]");
        desktop.paste("textarea", SMALL_RULES);
        desktop.assertInView("textarea", ".start");
        desktop.reload();
        desktop.press(".start");
        desktop.awaitText(".status", "Own rules · Level 4");
        desktop.script("history.back()");

        desktop.awaitText(".recent", "Place your fleet");
        assertThat(desktop.find("textarea").getDomProperty("value")).isEqualTo(SMALL_RULES);

        desktop.find(".refill select").sendKeys("Torus");
        desktop.press(".refill button");
        desktop.await(
                "the box to be refilled",
                () -> desktop.find("textarea").getDomProperty("value").contains("10x10 torus"));
    }

    @Test
    void russianFitsTheNarrowestPhone() {
        Browser phone = phone();
        phone.resize(320, 640);
        phone.prefer("ru");
        for (String page : List.of("", "puzzle.html")) {
            phone.open(address() + page);
            phone.find("h1");
            assertThat(
                            phone.script(
                                    "return [...document.querySelectorAll('html, nav, .chips, .tools')].filter((each) => each.scrollWidth > each.clientWidth).length"))
                    .isEqualTo(0L);
        }
    }

    @Test
    void anInvitationNamesItsRulesAndAGameWithoutAMoveGetsNoScore() {
        Client host = visitor().hostFriend("base: large");
        Browser desktop = desktop();
        desktop.open(address() + "#join=" + host.state().get("invitation").asText());
        desktop.press(".notice .explain");
        desktop.awaitText("#rules[open]", "20×20");
        assertThat(host.state().has("invitation")).isTrue();

        Client loser = begin(SMALL_RULES, SMALL_FLEET).mover();
        loser.post("api/seat/resign", "").ok();
        seated(desktop, loser).press(".ending .review");
        desktop.awaitText("#review[open]", "no move to judge");
        assertThat(desktop.find("#review .skill").isDisplayed()).isFalse();
    }

    @Test
    void allGamesAreListedInViewWithThoseFirstThatWaitForThePlayer() {
        Browser desktop = desktop();
        Client.Pair game = begin(SMALL_RULES, SMALL_FLEET);
        List<String> tokens = new ArrayList<>(List.of(game.mover().token(), "gone"));
        IntStream.range(0, 24).forEach(more -> tokens.add(game.waiter().token()));
        desktop.open(address());
        // As release 1.0 kept them.
        desktop.script(
                "arguments[0].forEach((token, key) => localStorage.setItem(`battleship.seat.${key}`,"
                        + " JSON.stringify({key: `${key}`, token, started: key, title: 'Custom against a friend'})))",
                tokens);
        desktop.reload();

        desktop.awaitText(".recent li", "Your turn");
        assertThat(desktop.count(".recent [data-status=their-turn]")).isEqualTo(24);
        desktop.assertInView(".recent li", ".start");
        desktop.awaitText(".recent .gone", "No longer on this server");
        desktop.press(".recent .gone + .remove");
        desktop.reload();
        desktop.awaitText(".recent li", "Your turn");
        assertThat(desktop.count(".recent .gone")).isZero();
        desktop.press(".recent .restore");
        desktop.find(".recent .gone");

        desktop.press("[value=catalogue]");
        desktop.awaitText(".catalogue", "Twelve shots each");
        desktop.press(".recent a");
        desktop.awaitText("h1", "Your turn");
    }

    @Test
    void aHostsOwnInvitationLeadsToTheHostsSeatAndLinksLeadElsewhere() {
        Client host = visitor().hostFriend(SMALL_RULES);
        Browser desktop = seated(desktop(), host);
        assertThat(desktop.address()).doesNotContain(host.token());
        desktop.open(desktop.find("#invitation-link").getDomProperty("value"));
        desktop.press("#show-links");
        desktop.find("#links[open]");
        assertThat(host.state().has("invitation"))
                .as("the friend's seat is still free")
                .isTrue();

        Browser phone = phone();
        phone.open(desktop.find("#resume-link").getDomProperty("value"));
        phone.awaitText("h1", "Place your fleet");
        phone.open(desktop.find("#watch-link").getDomProperty("value"));
        phone.awaitText("h1", "being placed");

        Client guest = host.invite();
        guest.place(SMALL_FLEET);
        (host.place(SMALL_FLEET).get("yourTurn").asBoolean() ? host : guest)
                .fire(1, "E4")
                .ok();
        phone.awaitText(".newer", "fired: E4 sunk.");
        assertThat(phone.count(".board .ship")).as("only the sunk one").isOne();
        assertThat(phone.find(".resign").isDisplayed()).isFalse();
    }

    @Test
    void aFriendsRematchIsOfferedAndJoined() {
        Client.Pair game = begin(SMALL_RULES, SMALL_FLEET);
        game.mover().post("api/seat/resign", "").ok();
        Browser phone = seated(phone(), game.waiter());

        Client next = game.mover().rematch();
        phone.awaitText("#announcer", "A rematch is on offer.");
        phone.assertInView(".rematch", ".leave");
        phone.press(".rematch");

        phone.awaitText("h1", "Place your fleet");
        assertThat(next.state().get("absent").asBoolean()).isFalse();
    }

    @Test
    void aBotGameHasAHeatMapOfVitalDecksAReviewAndARematchThatRemembers() {
        Browser desktop = desktop();
        desktop.open(address());
        desktop.press("[value=random]");
        desktop.press("[value=custom]");
        // The bot has no shot to spare for sinking two darts.
        desktop.paste("textarea", "board: 3x3\nships: dart @## x2\nislands: A2-C2\nafter-hit: pass\nammunition 2: 1");
        desktop.press(".start");
        desktop.press(".random");
        desktop.press(".ready:enabled");
        desktop.press(".heat");
        desktop.awaitCells("[data-chance='0%']", "B1 B3");
        desktop.reload();
        desktop.awaitCells("[data-chance='50%']", "A1 C1 A3 C3");

        desktop.awaitText("h1", "Your turn");
        desktop.press(enemy("B1"));
        desktop.find(enemy("B1") + "[data-mark=hit]");
        desktop.press(".resign");
        desktop.press("dialog .danger");
        desktop.press(".ending .review");
        desktop.awaitText("#review .skill", "0%");
        desktop.press("#review li button");
        desktop.awaitText(".older", "Your chance was 0%. A1 had 50%.");
        desktop.awaitCells(".best", "A1");

        desktop.press(".rematch");
        desktop.awaitText(".status", "remembers 1 fleet of yours");
    }

    @Test
    void aSavedGameOpensWithItsNamesAsText(@TempDir Path folder) throws IOException {
        String rules = "tag: \"player 1\" \"<b>ada\"\nboard: 3x1\nships: 1\nfleet 1: A1\n";
        Browser desktop = desktop();
        for (String rest : List.of("placing 2: none\n", "fleet 2: C1\n1: B1\n")) {
            Path file = Files.writeString(folder.resolve("saved.game"), rules + rest + "2: forfeit \"<i>late\"");
            desktop.open(address());
            desktop.find(".open");
            desktop.script("document.querySelector('[type=file]').hidden = false");
            desktop.find("[type=file]").sendKeys(file.toString());

            desktop.awaitText("h1", "<b>ada wins");
            desktop.awaitText(".newer", "Player 2 forfeited: <i>late");
            desktop.press(".replay .back");
            desktop.awaitText(".position", rest.contains("B1") ? "1 / 2" : "0 / 1");
        }
    }
}
