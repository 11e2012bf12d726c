package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Paper.DECKS;
import static io.github.battleship4j.testing.Paper.SMALL;
import static io.github.battleship4j.testing.Paper.afloat;
import static io.github.battleship4j.testing.Paper.after;
import static io.github.battleship4j.testing.Paper.game;
import static io.github.battleship4j.testing.Paper.lastShot;
import static io.github.battleship4j.testing.Paper.outcomes;
import static io.github.battleship4j.testing.Paper.ownersGrid;
import static io.github.battleship4j.testing.Paper.shootersGrid;
import static io.github.battleship4j.testing.Paper.solo;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Touching;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An answer tells what its rule allows and no more, and so does all that follows from it. */
class AnswersTest {
    private static final RuleSet NAMED =
            SMALL.withShips(ShipClass.of("cruiser", 3), ShipClass.of("tug", 2), ShipClass.of("yacht", 2));
    private static final String NAMED_FLEET = "A1-C1 tug=A4-B4 yacht=F2-F3";

    private static Game afterSinkingTheYacht(Touching touching, Reveal reveal) {
        return after(solo(NAMED.withTouching(touching).withReveal(reveal), NAMED_FLEET), "F2 F3");
    }

    @ParameterizedTest
    @CsvSource({
        // touching, rule, name at the hit, last answer, name then, cells shown, classes that the shooter has left
        "FREE,    HIT_ONLY,           ,      HIT,  ,      0, cruiser tug yacht",
        "FREE,    SINKING,            ,      SUNK, ,      0, cruiser tug yacht",
        "FREE,    NAME_ON_SINKING,    ,      SUNK, yacht, 0, cruiser tug",
        "FREE,    NAME_ON_HIT,        yacht, SUNK, yacht, 0, cruiser tug",
        "FREE,    OUTLINE_ON_SINKING, ,      SUNK, ,      2, cruiser tug yacht",
        "NONE,    HIT_ONLY,           ,      HIT,  ,      0, cruiser tug yacht",
        "NONE,    SINKING,            ,      SUNK, ,      2, cruiser tug yacht",
        "CORNERS, SINKING,            ,      SUNK, ,      2, cruiser tug yacht",
        "NONE,    NAME_ON_SINKING,    ,      SUNK, yacht, 2, cruiser tug"
    })
    void whatASinkingTells(
            Touching touching, Reveal reveal, String atHit, Outcome outcome, String atSinking, int shown, String left) {
        Game game = afterSinkingTheYacht(touching, reveal);
        assertThat(lastShot(game.undo()).shipName()).isEqualTo(Optional.ofNullable(atHit));
        assertThat(lastShot(game).outcome()).isEqualTo(outcome);
        assertThat(lastShot(game).shipName()).isEqualTo(Optional.ofNullable(atSinking));
        assertThat(lastShot(game).shipCells()).hasSize(shown);
        assertThat(afloat(game, FIRST)).containsExactly(left.split(" "));
        assertThat(afloat(game, SECOND)).containsExactly("cruiser", "tug");
    }

    @Test
    void withoutAnOutlineOnlyTheSinkingCellIsMarkedSunk() {
        Game game = afterSinkingTheYacht(Touching.FREE, Reveal.SINKING);
        assertThat(game.viewFor(FIRST).sunkCount(SECOND)).isEqualTo(1);
        assertThat(shootersGrid(game)).isEqualTo("""
                ......
                .....x
                .....X
                ......
                """);
        assertThat(ownersGrid(game)).isEqualTo("""
                ###...
                .....X
                .....X
                ##....
                """);
        assertThat(shootersGrid(game.resign(FIRST))).isEqualTo(ownersGrid(game));
    }

    @Test
    void aSecretSinkingLeavesNoDotsAndNoCount() {
        Game game = afterSinkingTheYacht(Touching.NONE, Reveal.HIT_ONLY);
        assertThat(game.viewFor(FIRST).sunkCount(SECOND)).isZero();
        assertThat(game.viewFor(SECOND).sunkCount(SECOND)).isEqualTo(1);
        assertThat(shootersGrid(game)).isEqualTo("""
                ......
                .....x
                .....x
                ......
                """);
    }

