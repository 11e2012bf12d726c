package io.github.battleship4j.examples;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Sheet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CustomBotTest {
    @Test
    void shootsBesideAWoundedShip() {
        Sheet sheet = Battleship.newSoloSheet(RuleSet.classic(), FIRST).record(Cell.parse("J1"), Outcome.HIT);

        assertThat(new CustomBot().choose(sheet.view(), 1).cells()).containsAnyOf(Cell.parse("I1"), Cell.parse("J2"));
    }

    @ParameterizedTest
    @MethodSource("io.github.battleship4j.api.RuleSet#presetNames")
    void sinksAFleetOfEveryPreset(String preset) {
        RuleSet rules = RuleSet.preset(preset);
        List<Fleet> fleets = List.of(Battleship.randomFleet(rules, SECOND, 1));

        assertThat(CustomBot.meanMoves(new CustomBot(), rules, fleets, new Random(1)))
                .isLessThanOrEqualTo(rules.width() * rules.height());
    }

    @Test
    void beatsTheRandomBotByFar() {
        Output out = new Output();
        CustomBot.compare(10, new Random(1), out.stream);

        Map<String, Double> means = out.text()
                .lines()
                .skip(1)
                .collect(Collectors.toMap(line -> line.substring(0, 6), line -> Double.valueOf(line.substring(7))));
        assertThat(means).containsOnlyKeys("random", "custom", "hunter");
        assertThat(means.get("custom")).isLessThan(means.get("random") - 20);
    }
}
