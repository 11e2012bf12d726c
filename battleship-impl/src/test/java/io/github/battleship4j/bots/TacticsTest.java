package io.github.battleship4j.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.testing.Scenario;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Positions in which any sensible player would do the same. */
class TacticsTest {
    private static final String SENSIBLE = "io.github.battleship4j.bots.Games#SENSIBLE";
    private static final RuleSet SMALL = RuleSet.classic().withBoard(7, 5);
    private static final RuleSet VOLLEYS = SMALL.withAfterHit(AfterHit.PASS).withShotsPerTurn(3);

    private static Set<Cell> choices(Bot bot, Game game) {
        return IntStream.range(0, 10)
                .mapToObj(seed -> Games.choice(bot, game, seed))
                .flatMap(move -> move.cells().stream())
                .collect(Collectors.toSet());
    }

    @ParameterizedTest
    @FieldSource(SENSIBLE)
    void followALineOfHits(Bot bot) {
        Game game = Games.fire(Games.solo(SMALL.withShips(3, 2), "C3-E3 A1-B1"), "C3 D3");

        assertThat(choices(bot, game)).isSubsetOf(Games.cells("B3 E3"));
    }

    @ParameterizedTest
    @FieldSource(SENSIBLE)
    void doNotFollowARowIntoTheNext(Bot bot) {
        Game game = Games.fire(Games.solo(SMALL.withShips(2), "F2-G2"), "G2 G1 G3");

        assertThat(choices(bot, game)).containsExactly(Cell.parse("F2"));
    }

    @ParameterizedTest
    @FieldSource(SENSIBLE)
    void passOverACellWhereAShipFitsOnlyIfAnotherDoesNot(Bot bot) {
        // A two-decker in the middle would leave no room for the other.
        Game game = Games.solo(SMALL.withShips(2, 2).withBoard(5, 1), "A1-B1 D1-E1");

        assertThat(choices(bot, game)).isSubsetOf(Games.cells("A1 B1 D1 E1"));
    }

    @ParameterizedTest
    @FieldSource(SENSIBLE)
    void tellAWoundedShipFromTheWreckThatItTouches(Bot bot) {
        RuleSet rules = SMALL.withShips(3, 2).withTouching(Touching.FREE).withReveal(Reveal.NAME_ON_SINKING);
        Game game = Games.fire(Games.solo(rules, "A1-B1 C1-C3"), "C1 B1 D1 A1");

        assertThat(choices(bot, game)).isSubsetOf(Games.cells("C2 C3"));
    }

    @ParameterizedTest
    @FieldSource(SENSIBLE)
    void aimAtAVitalCell(Bot bot) {
        RuleSet rules =
                SMALL.withShips(ShipClass.of("rocket", Shape.parse("@###"))).withBoard(4, 1);
        Ship rocket = Ship.of(Shape.parse("@###"), Cell.parse("A1"));

        Game game = Games.fire(Battleship.newSoloGame(rules, Player.FIRST, Fleet.of(rocket)), "B1");

        assertThat(choices(bot, game)).isSubsetOf(Games.cells("A1 D1"));
    }

    @ParameterizedTest
    @FieldSource(SENSIBLE)
    void believeAScan(Bot bot) {
        RuleSet rules = SMALL.withShips(1).withAbilities(Ability.scan("radar", Area.row()));
        Game game = Games.solo(rules, "C2");

        Game found = game.play(Move.use(Player.FIRST, "radar", Cell.parse("A2")));
        Game notFound = game.play(Move.use(Player.FIRST, "radar", Cell.parse("A4")));

        assertThat(choices(bot, found)).allMatch(cell -> cell.row() == 1);
        assertThat(choices(bot, notFound)).noneMatch(cell -> cell.row() == 3);
    }

    @ParameterizedTest
    @FieldSource(SENSIBLE)
    void searchWithAbilitiesButFinishAWoundedShipWithout(Bot bot) {
        RuleSet rules = SMALL.withShips(2);
        for (Ability ability : List.of(Ability.strike("bomb", Area.box(3, 3)), Ability.scan("radar", Area.row()))) {
            Game game = Games.solo(rules.withAbilities(ability), "C3-D3");

            assertThat(Games.choice(bot, game, 1).ability()).contains(ability.name());
            assertThat(Games.choice(bot, Games.fire(game, "C3"), 1).ability()).isEmpty();
        }
    }

