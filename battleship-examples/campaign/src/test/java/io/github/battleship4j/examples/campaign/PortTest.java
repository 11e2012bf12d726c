package io.github.battleship4j.examples.campaign;

import static io.github.battleship4j.examples.campaign.Campaigns.after;
import static io.github.battleship4j.examples.campaign.Campaigns.fight;
import static io.github.battleship4j.examples.campaign.Campaigns.rich;
import static io.github.battleship4j.examples.campaign.Campaigns.step;
import static io.github.battleship4j.examples.campaign.content.Material.COAL;
import static io.github.battleship4j.examples.campaign.content.Material.GOLD;
import static io.github.battleship4j.examples.campaign.content.Material.IRON;
import static io.github.battleship4j.examples.campaign.content.Material.STEEL;
import static io.github.battleship4j.examples.campaign.content.Material.TIMBER;
import static io.github.battleship4j.examples.campaign.content.Mission.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.examples.campaign.Refusal.Kind;
import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Equipment;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.content.Quest;
import io.github.battleship4j.examples.campaign.content.Season;
import io.github.battleship4j.examples.campaign.content.Skill;
import io.github.battleship4j.examples.campaign.content.Star;
import io.github.battleship4j.examples.campaign.content.Stock;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** The systems between battles, one example each. */
class PortTest {
    @Test
    void everyTenLevelsUnlockOneShipOfEachType() {
        Map<Integer, List<Hull.Type>> types = Arrays.stream(Hull.values())
                .collect(Collectors.groupingBy(Hull::level, Collectors.mapping(Hull::type, Collectors.toList())));

        assertThat(types).containsOnlyKeys(1, 10, 20, 30);
        assertThat(types.values()).allSatisfy(four -> assertThat(four).containsExactlyInAnyOrder(Hull.Type.values()));
        assertThat(rich(9).check(step("build corvette"))).containsExactly(new Refusal(Kind.LEVEL_TOO_LOW, "", 10, 9));
    }

    @Test
    void theShipyardTakesThePriceAndPutsTheShipInASlot() {
        Campaign built = after(Campaign.start().withStock(Hull.SLOOP.price().plus(GOLD, 5)), "build sloop");

        assertThat(built.stock()).isEqualTo(Stock.gold(5));
        assertThat(built.shipSlots().items()).containsExactly(Hull.SLOOP);
        assertThat(kinds(built.withStock(Hull.SLOOP.price()), "build sloop")).containsExactly(Kind.ALREADY_OWNED);
    }

    @Test
    void aRefusalNamesAllThatIsMissing() {
        Campaign poor = Campaign.start().withStock(Stock.gold(20).plus(TIMBER, 1));

        assertThatThrownBy(() -> after(poor, "build sloop"))
                .hasMessage("it takes 30 gold, and you have 20; it takes 3 timber, and you have 1")
                .isInstanceOfSatisfying(
                        RefusedException.class,
                        refused -> assertThat(refused.refusals())
                                .containsExactly(
                                        new Refusal(Kind.MATERIAL_MISSING, "gold", 30, 20),
                                        new Refusal(Kind.MATERIAL_MISSING, "timber", 3, 1)));
    }

    @Test
    void aShipIsExchangedForItsCounterpartsAndBackAtAPrice() {
        Campaign start = after(rich(1), "build sloop", "assign sloop 2");
        Campaign advanced = after(start, "exchange sloop cutter", "exchange cutter catamaran");
        Campaign back = after(advanced, "exchange catamaran brig", "exchange brig sloop");

        assertThat(advanced.ships()).containsExactly(Hull.CATAMARAN);
        assertThat(advanced.shipSlots().filled()).isEqualTo(Map.of(2, Hull.CATAMARAN));
        assertThat(back.ships()).isEqualTo(start.ships());
        assertThat(back.stock().amount(GOLD)).isLessThan(start.stock().amount(GOLD));
        assertThat(start.check(new Shipyard.Exchange(Hull.SLOOP, Hull.CORVETTE)))
                .extracting(Refusal::kind)
                .containsExactly(Kind.NO_SUCH_EXCHANGE);
    }

