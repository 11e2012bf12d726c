package io.github.battleship4j.placement;

import static io.github.battleship4j.placement.Boards.board;
import static io.github.battleship4j.placement.Boards.classic;
import static io.github.battleship4j.placement.Boards.straight;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** A seed means the same fleet on every JDK. Each file says how long its fleets are promised. */
class SeededFleetsTest {
    @Test
    void everyPresetAndStyleGivesTheFleetsOfTheFirstRelease() throws IOException {
        List<String> drawn = new ArrayList<>();
        for (String preset : RuleSet.presetNames().subList(0, 10)) {
            for (FleetStyle style : List.of(FleetStyle.UNIFORM, FleetStyle.CLUSTERED, FleetStyle.EDGES)) {
                drawn.add(line(preset, RuleSet.preset(preset), style, Player.FIRST, 1));
                drawn.add(line(preset, RuleSet.preset(preset), style, Player.SECOND, 1));
                drawn.add(line(preset, RuleSet.preset(preset), style, Player.FIRST, Long.MIN_VALUE));
            }
        }

        assertThat(drawn).containsExactlyElementsOf(linesOf("presets.txt"));
    }

    @Test
    void everySearchOnACrowdedBoardRepeatsItself() throws IOException {
        List<String> drawn = List.of(
                line("counted", board(9, 5, Touching.NONE, classic(1)), FleetStyle.UNIFORM, Player.FIRST, 1),
                line("styled", board(8, 7, Touching.NONE, classic(1)), FleetStyle.CLUSTERED, Player.FIRST, 1),
                line("packed", board(23, 19, Touching.NONE, classic(7)), FleetStyle.UNIFORM, Player.FIRST, 1),
                line("shuffled", board(30, 16, Touching.FREE, straight(5, 96)), FleetStyle.UNIFORM, Player.FIRST, 1),
                line("swept", board(12, 5, Touching.FREE, Boards.pentominoes()), FleetStyle.UNIFORM, Player.FIRST, 1));

        assertThat(drawn).isEqualTo(linesOf("crowded.txt"));
    }

    private static String line(String name, RuleSet rules, FleetStyle style, Player player, long seed) {
        Fleet fleet = Battleship.fleets(rules, player, style).draw(seed);
        return name + " " + style + " " + player + " " + seed + ": " + Notation.format(fleet, rules, player);
    }

    private static List<String> linesOf(String file) throws IOException {
        try (InputStream text = SeededFleetsTest.class.getResourceAsStream("/seeded-fleets/" + file)) {
            return new String(text.readAllBytes(), UTF_8)
                    .lines()
                    .filter(line -> !line.startsWith("#"))
                    .toList();
        }
    }
}
