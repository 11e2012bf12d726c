package io.github.battleship4j.examples.campaign;

import static io.github.battleship4j.examples.campaign.Campaigns.after;
import static io.github.battleship4j.examples.campaign.Campaigns.fight;
import static io.github.battleship4j.examples.campaign.Campaigns.finish;
import static io.github.battleship4j.examples.campaign.Campaigns.finished;
import static io.github.battleship4j.examples.campaign.Campaigns.placed;
import static io.github.battleship4j.examples.campaign.Campaigns.rich;
import static io.github.battleship4j.examples.campaign.Campaigns.settle;
import static io.github.battleship4j.examples.campaign.Campaigns.step;
import static io.github.battleship4j.examples.campaign.content.Mission.EEL_GRASS;
import static io.github.battleship4j.examples.campaign.content.Mission.ENEMY;
import static io.github.battleship4j.examples.campaign.content.Mission.GULL_ROCK;
import static io.github.battleship4j.examples.campaign.content.Mission.HERRING_SHOAL;
import static io.github.battleship4j.examples.campaign.content.Mission.PLAYER;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.campaign.Refusal.Kind;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Effect;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Material;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.content.Recipe;
import io.github.battleship4j.examples.campaign.content.Star;
import io.github.battleship4j.examples.campaign.content.Stock;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** How a campaign becomes a game, and what comes back from it. */
class BattleTest {
    @Test
    void allThatIsBuiltAndLearnedShowsInTheNextBattle() {
        Campaign armed = after(
                rich(3),
                "build sloop",
                "build cutter",
                "buy cannon",
                "improve cannon",
                "hire lookout",
                "assign lookout 2",
                "learn raking-fire",
                "study herald",
                "sail gull-rock");
        RuleSet expected = Notation.parseRules("""
                answers: name-on-sinking
                ships: sloop 3, cutter 3, barge 3
                abilities: chase-gun strike 5x1 turnable from sloop, lookout reveal 3x2 turnable
                add-abilities: raking-fire scan 1x1 unlimited
                armour: cutter 2
                raking-fire: 2
                free-moves: lookout
                energy: 1 a turn, raking-fire 6""", Battle.knownRules());

        assertThat(armed.battle().orElseThrow().rules().side(PLAYER)).isEqualTo(expected.side(PLAYER));
        assertThat(armed.battle().orElseThrow().rules().added(PLAYER)).isEqualTo(expected.added(PLAYER));
        for (long lots = 0; lots < 8; lots++) {
            assertThat(armed.battle().orElseThrow().newGame(1, lots).firstPlayer())
                    .isEqualTo(PLAYER);
        }
    }

    @Test
    void anAttackShipsWeaponSinksWithIt() {
        Game lost = finished(after(rich(1), "build sloop", "buy torpedo", "sail herring-shoal"), ENEMY);

        assertThat(lost.abilitiesLeft(PLAYER)).extracting(Ability::name).containsExactly("torpedo");
    }

    @Test
    void attackShipsBringWeaponsAndDefenceShipsArmourShieldsOrStealth() {
        assertThat(Hull.values()).allSatisfy(hull -> {
            assertThat(hull.weapon().isPresent()).isEqualTo(hull.type().isAttack());
            assertThat(hull.defences().stream()
                            .map(Effect::kind)
                            .anyMatch(Set.of(Effect.Kind.ARMOUR, Effect.Kind.SHIELD, Effect.Kind.STEALTH)::contains))
                    .isNotEqualTo(hull.type().isAttack());
        });
    }

    @Test
    void reloadsAreDealtRoundTheWeaponsAndACombinedPieceDoesTheWorkOfBothParts() {
        Campaign campaign = after(
                rich(1),
                "build sloop",
                "build brig",
                "buy spyglass",
                "improve spyglass",
                "improve spyglass",
                "buy torpedo",
                "combine sonar");

        assertThat(new Briefing(campaign, GULL_ROCK).rules().side(PLAYER).abilities())
                .extracting(ability -> ability.name() + " " + ability.area() + " x" + ability.charges())
                .containsExactly("chase-gun 3x1 x3", "carronades 2x2 x2", "torpedo row x1");
    }

