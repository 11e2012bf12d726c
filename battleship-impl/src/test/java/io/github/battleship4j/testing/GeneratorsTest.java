package io.github.battleship4j.testing;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Turns;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A property proves nothing about what its generator never makes. */
class GeneratorsTest {
    private static final int GAMES = 400;
    private static final int OFTEN = GAMES / 50;
    private static final List<Script> SCRIPTS = LongStream.range(0, GAMES)
            .mapToObj(seed -> Script.random(Size.SMALL, seed))
            .toList();

    private final Map<String, Integer> gamesWith = new TreeMap<>();

    @ParameterizedTest
    @EnumSource
    void everyFleetIsLegal(Size size) {
        for (long seed = 0; seed < 50; seed++) {
            Scenario scenario = Scenario.random(size, seed);
            for (Player player : Player.values()) {
                assertThat(NaiveValidator.faultsOf(scenario.rules(), player, scenario.fleet(player)))
                        .isEmpty();
            }
        }
    }

    @Test
    void mostBoardsAreNotSquare() {
        assertThat(SCRIPTS)
                .filteredOn(script -> script.rules().width() != script.rules().height())
                .hasSizeGreaterThan(GAMES * 3 / 4);
    }

    @Test
    void everyDistanceMeetsEveryKindOfAnswerAndOfTurn() {
        Set<List<Object>> met = SCRIPTS.stream()
                .map(Script::rules)
                .map(rules -> List.<Object>of(rules.touching(), rules.reveal(), rules.afterHit()))
                .collect(Collectors.toSet());
        assertThat(met).hasSize(Touching.values().length * Reveal.values().length * AfterHit.values().length);
    }

    @Test
    void rulesReachEveryOption() {
        for (Script script : SCRIPTS) {
            RuleSet rules = script.rules();
            List<ShipClass> ships = rules.side(Player.FIRST).ships();
            tally("islands", !rules.islands().isEmpty());
            tally("other letters", !rules.letters().equals(Letters.LATIN));
            tally("different sides", !rules.side(Player.FIRST).equals(rules.side(Player.SECOND)));
            tally("a shot per ship", rules.shots(FIRST).kind() == Shots.Kind.PER_SHIP);
            tally("a free mine", rules.turnsLostToMine() == 0);
            tally("only plain ships", ships.stream().noneMatch(ShipClass::isNamed));
            tally(
                    "a mirror image",
                    ships.stream().anyMatch(ship -> ship.orientations().size() == 8));
            tally(
                    "a split ship",
                    ships.stream().anyMatch(ship -> ship.shape().toString().matches("[#@]+\\.#")));
            tally("twin shapes", ships.stream().map(ShipClass::shape).distinct().count() < ships.size());
        }
        assertEachIsMetOften();
    }

    @Test
    void gamesReachEveryKindOfMoveAndAnswer() {
        for (Script script : SCRIPTS) {
            NaiveReferee referee = NaiveReferee.of(script.scenario());
            List<MoveResult> history = new ArrayList<>();
            boolean bothOwed = false;
            for (Move move : script.moves()) {
                assertThat(referee.objectionsTo(move)).isEmpty();
                boolean enemyOwed = referee.turnsOwed(move.player().opponent()) > 0;
                MoveResult result = referee.play(move);
                history.add(result);
                bothOwed |= enemyOwed && result.shots().stream().anyMatch(shot -> shot.outcome() == Outcome.MINE);
            }
            tally("mutual debts", bothOwed);
            tallyMoves(history);
            tallyShots(
                    script.scenario(),
                    history.stream().flatMap(move -> move.shots().stream()).toList());
        }
        assertEachIsMetOften();
    }

    @Test
    void gamesFromAllRulesReachTheLaterOnes() {
        for (long seed = 0; seed < GAMES; seed++) {
            Script script = Script.fromAllRules(Size.SMALL, seed);
            RuleSet rules = script.rules();
            NaiveReferee referee = NaiveReferee.of(script.scenario());
            List<MoveResult> history =
                    script.moves().stream().map(referee::play).toList();
            for (Shots.Kind kind : Shots.Kind.values()) {
                tally(
                        kind.name(),
                        Stream.of(Player.values())
                                .anyMatch(player -> rules.shots(player).kind() == kind));
            }
            for (Ability.Kind kind : Ability.Kind.values()) {
                tally(
                        kind.name(),
                        script.moves().stream()
                                .anyMatch(move -> move.ability()
                                        .flatMap(rules.side(move.player())::ability)
                                        .filter(used -> used.kind() == kind)
                                        .isPresent()));
            }
            tally("a draw", referee.winner().isEmpty());
            tally("no ammunition left", referee.shotsLeft(Player.FIRST).equals(OptionalInt.of(0)));
            tally("a turned area", script.moves().stream().anyMatch(move -> move.quarterTurns() > 0));
            tally(
                    "a lost ability",
                    rules.side(Player.FIRST).abilities().stream()
                                    .anyMatch(ability -> ability.from().isPresent())
                            && referee.abilitiesLeft(Player.FIRST).isEmpty());
            tally(
                    "totals in rounds",
                    rules.turns() == Turns.ROUNDS
                            && history.stream()
                                    .anyMatch(result -> result.totals().isPresent()));
            tally(
                    "near misses in totals",
                    history.stream()
                            .flatMap(result -> result.totals().stream())
                            .anyMatch(totals -> totals.nearMisses() > 0));
            tally(
                    "a diagonal or bent ship",
                    script.scenario().firstFleet().ships().stream()
                            .anyMatch(ship ->
                                    ship.name().isEmpty() && !ship.shape().isStraight()));
        }

        assertEachIsMetOften();
    }

    private void tallyMoves(List<MoveResult> history) {
        tally(
                "a volley",
                history.stream().anyMatch(result -> result.move().cells().size() > 1));
        tally("a scan", history.stream().anyMatch(result -> result.scanned().orElse(0) > 0));
        tally(
                "a strike",
                history.stream()
                        .anyMatch(result -> result.move().ability().isPresent()
                                && result.shots().size() > 1));
        tally("a resignation", history.get(history.size() - 1).move().kind() == Move.Kind.RESIGN);
    }

    private void tallyShots(Scenario scenario, List<ShotResult> shots) {
        tally("a mine", shots.stream().anyMatch(shot -> shot.outcome() == Outcome.MINE));
        tally("a wasted shot", shots.stream().anyMatch(ShotResult::isWasted));
        Set<List<Object>> sunk = new HashSet<>();
        boolean vitalHit = false;
        boolean wreckHit = false;
        for (ShotResult shot : shots.stream().filter(ShotResult::isHit).toList()) {
            Ship ship = scenario.fleet(shot.shooter().opponent())
                    .shipAt(shot.cell())
                    .orElseThrow();
            wreckHit |= sunk.contains(List.of(shot.shooter(), ship));
            if (ship.vital().equals(Optional.of(shot.cell()))) {
                vitalHit = true;
                sunk.add(List.of(shot.shooter(), ship));
            }
        }
        tally("a vital hit", vitalHit);
        tally("a hit on a wreck", wreckHit);
    }

    private void tally(String feature, boolean met) {
        gamesWith.merge(feature, met ? 1 : 0, Integer::sum);
    }

    private void assertEachIsMetOften() {
        assertThat(gamesWith)
                .allSatisfy((feature, games) -> assertThat(games).as(feature).isGreaterThanOrEqualTo(OFTEN));
    }
}
