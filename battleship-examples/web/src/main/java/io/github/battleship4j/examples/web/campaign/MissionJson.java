package io.github.battleship4j.examples.web.campaign;

import static io.github.battleship4j.examples.campaign.content.Mission.ENEMY;
import static io.github.battleship4j.examples.campaign.content.Mission.PLAYER;

import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.examples.campaign.Battle;
import io.github.battleship4j.examples.campaign.Briefing;
import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Missions;
import io.github.battleship4j.examples.campaign.Reward;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.web.campaign.ArmamentJson.AbilityJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A mission with its briefing, which is read from the very rules that its battle would have now.
 *
 * @param twists how the rules differ from the paper game, as keys of the page's texts
 * @param consolation what a defeat pays
 */
record MissionJson(
        String id,
        int chapter,
        int level,
        int botLevel,
        boolean won,
        boolean open,
        boolean monsters,
        int width,
        int height,
        List<Cell> islands,
        List<String> twists,
        int turnsLostToMine,
        int minesLeftBehind,
        SideJson own,
        SideJson enemy,
        RewardJson reward,
        RewardJson consolation,
        Offer sail) {
    record SideJson(List<ShipJson> ships, int mines, int shots, List<Brought> abilities) {}

    record ShipJson(String name, String shape, int count) {}

    record Brought(AbilityJson ability, @Nullable String source) {}

    record RewardJson(Map<String, Integer> stock, int experience) {
        static RewardJson of(Reward reward) {
            return new RewardJson(Offer.amountsOf(reward.stock()), reward.experience());
        }
    }

    static MissionJson of(Mission mission, Campaign campaign) {
        Briefing briefing = new Briefing(campaign, mission);
        // A battle under way keeps the rules that it began with.
        Optional<Battle> underWay = campaign.battle().filter(battle -> battle.mission() == mission);
        RuleSet rules = underWay.map(Battle::rules).orElseGet(briefing::rules);
        Map<String, String> sources = briefing.abilities().stream()
                .collect(Collectors.toMap(
                        entry -> entry.ability().name(), entry -> entry.source().id()));
        return new MissionJson(
                mission.id(),
                mission.chapter(),
                mission.level(),
                mission.botLevel(),
                campaign.hasWon(mission),
                Missions.isOpen(mission, campaign),
                mission.hasMonsters(),
                rules.width(),
                rules.height(),
                rules.islands(),
                twistsOf(rules, underWay.map(Battle::firesFirst).orElse(briefing.firesFirst())),
                rules.turnsLostToMine(),
                briefing.minesLeftBehind(),
                sideOf(rules, PLAYER, sources),
                sideOf(rules, ENEMY, Map.of()),
                RewardJson.of(Missions.victoryReward(mission, campaign)),
                RewardJson.of(Missions.defeatReward(mission)),
                Offer.of(new Missions.Sail(mission), campaign));
    }

    private static SideJson sideOf(RuleSet rules, Player player, Map<String, String> sources) {
        Side side = rules.side(player);
        return new SideJson(
                side.ships().stream()
                        .map(ships -> new ShipJson(ships.name(), ships.shape().toString(), ships.count()))
                        .toList(),
                side.mineCount(),
                rules.shots(player).count(),
                side.abilities().stream()
                        .map(ability -> new Brought(AbilityJson.of(ability), sources.get(ability.name())))
                        .toList());
    }

    private static List<String> twistsOf(RuleSet rules, boolean firesFirst) {
        List<String> twists = new ArrayList<>();
        twists.add(rules.afterHit() == AfterHit.AGAIN ? "again" : "pass");
        if (rules.nearMiss() != NearMiss.NONE) {
            twists.add("near-miss-" + rules.nearMiss().name().toLowerCase(Locale.ROOT));
        }
        if (rules.shipsLie() == ShipsLie.DIAGONAL) {
            twists.add("diagonal");
        }
        if (firesFirst) {
            twists.add("first-shot");
        }
        return twists;
    }
}
