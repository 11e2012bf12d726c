package io.github.battleship4j.analysis;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetMapper;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.testing.Refusals;
import io.github.battleship4j.testing.Typed;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class SampleGameTest {
    private static final RuleSet SMALL = RuleSet.classic()
            .withBoard(4, 3)
            .withShips(ShipClass.of(3), ShipClass.of("tug", 2), ShipClass.of("sloop", 2))
            .withTouching(Touching.FREE)
            .withAbilities(Ability.scan("radar", Area.column()));

    private static final PlayerView WOUNDED_AND_SCANNED = Positions.solo(SMALL, "A1-C1 A2-B2 D2-D3", "B1 B2")
            .play(Move.use(FIRST, "radar", Cell.parse("D1")))
            .viewFor(FIRST);

    @Test
    void everyFleetThatFitsIsDrawnEquallyOften() {
        assertUniform(seed -> Analysis.sampleGame(WOUNDED_AND_SCANNED, seed).fleet(SECOND));
    }

    @Test
    void aChainVisitsEveryFleetEquallyOften() {
        FleetProblem problem = FleetProblem.of(Evidence.of(WOUNDED_AND_SCANNED));
        SplitMix64 random = new SplitMix64(1);
        MarkovChain chain = new MarkovChain(
                problem,
                new StartFinder(problem, 1, Analyser.limitFor(1)).first(random),
                random,
                new WorkBudget(Long.MAX_VALUE));
        assertUniform(seed -> {
            for (int round = 0; round < 40; round++) {
                chain.round();
            }
            return FleetMapper.fleetOf(problem, chain.fleet().layout(), random);
        });
    }

    private static void assertUniform(LongFunction<Fleet> draw) {
        int fleets =
                BruteForce.fleetsFor(WOUNDED_AND_SCANNED, 5_000).orElseThrow().size();
        int each = 40;
        Map<Fleet, Long> drawn = LongStream.range(0, (long) each * fleets)
                .mapToObj(draw)
                .collect(Collectors.groupingBy(Function.identity(), Collectors.counting()));
        double chiSquared = drawn.values().stream()
                .mapToDouble(times -> Math.pow(times.doubleValue() - each, 2) / each)
                .sum();
        assertThat(fleets).isGreaterThan(20);
        assertThat(drawn).hasSize(fleets);
        assertThat(chiSquared).isLessThan(fleets + 4 * Math.sqrt(2.0 * fleets));
    }

    @Test
    void theSeedAloneDecidesTheGame() {
        PlayerView view = Positions.shelled(RuleSet.classic(), 0.2, 1);
        assertThat(Analysis.sampleGame(view, 1))
                .isEqualTo(Analysis.sampleGame(view, 1))
                .isNotEqualTo(Analysis.sampleGame(view, 2));
    }

    @Test
    void aSmallBudgetStillFindsAFleetButNoneIsRefused() {
        PlayerView view = Positions.shelled(RuleSet.classic(), 0.2, 1);
        assertThat(Analysis.sampleGame(view, 1, 1).viewFor(FIRST)).isEqualTo(view);
        assertThat(Refusals.kindsOf(() -> Analysis.sampleGame(view, 1, 0)))
                .containsExactly(Violation.Kind.OUT_OF_RANGE);
    }

    @Test
    void aGameThatIsStillBeingPlacedStaysSo() {
        RuleSet rules = RuleSet.preset("mines");
        Game begun = Battleship.newGame(rules, SECOND)
                .place(FIRST, Typed.ship("A1-D1"))
                .placeMine(FIRST, Cell.parse("J9"));
        for (Game game : List.of(begun, begun.place(SECOND, Battleship.randomFleet(rules, SECOND, 1)))) {
            assertThat(Analysis.sampleGame(game.viewFor(FIRST), 1).viewFor(FIRST))
                    .isEqualTo(game.viewFor(FIRST));
        }
    }

    @Test
    void theTargetOfASoloGameKeepsItsOwnFleet() {
        Game game = Positions.solo(SMALL, "A1-C1 A2-B2 D2-D3", "B1");
        assertThat(Analysis.sampleGame(game.viewFor(SECOND), 1)).isEqualTo(game);
    }

    @Test
    void aSheetBecomesAGameWithItsAnswers() {
        PlayerView view = Positions.told(RuleSet.classic(), "B2 hit, B3 sunk, E5 miss, G7 hit");
        assertThat(Analysis.sampleGame(view, 1).viewFor(FIRST)).isEqualTo(view);
    }
}
