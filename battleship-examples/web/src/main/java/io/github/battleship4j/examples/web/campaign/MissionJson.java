package io.github.battleship4j.examples.web.campaign;

import static io.github.battleship4j.examples.campaign.content.Mission.ENEMY;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.examples.campaign.Briefing;
import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Force;
import io.github.battleship4j.examples.campaign.Missions;
import io.github.battleship4j.examples.campaign.Reward;
import io.github.battleship4j.examples.campaign.content.Effect;
import io.github.battleship4j.examples.campaign.content.Mission;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A mission with its briefing, which is read from the very forces that its battle would have now.
 *
 * @param twists how the rules differ from the paper game, as keys of the page's texts
 * @param dawn how many of the enemy's first turns are single shots
 * @param pace the enemy's shots in ten turns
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
        int dawn,
        int pace,
        int energyGain,
        int shipSlots,
        int turnsLostToMine,
        int minesLeftBehind,
        SideJson own,
        SideJson enemy,
        RewardJson reward,
        RewardJson consolation,
        Offer sail) {
    record SideJson(List<ShipJson> ships, int mines, List<Brought> abilities) {}

    record ShipJson(String name, String shape, int count, List<EffectJson> traits) {}

    record Brought(
            String name,
            String source,
            EffectJson effect,
            @Nullable String from) {}

    record RewardJson(Map<String, Integer> stock, int experience) {
        static RewardJson of(Reward reward) {
            return new RewardJson(Offer.amountsOf(reward.stock()), reward.experience());
        }
    }

    static MissionJson of(Mission mission, Campaign campaign) {
        Briefing briefing = new Briefing(campaign, mission);
        RuleSet rules = mission.waters();
        Force own = briefing.own();
        int mines = Math.min(own.mines(), mission.mostMines());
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
                twistsOf(rules),
                briefing.dawn(),
                mission.pace(),
                briefing.energyGain(),
                mission.shipSlots(),
                rules.turnsLostToMine(),
                own.mines() - mines,
                sideOf(own, mines),
                sideOf(briefing.enemy(), rules.side(ENEMY).mineCount()),
                RewardJson.of(Missions.victoryReward(mission, campaign)),
                RewardJson.of(Missions.defeatReward(mission)),
                Offer.of(new Missions.Sail(mission), campaign));
    }

    private static SideJson sideOf(Force force, int mines) {
        return new SideJson(
                force.ships().stream()
                        .map(squadron -> new ShipJson(
                                squadron.ships().name(),
                                squadron.ships().shape().toString(),
                                squadron.ships().count(),
                                EffectJson.of(squadron.traits().stream())))
                        .toList(),
                mines,
                force.entries().stream()
                        .filter(entry -> entry.effect().kind() != Effect.Kind.MINES)
                        .map(entry -> new Brought(
                                entry.name(),
                                entry.source().id(),
                                EffectJson.of(entry.effect()),
                                entry.from().orElse(null)))
                        .toList());
    }

    private static List<String> twistsOf(RuleSet rules) {
        List<String> twists = new ArrayList<>();
        if (rules.nearMiss() != NearMiss.NONE) {
            twists.add("near-miss-" + rules.nearMiss().name().toLowerCase(Locale.ROOT));
        }
        if (rules.shipsLie() == ShipsLie.DIAGONAL) {
            twists.add("diagonal");
        }

        return twists;
    }
}
