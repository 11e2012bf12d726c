package io.github.battleship4j.examples.web.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.battleship4j.examples.campaign.Refusal;
import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Effect;
import io.github.battleship4j.examples.campaign.content.Equipment;
import io.github.battleship4j.examples.campaign.content.Foe;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Material;
import io.github.battleship4j.examples.campaign.content.Menace;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.content.Named;
import io.github.battleship4j.examples.campaign.content.Quest;
import io.github.battleship4j.examples.campaign.content.Season;
import io.github.battleship4j.examples.campaign.content.Skill;
import io.github.battleship4j.examples.campaign.content.Star;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A row that is added to a table of content needs its words and its picture. TextsTest holds Russian to English. */
class CampaignTextsTest {
    @Test
    void allContentHasItsWords() throws IOException {
        List<String> keys = new ArrayList<>();
        keys.addAll(ids("name.", Hull.values(), Equipment.values(), Captain.values(), Skill.values(), Star.values()));
        keys.addAll(ids("name.", Material.values(), Season.values(), Mission.values(), Quest.values()));
        keys.addAll(ids("about.", Captain.values(), Skill.values(), Mission.values()));
        keys.addAll(ids("star.", Star.values()));
        keys.addAll(ids("refusal.", Refusal.Kind.values()));
        keys.addAll(ids("effect.", Effect.Kind.values()));
        Stream.of(Hull.values())
                .flatMap(hull -> hull.weapon().stream())
                .forEach(weapon -> keys.add("name." + weapon.name()));
        keys.addAll(ids("name.", Foe.values(), Menace.values()));
        for (Quest quest : Quest.values()) {
            keys.addAll(
                    quest.isStory()
                            ? List.of("about." + quest.id(), "ending." + quest.id())
                            : List.of((quest.isLesson() ? "lesson." : "goal.")
                                    + quest.goal().subject().id()));
        }
        JsonNode english = new ObjectMapper().readTree(read("campaign/texts/en.json"));

        JsonNode common = new ObjectMapper().readTree(read("texts/en.json"));

        assertThat(keys)
                .filteredOn(key -> !english.has(key) && !common.has(key))
                .isEmpty();
        assertThat(english.fieldNames()).toIterable().noneMatch(common::has);
    }

    @Test
    void allContentHasItsPicture() throws IOException {
        String view = "<view id=\"";
        List<String> monsters =
                Stream.of(Foe.values()).filter(Foe::isMonster).map(Foe::id).toList();

        assertThat(read("campaign/img/ships.svg")).contains(ids(view, Hull.values()));
        assertThat(read("campaign/img/captains.svg")).contains(ids(view, Captain.values()));
        assertThat(read("campaign/img/stars.svg")).contains(ids(view, Star.values()));
        assertThat(read("campaign/img/things.svg"))
                .contains(ids(view, Equipment.values(), Skill.values(), Material.values()));
        assertThat(read("campaign/img/monsters.svg")).contains(monsters);
        assertThat(read("campaign/js/decks.js")).contains(ids("\n  ", Hull.values(), Foe.values()));
    }

    private static List<String> ids(String prefix, Named[]... tables) {
        return Stream.of(tables)
                .flatMap(Stream::of)
                .map(row -> prefix + row.id())
                .toList();
    }

    private static String read(String file) throws IOException {
        try (InputStream stream = CampaignTextsTest.class.getResourceAsStream("/web/" + file)) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