    @Test
    void withSecretSinkingsTheGameEndsOnTheLastHit() {
        Game game = after(game(SMALL.withReveal(Reveal.HIT_ONLY)), DECKS);
        assertThat(outcomes(game)).containsOnly(Outcome.HIT);
        assertThat(game.winner()).contains(FIRST);
        assertThat(game.undo().isOver()).isFalse();
    }

    @Test
    void aPlainShipIsNamedByItsLength() {
        RuleSet rules = SMALL.withShips(ShipClass.of("tug", 2), ShipClass.of(3), ShipClass.of(2))
                .withReveal(Reveal.NAME_ON_HIT);
        assertThat(lastShot(after(solo(rules, "tug=A4-B4 A1-C1 F2-F3"), "F2")).shipName())
                .contains("2-decker");
    }

    @Test
    void aNamelessSinkingStrikesOffTheOnlyClassThereIs() {
        Game game = after(solo(SMALL.withShips(2, 2).withTouching(Touching.FREE), "A1-B1 A2-B2"), "A1 B1");
        assertThat(afloat(game, FIRST)).containsExactly("2-decker");
    }

    @Test
    void aLaterOutlineCanSettleWhichShipSankBefore() {
        Shape hook = Shape.parse("#./#./##");
        RuleSet rules = SMALL.withBoard(9, 3)
                .withShips(
                        ShipClass.of("either", hook).withMirrorable(true), ShipClass.of("left", hook), ShipClass.of(1));
        Game game = after(solo(rules, "left=A1+A2+A3+B3 either=E1+E2+E3+D3 I1"), "A1 A2 A3 B3");
        assertThat(afloat(game, FIRST)).containsExactly("either", "left", "1-decker");
        assertThat(surelyAfloat(game)).containsExactly("1-decker");
        assertThat(afloat(after(game, "E1 E2 E3 D3"), FIRST)).containsExactly("1-decker");
    }

    @Test
    void neitherOfTwoShipsOfOneShapeIsStruckOffUntilBothHaveSunk() {
        Game game = afterSinkingTheYacht(Touching.NONE, Reveal.SINKING);
        assertThat(surelyAfloat(game)).containsExactly("cruiser");
        assertThat(afloat(after(game, "A4 B4"), FIRST)).containsExactly("cruiser");
    }

    @Test
    void whereShipsMayTouchTheHitsStillShowWhichCannotHaveSunk() {
        RuleSet rules = SMALL.withShips(3, 2, 1).withTouching(Touching.FREE);
        Game single = after(solo(rules, "A1-C1 A2-B2 F4"), "F4");
        assertThat(afloat(single, FIRST)).containsExactly("3-decker", "2-decker");
        assertThat(surelyAfloat(single)).containsExactly("3-decker", "2-decker");

        Game open = after(single, "A1 B1 C1");
        assertThat(afloat(open, FIRST)).containsExactly("3-decker", "2-decker");
        assertThat(surelyAfloat(open)).isEmpty();
    }

    private static List<String> surelyAfloat(Game game) {
        return game.viewFor(FIRST).shipsSurelyAfloat(SECOND).stream()
                .map(ShipClass::name)
                .toList();
    }

    @Test
    void hitsOnTwoShipsOfAClassCannotBeToldFromHitsOnOne() {
        RuleSet rules = SMALL.withShips(3, 3).withTouching(Touching.FREE).withReveal(Reveal.NAME_ON_HIT);
        Game oneShip = after(solo(rules, "A1-C1 A2-C2"), "A1 B1");
        Game twoShips = after(solo(rules, "A1-A3 B1-B3"), "A1 B1");
        assertThat(ObjectGraph.reachableFrom(twoShips.viewFor(FIRST)))
                .isEqualTo(ObjectGraph.reachableFrom(oneShip.viewFor(FIRST)));
        // A bot in the same JVM could compare the two names with ==.
        assertThat(lastShot(twoShips).shipName().orElseThrow())
                .isSameAs(lastShot(twoShips.undo()).shipName().orElseThrow());
    }
}
