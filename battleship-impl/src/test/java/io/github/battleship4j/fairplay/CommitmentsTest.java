package io.github.battleship4j.fairplay;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.fairplay.Samples.SALT;
import static io.github.battleship4j.testing.Typed.fleet;
import static io.github.battleship4j.testing.Typed.ship;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.FairPlay;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Commitment;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Touching;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class CommitmentsTest {
    private static final RuleSet TWINS = RuleSet.classic()
            .withBoard(7, 5)
            .withShips(ShipClass.of("destroyer", 3), ShipClass.of("submarine", 3), ShipClass.of(2));

    private static Commitment commit(RuleSet rules, Fleet fleet) {
        return FairPlay.commit(rules, FIRST, fleet, SALT);
    }

    @Test
    void orderAndImpliedNamesMakeNoDifference() {
        Fleet spelledOut = Fleet.of(
                ship("B5-A5").withName("2-Decker"),
                ship("A3-C3").withName("SUBMARINE"),
                ship("A1-C1").withName("destroyer"));
        Fleet halfNamed = fleet("A5-B5 A3-C3").plus(ship("A1-C1").withName("destroyer"));

        assertThat(commit(TWINS, fleet("A1-C1 A3-C3 A5-B5")))
                .isEqualTo(commit(TWINS, spelledOut))
                .isEqualTo(commit(TWINS, halfNamed));
    }

    @Test
    void shipsOfOneShapeCannotSwapNames() {
        Fleet fleet = Fleet.of(ship("A1-C1").withName("destroyer"), ship("A3-C3"), ship("A5-B5"));
        Fleet swapped = Fleet.of(ship("A1-C1").withName("submarine"), ship("A3-C3"), ship("A5-B5"));

        assertThat(commit(TWINS, fleet)).isNotEqualTo(commit(TWINS, swapped));
        // Without names, the order of the list gives them, as it does in a game.
        assertThat(commit(TWINS, fleet("A3-C3 A1-C1 A5-B5"))).isEqualTo(commit(TWINS, swapped));
    }

    @Test
    void aVitalCellCannotMoveToTheOtherEnd() {
        RuleSet rules = TWINS.withShips(ShipClass.of("ram", Shape.parse("@##")));

        assertThat(commit(rules, Fleet.of(ship("A1-C1").withVital(Cell.parse("A1")))))
                .isNotEqualTo(commit(rules, Fleet.of(ship("A1-C1").withVital(Cell.parse("C1")))));
    }

    @Test
    void aVitalCellThatTheShapeImpliesNeedNotBeGiven() {
        RuleSet rules = TWINS.withShips(ShipClass.of("tanker", Shape.parse("#@#")));

        assertThat(commit(rules, fleet("A1-C1")))
                .isEqualTo(commit(rules, Fleet.of(ship("A1-C1").withVital(Cell.parse("B1")))));
    }

    @Test
    void aMineAndASingleDeckerCannotSwapPlaces() {
        RuleSet rules = TWINS.withShips(1).withMines(1);

        assertThat(commit(rules, fleet("A1").plusMine(Cell.parse("C3"))))
                .isNotEqualTo(commit(rules, fleet("C3").plusMine(Cell.parse("A1"))));
    }

    @Test
    void oneCommitmentDoesNotServeBothPlayers() {
        Fleet fleet = fleet("A1-C1 A3-C3 A5-B5");

        assertThat(FairPlay.commit(TWINS, SECOND, fleet, SALT)).isNotEqualTo(commit(TWINS, fleet));
    }

    @Test
    void illegalFleetsHaveCommitmentsOfTheirOwn() {
        Stream<Fleet> fleets = Stream.of(
                Fleet.of(),
                fleet("A1-C1"),
                fleet("A1-C1 A1-C1"),
                fleet("A1-E1"),
                fleet("Z98-Z99"),
                Fleet.of(ship("A1-C1").withName("ghost")),
                Fleet.of().plusMine(Cell.parse("A1")),
                Fleet.of().plusMine(Cell.parse("A1")).plusMine(Cell.parse("A1")));

        assertThat(fleets.map(fleet -> commit(TWINS, fleet))).doesNotHaveDuplicates();
    }

    @Test
    void everyRuleCounts() {
        RuleSet base = TWINS.withAfterHit(AfterHit.PASS);
        ShipClass hook = ShipClass.of("hook", Shape.parse("#./#./##"));
        Ability radar = Ability.scan("radar", Area.row());
        Stream<RuleSet> variants = Stream.of(
                base,
                base.withBoard(5, 7),
                base.withBoard(7, 7),
                base.withIslands(Cell.parse("B1")),
                base.withIslands(Cell.parse("A2")),
                base.withLetters(Letters.CYRILLIC),
                base.withTouching(Touching.FREE),
                base.withAfterHit(AfterHit.AGAIN),
                base.withShotsPerTurn(2),
                base.withShots(Shots.of(Shots.Kind.PER_SHIP)),
                base.withReveal(Reveal.HIT_ONLY),
                base.withTurnsLostToMine(2),
                base.withRepeatedShot(RepeatedShot.WASTED),
                base.withMines(1),
                base.withSide(FIRST, base.side(FIRST).withMines(1)),
                base.withSide(SECOND, base.side(SECOND).withMines(1)),
                base.withShips(hook),
                base.withShips(hook.withCount(2)),
                base.withShips(hook.withMirrorable(true)),
                base.withShips(ShipClass.of("crook", hook.shape())),
                base.withShips(ShipClass.of("hook", hook.shape().mirrored())),
                base.withShips(ShipClass.of("hook", Shape.parse("@./#./##"))),
                base.withAbilities(radar),
                base.withAbilities(radar.withCharges(2)),
                base.withAbilities(radar.withUnlimitedCharges()),
                base.withAbilities(radar.withTurnable(true)),
                base.withAbilities(Ability.range("radar")),
                base.withAbilities(Ability.of("radar", Ability.Kind.DETECT, Area.row())),
                base.withShips(hook).withAbilities(radar),
                base.withShips(hook).withAbilities(radar.withFrom("hook")),
                base.withShips(hook.withShots(2)),
                base.withShips(hook.withPoints(2)),
                base.withAbilities(Ability.strike("radar", Area.row())),
                base.withAbilities(Ability.scan("sonar", Area.row())),
                base.withAbilities(Ability.scan("radar", Area.column())),
                base.withAbilities(Ability.scan("radar", Area.box(3, 1))),
                base.withAbilities(Ability.scan("radar", Area.parse("@##"))));

        assertThat(variants.map(rules -> commit(rules, Fleet.of()))).doesNotHaveDuplicates();
    }

    /**
     * Fails when a piece gains a part, until someone has decided how a commitment encodes it, and whether {@code
     * GameSetup.areAllPlain} may let it take the short cut. The table has the other rules.
     */
    @Test
    void noPartOfTheRulesIsForgotten() {
        Stream<String> parts = Stream.of(Side.class, ShipClass.class, Ability.class)
                .flatMap(type -> Stream.of(type.getDeclaredMethods()))
                .filter(method -> Modifier.isAbstract(method.getModifiers()))
                .map(Method::getName);

        assertThat(parts.sorted().collect(Collectors.joining(" ")))
                .isEqualTo(
                        "abilities area charges count from isMirrorable isTurnable kind mineCount name name points shape ships shots");
    }

    @Test
    void anAreaIsEncodedWholeHoweverFarItReaches() {
        String gap = ".".repeat(126);
        String rows = "/".repeat(127);

        assertThat(abilityLineOf("@" + gap + "#" + rows + "#" + gap + "#"))
                .isEqualTo("ability 1 SCAN 0,0;127,0;0,127;127,127 radar");
        assertThat(abilityLineOf("#" + gap + "@" + rows + "#")).isEqualTo("ability 1 SCAN -127,0;0,0;-127,127 radar");
        assertThat(abilityLineOf("." + gap + "#" + rows + "@")).isEqualTo("ability 1 SCAN 127,-127;0,0 radar");
        assertThat(abilityLineOf("#" + rows + "." + gap + "@")).isEqualTo("ability 1 SCAN -127,-127;0,0 radar");
    }

    private static String abilityLineOf(String drawing) {
        RuleSet rules = TWINS.withAbilities(Ability.scan("radar", Area.parse(drawing)));
        return Commitments.encode(rules, FIRST, Fleet.of(), SALT)
                .lines()
                .filter(line -> line.startsWith("ability"))
                .findFirst()
                .orElseThrow();
    }
}