    @Test
    void theStoreSellsAllStartingEquipmentAndNoOther() {
        Campaign bought = after(rich(1), "buy cannon", "buy spyglass", "buy torpedo", "buy mine-rack");

        assertThat(bought.equipment().values()).containsExactly(1, 1, 1, 1);
        assertThat(bought.equipmentSlots().items()).containsExactly(Equipment.CANNON, Equipment.SPYGLASS);
        assertThat(bought.check(new Store.Buy(Equipment.MORTAR)))
                .extracting(Refusal::kind)
                .containsExactly(Kind.NOT_SOLD);
    }

    @Test
    void theForgeImprovesAPieceUpToItsBestGrade() {
        Campaign best = after(rich(1), "buy cannon", "improve cannon", "improve cannon", "improve cannon");

        assertThat(best.equipment()).isEqualTo(Map.of(Equipment.CANNON, 4));
        assertThat(kinds(best, "improve cannon")).containsExactly(Kind.AT_BEST);
        assertThat(kinds(best, "improve torpedo")).containsExactly(Kind.NOT_OWNED);
    }

    @Test
    void theForgeCombinesMaterials() {
        Campaign start = Campaign.start().withStock(IRON.times(3).plus(COAL, 1));

        assertThat(after(start, "smelt steel").stock()).isEqualTo(IRON.times(1).plus(STEEL, 1));
    }

    @Test
    void theForgeCombinesTwoPiecesIntoOneOfTheBetterGrade() {
        Campaign one = after(rich(1), "buy cannon", "improve cannon");
        Campaign combined = after(one, "buy mine-rack", "combine mortar");

        assertThat(one.check(step("combine mortar"))).containsExactly(new Refusal(Kind.NOT_OWNED, "mine-rack", 0, 0));
        assertThat(combined.equipment()).isEqualTo(Map.of(Equipment.MORTAR, 2));
        assertThat(combined.equipmentSlots().items()).containsExactly(Equipment.MORTAR);
    }

    @Test
    void captainsChangePlacesInThreeSlots() {
        Campaign hired =
                after(rich(5), "hire gunner", "hire lookout", "hire harpooner", "assign gunner 1", "assign lookout 3");

        assertThat(after(hired, "assign lookout 1").captainSlots().filled())
                .isEqualTo(Map.of(1, Captain.LOOKOUT, 3, Captain.GUNNER));
        assertThat(after(hired, "assign harpooner 1").captainSlots().items())
                .containsExactly(Captain.HARPOONER, Captain.LOOKOUT);
        assertThat(after(hired, "assign gunner 1").captainSlots()).isEqualTo(hired.captainSlots());
        assertThat(after(hired, "remove gunner").captainSlots().items()).containsExactly(Captain.LOOKOUT);
        assertThat(hired.check(new Lineup.Assign<>(Lineup.CAPTAINS, Captain.GUNNER, 4)))
                .containsExactly(new Refusal(Kind.NO_SUCH_SLOT, "", 4, 3));
        assertThat(kinds(hired, "assign whaler 2")).containsExactly(Kind.NOT_OWNED);
    }

    @Test
    void onlyACaptainInASlotGrowsAndOnlyToTheirPotential() {
        Campaign campaign = after(rich(1), "hire gunner", "hire lookout", "assign gunner 1");
        for (int battle = 0; battle < 6; battle++) {
            campaign = fight(campaign, Mission.HERRING_SHOAL, PLAYER);
        }

        assertThat(campaign.captains())
                .isEqualTo(Map.of(
                        Captain.GUNNER,
                        new Progress(Captain.GUNNER.potential(), 0),
                        Captain.LOOKOUT,
                        new Progress(1, 0)));
    }

    @Test
    void eachRankOfASkillCostsOnePointMore() {
        Campaign learned = after(rich(5), "learn raking-fire", "learn raking-fire");

        assertThat(learned.skills()).isEqualTo(Map.of(Skill.RAKING_FIRE, 2));
        assertThat(learned.check(step("learn raking-fire")))
                .containsExactly(new Refusal(Kind.SKILL_POINTS_MISSING, "", 3, 1));
        assertThat(kinds(learned, "learn ranging")).containsExactly(Kind.LEVEL_TOO_LOW);
    }

