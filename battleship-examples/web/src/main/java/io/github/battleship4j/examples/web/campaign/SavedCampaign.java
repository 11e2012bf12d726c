package io.github.battleship4j.examples.web.campaign;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.EnumNamingStrategies;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.github.battleship4j.Notation;
import io.github.battleship4j.examples.campaign.Battle;
import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Progress;
import io.github.battleship4j.examples.campaign.Slots;
import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Equipment;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Material;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.content.Quest;
import io.github.battleship4j.examples.campaign.content.Skill;
import io.github.battleship4j.examples.campaign.content.Star;
import io.github.battleship4j.examples.campaign.content.Stock;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A campaign as it is stored: JSON of these fields, with content by its id. It is apart from the model so that the model is free
 * to change. Format 1 is read for good, so rename nothing here; a later format adds fields and says what their absence means.
 *
 * @param charts since format 2, in which a battle may also have the campaign's own rules; none if it is absent
 */
public record SavedCampaign(
        int format,
        Rank player,
        int skillPoints,
        Map<Material, Integer> stock,
        Set<Hull> ships,
        Map<Equipment, Integer> equipment,
        Map<Captain, Rank> captains,
        Map<Skill, Integer> skills,
        Set<Star> stars,
        Map<Integer, Hull> shipSlots,
        Map<Integer, Equipment> equipmentSlots,
        Map<Integer, Captain> captainSlots,
        Set<Mission> missionsWon,
        Map<Mission, Integer> defeats,
        int victoriesInARow,
        Set<Quest> questsClaimed,
        Map<Deed, Integer> deeds,
        int sailings,
        int charts,
        @Nullable SavedBattle battle) {
    private static final int FORMAT = 2;
    private static final ObjectMapper MAPPER = JsonMapper.builder()
            .enumNamingStrategy(EnumNamingStrategies.KEBAB_CASE)
            .build();

    public record Rank(int level, int experience) {
        static Rank of(Progress progress) {
            return new Rank(progress.level(), progress.experience());
        }

        Progress toProgress() {
            return new Progress(level, experience);
        }
    }

    /** The rules are a rules file, which every later library reads. */
    public record SavedBattle(int number, Mission mission, String rules, boolean firesFirst, List<Captain> captains) {
        static SavedBattle of(Battle battle) {
            return new SavedBattle(
                    battle.number(),
                    battle.mission(),
                    Notation.format(battle.rules()),
                    battle.firesFirst(),
                    battle.captains());
        }

        Battle toBattle() {
            return new Battle(number, mission, Notation.parseRules(rules, Battle.knownRules()), firesFirst, captains);
        }
    }

    public static String format(Campaign campaign) {
        SavedCampaign saved = new SavedCampaign(
                FORMAT,
                Rank.of(campaign.progress()),
                campaign.skillPoints(),
                campaign.stock().amounts(),
                campaign.ships(),
                campaign.equipment(),
                mapValues(campaign.captains(), Rank::of),
                campaign.skills(),
                campaign.stars(),
                campaign.shipSlots().filled(),
                campaign.equipmentSlots().filled(),
                campaign.captainSlots().filled(),
                campaign.missionsWon(),
                campaign.defeats(),
                campaign.victoriesInARow(),
                campaign.questsClaimed(),
                campaign.deeds(),
                campaign.sailings(),
                campaign.charts(),
                campaign.battle().map(SavedBattle::of).orElse(null));
        return MAPPER.valueToTree(saved).toString();
    }

    public static Campaign parse(String text) {
        try {
            JsonNode tree = MAPPER.readTree(text);
            int format = tree.path("format").asInt();
            if (format < 1 || format > FORMAT) {
                throw new IllegalStateException(
                        "a stored campaign has format " + format + ", and this release reads 1 to " + FORMAT);
            }
            return MAPPER.treeToValue(tree, SavedCampaign.class).toCampaign();
        } catch (JsonProcessingException damage) {
            throw new IllegalStateException("a stored campaign is damaged", damage);
        }
    }

    private Campaign toCampaign() {
        return Campaign.start()
                .withProgress(player.toProgress())
                .withSkillPoints(skillPoints)
                .withStock(new Stock(stock))
                .withShips(ships)
                .withEquipment(equipment)
                .withCaptains(mapValues(captains, Rank::toProgress))
                .withSkills(skills)
                .withStars(stars)
                .withShipSlots(new Slots<>(shipSlots))
                .withEquipmentSlots(new Slots<>(equipmentSlots))
                .withCaptainSlots(new Slots<>(captainSlots))
                .withMissionsWon(missionsWon)
                .withDefeats(defeats)
                .withVictoriesInARow(victoriesInARow)
                .withQuestsClaimed(questsClaimed)
                .withDeeds(deeds)
                .withSailings(sailings)
                .withCharts(charts)
                .withBattle(Optional.ofNullable(battle).map(SavedBattle::toBattle));
    }

    private static <A, B> Map<Captain, B> mapValues(Map<Captain, A> map, Function<A, B> change) {
        Map<Captain, B> changed = new EnumMap<>(Captain.class);
        map.forEach((captain, value) -> changed.put(captain, change.apply(value)));
        return changed;
    }
}