    @Test
    void chartsCostTwiceTheOneBeforeAndServeInOneBattle() {
        Campaign atSea = after(rich(2).withStock(Stock.gold(130)), "chart", "chart", "sail gull-rock");

        assertThat(atSea.stock()).isEqualTo(Stock.gold(130 - 40 - 80));
        assertThat(atSea.battle()
                        .orElseThrow()
                        .rules()
                        .side(PLAYER)
                        .ability("chart")
                        .map(Ability::charges))
                .contains(2);
        assertThat(new Briefing(atSea, GULL_ROCK).own().entries()).isEmpty();
    }

    @Test
    void firstVictoriesAloneBringEveryLevelThatTheStoryReaches() {
        Campaign campaign = Campaign.start();
        for (Mission mission : Mission.values()) {
            assertThat(campaign.level()).as("%s", mission).isGreaterThanOrEqualTo(mission.level());
            campaign = fight(campaign, mission, PLAYER);
        }
    }

    @Test
    void anEnemyThatNeverMissesCannotWinBeforeThePlayersSecondTurn() {
        Campaign frail =
                after(rich(30).withMissionsWon(Mission.values()), "build phantom", "build picket", "build catamaran");
        for (Mission mission : Mission.values()) {
            RuleSet rules = new Briefing(frail, mission).rules();
            Game lost = finish(
                    Battleship.newGame(rules, ENEMY)
                            .place(PLAYER, Battleship.randomFleet(rules, PLAYER, 1))
                            .place(ENEMY, Battleship.randomFleet(rules, ENEMY, 2)),
                    ENEMY);

            assertThat(lost.history().subList(0, 4))
                    .as("%s", mission)
                    .extracting(heard -> heard.move().player())
                    .containsExactly(ENEMY, PLAYER, ENEMY, PLAYER);
            assertThat(lost.history().get(0).shots().size()
                            + lost.history().get(2).shots().size())
                    .isEqualTo(2);
        }
    }

    @Test
    void againstMonstersTheFirstCaptainCanBeCalledOnceMore() {
        Campaign campaign = after(rich(3), "hire gunner", "assign gunner 1");

        assertThat(charges(campaign, GULL_ROCK, "gunner")).isEqualTo(1);
        assertThat(charges(campaign, EEL_GRASS, "gunner")).isEqualTo(2);
    }

    @Test
    void everyStarChangesTheBattle() {
        Campaign plain = after(rich(20), "build sloop", "hire gunner", "assign gunner 1", "learn raking-fire");

        assertThat(Star.values())
                .allSatisfy(star -> assertThat(terms(plain.withStars(star))).isNotEqualTo(terms(plain)));
    }

    @Test
    void aVictoryPaysOpensTheNextMissionAndCountsForQuests() {
        Campaign won = fight(Campaign.start(), HERRING_SHOAL, PLAYER);

        assertThat(Campaign.start().check(step("sail gull-rock")))
                .containsExactly(new Refusal(Kind.MISSION_NOT_WON, "herring-shoal", 0, 0));
        assertThat(won.stock()).isEqualTo(Campaign.start().stock().plus(HERRING_SHOAL.loot()));
        assertThat(Missions.next(won)).isEqualTo(GULL_ROCK);
        assertThat(List.of(won.count(Deed.VICTORY), won.count(Deed.CLEAN_VICTORY), won.count(Deed.SHIP_SUNK)))
                .containsExactly(1, 1, 2);
    }

    @Test
    void callsAndSprungMinesAreCountedFromTheGamesHistory() {
        Campaign atSea = after(
                rich(1), "buy mine-rack", "hire lookout", "assign lookout 1", "study herald", "sail herring-shoal");
        Game game = placed(atSea).play(Move.use(PLAYER, "lookout", Cell.parse("A1")));
        game = game.fire(PLAYER, "A1");
        game = game.fire(ENEMY, game.fleet(PLAYER).mines().get(0)).resign(ENEMY);
        Campaign settled = atSea.play(settle(atSea, game));

        assertThat(List.of(settled.count(Deed.CAPTAIN_CALLED), settled.count(Deed.MINE_SPRUNG)))
                .containsExactly(1, 1);
    }

    @Test
    void experienceBringsLevelsAndEachLevelASkillPoint() {
        Campaign campaign = Campaign.start().plus(new Reward(Stock.NONE, 100 + 120 + 7));

        assertThat(campaign.progress()).isEqualTo(new Progress(3, 7));
        assertThat(campaign.skillPoints()).isEqualTo(2);
        assertThat(campaign.plus(new Reward(Stock.NONE, 1_000_000)).progress()).isEqualTo(new Progress(30, 0));
    }