    @ParameterizedTest
    @FieldSource(SENSIBLE)
    void fillAVolleyWithWaterOnlyAfterTheOpenCells(Bot bot) {
        Game game = Games.solo(VOLLEYS.withShips(2), "A1-B1").play(Move.fire(Player.FIRST, Games.cells("A1 A2 G5")));

        assertThat(Games.choice(bot, game, 1).cells()).hasSize(3).startsWith(Cell.parse("B1"));
    }

    @ParameterizedTest
    @FieldSource(SENSIBLE)
    void spreadAVolleySoThatNoTwoShotsSearchForTheSameShip(Bot bot) {
        List<Cell> volley =
                Games.choice(bot, Games.solo(VOLLEYS.withShips(2), "A1-B1"), 1).cells();

        for (Cell cell : volley) {
            assertThat(volley)
                    .noneMatch(other ->
                            Math.abs(other.column() - cell.column()) + Math.abs(other.row() - cell.row()) == 1);
        }
    }

    @ParameterizedTest
    @FieldSource(SENSIBLE)
    void lookRoundANearMiss(Bot bot) {
        Game game = Games.fire(Games.solo(SMALL.withShips(1).withNearMiss(NearMiss.TOLD), "B2"), "A1");
        assertThat(choices(bot, game)).isSubsetOf(Games.cells("B1 A2 B2"));
    }

    @ParameterizedTest
    @FieldSource(SENSIBLE)
    void tellFromALaterVolleyWhichShotOfAnEarlierOneHit(Bot bot) {
        Game game = Games.solo(VOLLEYS.withShips(2).withVolleyAnswer(VolleyAnswer.TOTALS), "A1-B1")
                .play(Move.fire(Player.FIRST, Games.cells("A1 G5 A5")))
                .play(Move.fire(Player.FIRST, Games.cells("G4 F5 A2")))
                .play(Move.fire(Player.FIRST, Games.cells("A4 B5 D3")));
        assertThat(Games.choice(bot, game, 1).cells()).startsWith(Cell.parse("B1"));
    }

    @ParameterizedTest
    @FieldSource(SENSIBLE)
    void findAShipByItsRange(Bot bot) {
        RuleSet rules = RuleSet.classic()
                .withShips(1)
                .withAbilities(Ability.range("radar").withUnlimitedCharges());
        Game game = Games.finish(Games.solo(rules, "H3"), bot, 1);
        assertThat(game.moveCount()).isLessThan(8);
        assertThat(Games.shots(game)).hasSizeLessThan(3);
    }

    @ParameterizedTest
    @FieldSource(SENSIBLE)
    void turnAStrikeToCoverTheMostWater(Bot bot) {
        RuleSet tall = SMALL.withBoard(2, 9)
                .withShips(1)
                .withAbilities(Ability.strike("torpedo", Area.row()).withTurnable(true));
        assertThat(Games.choice(bot, Games.solo(tall, "A1"), 1).quarterTurns()).isOdd();
    }

    @Test
    void theHunterKeepsToOneLatticeOfTheLargestShipUntilItHitsIt() {
        for (int seed = 0; seed < 10; seed++) {
            Game game = Games.solo(RuleSet.classic().withBoard(12, 8).withShips(4), "I8-L8");
            Set<Integer> diagonals = new HashSet<>();
            while (game.lastShot().filter(ShotResult::isHit).isEmpty()) {
                game = game.play(Games.choice(Bots.hunter(), game, seed + game.moveCount()));
                Cell shot = game.lastShot().orElseThrow().cell();
                diagonals.add((shot.column() + shot.row()) % 4);
            }

            assertThat(diagonals).hasSize(1);
        }
    }

    static Stream<RuleSet> crowdedRules() {
        RuleSet three = SMALL.withShips(3, 2, 2).withBoard(5, 4);
        RuleSet free = three.withShips(3, 2, 1).withBoard(4, 3).withTouching(Touching.FREE);
        return Stream.concat(
                Stream.of(three, three.withMines(1), three.withReveal(Reveal.HIT_ONLY)),
                Stream.of(Reveal.values()).map(free::withReveal));
    }

    @ParameterizedTest
    @MethodSource("crowdedRules")
    void neverShootAtCertainWaterAmongThreeShips(RuleSet rules) {
        for (int seed = 0; seed < 3; seed++) {
            BotsPropertyTest.checkAgainstBruteForce(Scenario.of(rules, seed), seed);
        }
    }
}