    @Test
    void aStarIsStudiedOnlyInItsSeasonWhichBattlesBring() {
        Campaign spring = fight(rich(1), Mission.HERRING_SHOAL, PLAYER);
        Campaign summer = fight(spring, Mission.HERRING_SHOAL, Mission.ENEMY);

        assertThat(spring.check(step("study merchant")))
                .containsExactly(new Refusal(Kind.OUT_OF_SEASON, "summer", 1, 0));
        assertThat(summer.season()).isEqualTo(Season.SUMMER);
        assertThat(after(summer, "study merchant").stars()).containsExactly(Star.MERCHANT);
        assertThat(summer.check(step("study herald"))).containsExactly(new Refusal(Kind.OUT_OF_SEASON, "spring", 6, 0));
    }

    @Test
    void aQuestPaysOnceItIsDoneAndThenNeverAgain() {
        Campaign won = fight(Campaign.start(), Mission.HERRING_SHOAL, PLAYER);
        Campaign paid = after(won, "claim first-sail");

        assertThat(kinds(Campaign.start(), "claim first-sail")).containsExactly(Kind.QUEST_UNFINISHED);
        assertThat(paid.stock()).isEqualTo(won.stock().plus(Quest.FIRST_SAIL.reward()));
        assertThat(kinds(paid, "claim first-sail")).containsExactly(Kind.QUEST_CLAIMED);
    }

    @Test
    void theLessonOfTheExchangeIsDoneOnceEveryShipIsOwned() {
        Campaign admiral = rich(30).withMissionsWon(Mission.values());
        Campaign lackingOne = admiral.withShips(EnumSet.complementOf(EnumSet.of(Hull.CUTTER)));

        assertThat(kinds(lackingOne, "claim fair-trade")).containsExactly(Kind.QUEST_UNFINISHED);
        assertThat(kinds(after(lackingOne, "build cutter"), "claim fair-trade")).isEmpty();
    }

    @Test
    void aNewPlayerCanAffordEachLessonWhenTheQuestsLeadToIt() {
        Campaign campaign = Campaign.start();
        for (String action : new String[] {
            "sail herring-shoal",
            "buy cannon",
            "build sloop",
            "sail gull-rock",
            "hire gunner",
            "assign gunner 1",
            "learn raking-fire",
            "sail eel-grass",
            "study merchant",
            "sail old-quarry",
            "improve cannon",
            "sail driftwood-bay",
            "exchange sloop cutter"
        }) {
            Quest led = Quests.next(campaign).orElseThrow();
            if (step(action) instanceof Missions.Sail sail) {
                assertThat(led.isStory())
                        .as("before %s, %s leads to the map", action, led)
                        .isTrue();
                campaign = fight(campaign, sail.mission(), PLAYER);
            } else {
                campaign = after(campaign, action);
                assertThat(Quests.done(led, campaign))
                        .as("%s after %s", led, action)
                        .isOne();
            }
            while (campaign.allows(new Quests.Claim(Quests.next(campaign).orElseThrow()))) {
                campaign = campaign.play(new Quests.Claim(Quests.next(campaign).orElseThrow()));
            }
        }
        assertThat(campaign.count(Deed.BATTLE)).isEqualTo(5);
    }

    @Test
    void aPlayerWhoSailsPastALessonIsLedOnWithTheStory() {
        Campaign first = after(fight(Campaign.start(), Mission.HERRING_SHOAL, PLAYER), "claim first-sail");
        Campaign third = fight(fight(first, Mission.GULL_ROCK, PLAYER), Mission.EEL_GRASS, PLAYER);

        assertThat(Quests.next(first)).contains(Quest.FIRST_GUN);
        assertThat(Quests.next(after(third, "claim thing-in-the-nets", "study merchant", "claim first-star")))
                .contains(Quest.THE_SMUGGLERS_CARGO);
    }

    private static List<Kind> kinds(Campaign campaign, String id) {
        return campaign.check(step(id)).stream().map(Refusal::kind).toList();
    }
}
