package io.github.battleship4j.placement;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.FairPlay;
import io.github.battleship4j.Notation;
import io.github.battleship4j.PlainData;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Salt;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.testing.Chance;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class HeadingTest {
    private static final RuleSet RULES = Notation.parseRules("board: 6x6\nships: 3 1");

    private static Fleet placed(RuleSet rules, Fleet fleet) {
        return Battleship.newGame(rules, FIRST).place(FIRST, fleet).fleet(FIRST);
    }

    @Test
    void aShipRunsFromItsSternToItsBow() {
        Ship up = placed(
                        RULES,
                        Fleet.of(
                                Ship.between(Cell.parse("B3"), Cell.parse("B1")),
                                Ship.of(Cell.parse("F6")).withHeading(2)))
                .ships()
                .get(0);

        assertThat(up.heading()).isEqualTo(3);
        assertThat(up.cells().stream().map(up::part)).containsExactly(2, 1, 0);
    }

    @Test
    void headingsAreWrittenOnlyWhereTheyAreNotTheUsualOnes() {
        Fleet turned = Notation.parseFleet("B3-B1 F6>left", RULES, FIRST);
        Fleet usual = Notation.parseFleet("B1-B3 F6", RULES, FIRST);
        Salt salt = FairPlay.randomSalt();

        assertThat(Notation.format(turned, RULES, FIRST)).isEqualTo("B3-B1 F6>left");
        assertThat(Notation.format(usual, RULES, FIRST)).isEqualTo("B1-B3 F6");
        assertThat(turned).isEqualTo(usual).hasSameHashCodeAs(usual);
        assertThat(FairPlay.commit(RULES, FIRST, turned, salt)).isEqualTo(FairPlay.commit(RULES, FIRST, usual, salt));
    }

    @Test
    void aShapedShipTellsEachDecksPlaceInItsDrawing() {
        RuleSet rules = Notation.parseRules("ships: hook ##/#./#.");
        Ship hook = placed(rules, Notation.parseFleet("A1+B1+C1+C2", rules, FIRST))
                .ships()
                .get(0);

        assertThat(hook.heading()).isEqualTo(1);
        assertThat(hook.cells().stream().map(hook::part)).containsExactly(3, 2, 0, 1);
    }

    @Test
    void aHeadingAcrossTheShipIsRefused() {
        assertThatThrownBy(() -> placed(RULES, Notation.parseFleet("A1-C1>up F6", RULES, FIRST)))
                .hasMessageContaining("does not lie with the heading");
    }

    @Property(seed = "1", tries = 40)
    void headingsAndPartsSurviveSavesAndPlainData(@ForAll long seed) {
        Chance chance = new Chance(seed);
        RuleSet rules = Notation.parseRules("board: 7x7 " + chance.oneOf(List.of("", "torus", "hex"))
                + "\ntouching: free\nships: 3 2 1, block ##/##, hook ##/#./#. mirrored");
        Placement placement = Battleship.placement(rules, FIRST);
        List<Ship> ships = Battleship.randomFleet(rules, FIRST, seed).ships().stream()
                .map(ship -> chance.oneOf(IntStream.range(0, 6)
                        .mapToObj(ship::withHeading)
                        .filter(turned -> placement.checkSoFar(Fleet.of(turned)).isEmpty())
                        .toList()))
                .toList();
        Game game = Battleship.newGame(rules, FIRST).place(FIRST, Fleet.of(ships, List.of()));
        Function<Fleet, List<List<Integer>>> sprites = fleet -> fleet.ships().stream()
                .map(ship -> Stream.concat(
                                Stream.of(ship.heading()), ship.cells().stream().map(ship::part))
                        .toList())
                .toList();

        assertThat(game.fleet(FIRST).ships())
                .extracting(Ship::heading)
                .isEqualTo(ships.stream().map(Ship::heading).toList());
        assertThat(sprites.apply(Notation.parseGame(Notation.format(game)).fleet(FIRST)))
                .isEqualTo(sprites.apply(game.fleet(FIRST)));
        assertThat(sprites.apply(PlainData.toPlayerView(PlainData.of(game.viewFor(FIRST)))
                        .fleet()))
                .isEqualTo(sprites.apply(game.fleet(FIRST)));
    }
}
