package io.github.battleship4j.examples.web.campaign;

import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Missions;
import io.github.battleship4j.examples.campaign.Quests;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Levels;
import io.github.battleship4j.examples.campaign.content.Material;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.content.Quest;
import io.github.battleship4j.examples.campaign.content.Season;
import io.github.battleship4j.examples.web.campaign.MissionJson.RewardJson;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * All that the page knows of a campaign. The page holds no prices or rules of its own.
 *
 * @param steps how many have been taken; the next has the number after it
 * @param experienceNeeded for the next level; 0 at the highest
 * @param guide the quest to lead the player to
 */
record CampaignJson(
        int steps,
        int level,
        int experience,
        int experienceNeeded,
        int skillPoints,
        int battles,
        int victories,
        int notoriety,
        boolean finished,
        List<SeasonJson> seasons,
        List<MaterialJson> materials,
        String nextMission,
        List<MissionJson> missions,
        @Nullable BattleJson battle,
        List<QuestJson> quests,
        @Nullable String guide,
        PortJson port) {
    record SeasonJson(String id, int battlesAway) {}

    /** A material with the mission to win it at; one that has none is smelted. */
    record MaterialJson(String id, int amount, @Nullable String mission) {}

    record BattleJson(String mission, boolean over) {}

    /** The goal is a mission to win, or a deed to do so many times. */
    record QuestJson(
            String id,
            boolean story,
            String goal,
            int done,
            int needed,
            boolean claimed,
            RewardJson reward,
            Offer claim) {
        static QuestJson of(Quest quest, Campaign campaign) {
            return new QuestJson(
                    quest.id(),
                    quest.isStory(),
                    quest.goal().subject().id(),
                    Quests.done(quest, campaign),
                    Quests.needed(quest),
                    campaign.questsClaimed().contains(quest),
                    RewardJson.of(Quests.rewardOf(quest)),
                    Offer.of(new Quests.Claim(quest), campaign));
        }
    }

    static CampaignJson of(int steps, Campaign campaign, Optional<PlayerView> game) {
        int battles = campaign.count(Deed.BATTLE);
        return new CampaignJson(
                steps,
                campaign.level(),
                campaign.progress().experience(),
                campaign.level() < Levels.HIGHEST ? Levels.experienceToLeave(campaign.level()) : 0,
                campaign.skillPoints(),
                battles,
                campaign.count(Deed.VICTORY),
                campaign.notoriety(),
                campaign.isFinished(),
                PortJson.each(Season.values(), season -> new SeasonJson(season.id(), season.battlesAway(battles))),
                PortJson.each(
                        Material.values(),
                        material -> new MaterialJson(
                                material.id(),
                                campaign.stock().amount(material),
                                Missions.sourceOf(material, campaign)
                                        .map(Mission::id)
                                        .orElse(null))),
                Missions.next(campaign).id(),
                PortJson.each(Mission.values(), mission -> MissionJson.of(mission, campaign)),
                campaign.battle()
                        .map(battle -> new BattleJson(
                                battle.mission().id(),
                                game.filter(PlayerView::isOver).isPresent()))
                        .orElse(null),
                Quests.given(campaign).stream()
                        .map(quest -> QuestJson.of(quest, campaign))
                        .toList(),
                Quests.next(campaign).map(Quest::id).orElse(null),
                PortJson.of(campaign));
    }
}
