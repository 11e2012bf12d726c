package io.github.battleship4j.notation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.testing.Chance;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.Scenario;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;

class DrawnFleetPropertyTest {
    private static final String SHIP_LETTERS = "QWERTYUPASDFGHJKLZCVBNMЖЩЮЯЦЧШБГДЛФ";

    @Property(seed = "1", tries = 300)
    void aLetterForEachShipGivesTheShipsBack(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll Style style) {
        Fleet fleet = scenario.firstFleet();
        String drawing = style.draw(
                scenario.rules(),
                fleet,
                ship -> SHIP_LETTERS.charAt(fleet.ships().indexOf(ship)));

        assertSamePlaces(drawing, scenario);
    }

    @Property(seed = "1", tries = 300)
    void oneSignForAllShipsGivesThemBackOrIsCalledAmbiguous(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll Style style) {
        String drawing = style.draw(scenario.rules(), scenario.firstFleet(), ship -> style.deck);
        try {
            assertSamePlaces(drawing, scenario);
            Statistics.collect(scenario.rules().touching());
        } catch (NotationException refused) {
            assertThat(refused).as(drawing).hasMessageContaining("ambiguous");
            Statistics.collect("ambiguous");
        }
        Statistics.coverage(share -> {
            share.check("ambiguous").percentage(percent -> percent < 20);
            Stream.of(Touching.values())
                    .forEach(touching -> share.check(touching).percentage(percent -> percent > 10));
        });
    }

    @Property(seed = "1", tries = 400)
    void anyFormGivesTheFleetBack(@ForAll long seed) {
        Chance chance = new Chance(seed);
        RuleSet rules = RuleSet.classic()
                .withBoard(chance.between(7, 13), chance.between(7, 13))
                .withShips(4, 3, 2, 2, 1)
                .withMines(chance.between(0, 1));
        Scenario scenario = Scenario.of(rules, seed);

        assertSamePlaces(inAnyForm(rules, scenario.firstFleet(), chance), scenario);
    }

    private static String inAnyForm(RuleSet rules, Fleet fleet, Chance chance) {
        String gap = chance.oneOf(List.of("", " ", ",", ", ", ";", "\t", " | "));
        List<String> signs = new ArrayList<>(List.of("#", ".", "X", "o", "~", "1", "0", "S", "■", "🌊"));
        signs.addAll(gap.isEmpty() ? List.of() : List.of("7.0", "-2"));
        String deck = chance.oneOf(signs);
        signs.remove(deck);
        signs.addAll(List.of("-", "_"));
        String water = gap.isBlank() || chance.percent(70) ? chance.oneOf(signs) : "";
        List<String> frame = gap.contains("|")
                ? List.of("| ", " |")
                : chance.oneOf(List.of(List.of("", ""), List.of("[", "]"), List.of("|", "|")));
        List<IntFunction<String>> labels =
                List.of(String::valueOf, index -> String.valueOf(index + 1), Letters.LATIN::label);
        IntFunction<String> across = chance.oneOf(labels);
        IntFunction<String> down = chance.oneOf(labels);
        boolean labelled = chance.percent(50);
        List<String> lines = new ArrayList<>(chance.percent(30) ? List.of("My best fleet") : List.of());
        if (labelled) {
            lines.add(frame.get(0)
                    + gap
                    + IntStream.range(0, rules.width()).mapToObj(across).collect(Collectors.joining(gap))
                    + frame.get(1));
        }
        if (chance.percent(30)) {
            lines.add("+" + "-".repeat(2 * rules.width()) + "+");
        }
        for (int row = 0; row < rules.height(); row++) {
            List<String> cells =
                    new ArrayList<>(labelled ? List.of(down.apply(row) + (gap.isEmpty() ? " " : "")) : List.of());
            for (int column = 0; column < rules.width(); column++) {
                Cell cell = Cell.of(column, row);
                cells.add(fleet.shipAt(cell).isPresent() ? deck : fleet.mines().contains(cell) ? "*" : water);
            }
            lines.add(frame.get(0) + String.join(gap, cells) + frame.get(1));
        }
        return String.join("\n", lines);
    }

    private static void assertSamePlaces(String drawing, Scenario scenario) {
        Fleet read = Notation.parseFleet(drawing, scenario.rules(), Player.FIRST);

        assertThat(read.mines()).as(drawing).isEqualTo(scenario.firstFleet().mines());
        assertThat(read.ships())
                .as(drawing)
                .map(Ship::cells)
                .containsExactlyInAnyOrderElementsOf(
                        scenario.firstFleet().ships().stream().map(Ship::cells).toList());
    }

    enum Style {
        ADJACENT('#', ".", "", false),
        SPACED('#', "~", " ", false),
        DIGITS('1', "0", " ", false),
        LABELLED('X', ".", " ", true),
        SPREADSHEET('#', "", ",", true);

        private final char deck;
        private final String water;
        private final String gap;
        private final boolean labelled;

        Style(char deck, String water, String gap, boolean labelled) {
            this.deck = deck;
            this.water = water;
            this.gap = gap;
            this.labelled = labelled;
        }

        String draw(RuleSet rules, Fleet fleet, Function<Ship, Character> signOf) {
            List<String> lines = new ArrayList<>();
            if (labelled) {
                lines.add(gap
                        + IntStream.range(0, rules.width())
                                .mapToObj(rules.letters()::label)
                                .collect(Collectors.joining(gap)));
            }
            for (int row = 0; row < rules.height(); row++) {
                List<String> signs =
                        new ArrayList<>(labelled ? List.of(rules.letters().rowLabel(row)) : List.of());
                for (int column = 0; column < rules.width(); column++) {
                    Cell cell = Cell.of(column, row);
                    signs.add(fleet.shipAt(cell)
                            .map(signOf)
                            .map(String::valueOf)
                            .orElse(fleet.mines().contains(cell) ? "*" : water));
                }
                lines.add(String.join(gap, signs));
            }
            return String.join("\n", lines);
        }
    }
}