    @Test
    void aDefeatPaysALittleAndLeavesAChartUntilThoseWatersAreWon() {
        Campaign lost = fight(fight(Campaign.start(), HERRING_SHOAL, ENEMY), HERRING_SHOAL, ENEMY);

        assertThat(lost.stock().amounts()).containsOnlyKeys(Material.GOLD).doesNotContainValue(20);
        assertThat(charges(lost, HERRING_SHOAL, "chart")).isEqualTo(2);
        assertThat(new Briefing(fight(lost, HERRING_SHOAL, PLAYER), HERRING_SHOAL)
                        .own()
                        .entries())
                .isEmpty();
    }

    @Test
    void aRunOfVictoriesBringsAmbushesAndMoreGoldUntilADefeat() {
        Campaign known = fight(Campaign.start().withVictoriesInARow(3), HERRING_SHOAL, PLAYER);

        assertThat(new Briefing(known, GULL_ROCK)
                        .rules()
                        .side(ENEMY)
                        .ability("ambush")
                        .orElseThrow()
                        .charges())
                .isEqualTo(2);
        assertThat(Missions.victoryReward(GULL_ROCK, known).stock().amount(Material.GOLD))
                .isEqualTo(GULL_ROCK.loot().amount(Material.GOLD) * 120 / 100);
        assertThat(fight(known, GULL_ROCK, ENEMY).notoriety()).isZero();
    }

    @Test
    void resigningOrWithdrawingPaysNothingAndPassesNoTime() {
        Campaign atSea = after(Campaign.start(), "sail herring-shoal");
        Campaign unchanged = Campaign.start().withSailings(1);

        assertThat(atSea.play(settle(atSea, placed(atSea).resign(PLAYER)))).isEqualTo(unchanged);
        assertThat(after(atSea, "withdraw")).isEqualTo(unchanged);
    }

    @Test
    void onlyTheFinishedGameOfTheBattleUnderWayIsSettled() {
        Campaign atSea = after(rich(3), "sail herring-shoal");
        Game other = finished(after(rich(3), "sail gull-rock"), PLAYER);

        assertThat(atSea.check(settle(atSea, placed(atSea))))
                .extracting(Refusal::kind)
                .containsExactly(Kind.BATTLE_NOT_OVER);
        assertThat(atSea.check(settle(atSea, other))).extracting(Refusal::kind).containsExactly(Kind.NO_SUCH_BATTLE);
        assertThat(atSea.check(step("sail gull-rock")))
                .extracting(Refusal::kind)
                .containsExactly(Kind.BATTLE_UNDER_WAY);
        assertThat(after(atSea, "build sloop").check(settle(atSea, finish(placed(atSea), PLAYER))))
                .isEmpty();
    }

    @Test
    void everyMaterialIsWonSomewhereOrSmelted() {
        assertThat(Material.values())
                .allSatisfy(material -> assertThat(
                                Missions.sourceOf(material, Campaign.start()).isPresent())
                        .isNotEqualTo(Recipe.of(material).isPresent()));
        assertThat(Missions.sourceOf(Material.TIMBER, rich(6))).contains(Mission.DRIFTWOOD_BAY);
        assertThat(Missions.sourceOf(Material.COAL, Campaign.start())).contains(GULL_ROCK);
    }

    @Test
    void theBulkiestShipsWithAllTheirMinesFitEveryMissionsWaters() {
        Campaign bulkiest =
                after(rich(30), "build dreadnought", "build carrier", "build cruiser", "build frigate", "build brig");

        Arrays.stream(Mission.values()).forEach(mission -> {
            RuleSet usual = new Briefing(bulkiest, mission).rules();
            RuleSet rules = usual.withSide(PLAYER, usual.side(PLAYER).withMines(mission.mostMines()));
            assertThat(Battleship.randomFleet(rules, PLAYER, 1).mines())
                    .as("%s", mission)
                    .hasSize(mission.mostMines());
        });
    }

    private static List<Object> terms(Campaign campaign) {
        Briefing briefing = new Briefing(campaign, Mission.ICE_EDGE);
        return List.of(briefing.rules(), briefing.firesFirst());
    }

    private static int charges(Campaign campaign, Mission mission, String ability) {
        return new Briefing(campaign, mission)
                .rules()
                .side(PLAYER)
                .ability(ability)
                .orElseThrow()
                .charges();
    }
}
