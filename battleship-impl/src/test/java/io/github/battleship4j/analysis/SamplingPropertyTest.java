package io.github.battleship4j.analysis;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetMapper;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.Script;
import io.github.battleship4j.util.SplitMix64;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Assume;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.statistics.Statistics;

class SamplingPropertyTest {
    @Property(seed = "1", tries = 80, shrinking = ShrinkingMode.OFF)
    void sampledOddsLieWithinTheirErrorOfExactOnes(
            @ForAll(supplier = Generators.AllScripts.class) Script script, @ForAll long seed) {
        PlayerView view = Positions.within(script, seed);
        Odds exact = Analysis.odds(view, 20_000_000);
        Assume.that(exact.isExact());
        Odds sampled = OddsSampler.odds(FleetProblem.of(Evidence.of(view)), new CountBudget(20_000_000));
        assertThat(Arrays.stream(Positions.deviations(sampled, exact, view.rules()))
                        .max()
                        .orElse(0))
                .isLessThan(6);
    }

    /** The board's symmetry makes every chain give the same shares here. */
    @Example
    void anErrorIsNoSmallerThanWhatKeepsAnEstimateOffZeroAndOne() {
        RuleSet rules = Notation.parseRules("board: 4x2\nships: 3, pair #./.#\ntouching: free");
        Odds sampled =
                OddsSampler.odds(FleetProblem.of(Evidence.none(rules, Player.FIRST)), new CountBudget(20_000_000));

        assertThat(Arrays.stream(Positions.deviations(sampled, Analysis.odds(rules, Player.FIRST), rules)))
                .isNotEmpty()
                .allMatch(errors -> errors < 2);
    }

    @Property(seed = "2", tries = 100, shrinking = ShrinkingMode.OFF)
    void aSampledGameHasTheGivenView(@ForAll(supplier = Generators.Scripts.class) Script script, @ForAll long seed) {
        PlayerView view = Positions.within(script, seed);
        assertThat(Analysis.sampleGame(view, seed).viewFor(view.player())).isEqualTo(view);
    }

    /** Many totals over shaped ships can make a puzzle that a short search does not solve. Then it must say so. */
    @Property(seed = "2", tries = 200, shrinking = ShrinkingMode.OFF)
    void soDoesOneUnderAnyRulesUnlessTheSearchGivesUp(
            @ForAll(supplier = Generators.AllScripts.class) Script script, @ForAll long seed) {
        assertSampledUnlessRarelyGivenUp(Positions.within(script, seed), seed, 100_000_000);
    }

    private static void assertSampledUnlessRarelyGivenUp(PlayerView view, long seed, long work) {
        boolean gaveUp = false;
        try {
            assertThat(Analysis.sampleGame(view, seed, work).viewFor(view.player()))
                    .isEqualTo(view);
        } catch (GaveUpException tooHard) {
            gaveUp = true;
        }
        Statistics.label("gave up")
                .collect(gaveUp)
                .coverage(checker -> checker.check(true).percentage(percent -> percent <= 2));
    }

    @Property(seed = "3", tries = 30, shrinking = ShrinkingMode.OFF)
    void soDoesOneOnALargeBoard(@ForAll(supplier = Generators.AllLargeScripts.class) Script script, @ForAll long seed) {
        assertSampledUnlessRarelyGivenUp(Positions.within(script, seed), seed, Analysis.DEFAULT_WORK);
    }

    @Property(seed = "4", tries = 100, shrinking = ShrinkingMode.OFF)
    void aFleetSurvivesBecomingALayout(@ForAll(supplier = Generators.AllScenarios.class) Scenario scenario) {
        FleetProblem problem = FleetProblem.of(Evidence.none(scenario.rules(), Player.FIRST));
        Fleet fleet = scenario.firstFleet();
        Fleet again = FleetMapper.fleetOf(problem, FleetMapper.layoutOf(problem, fleet), new SplitMix64(0));
        assertThat(again.mines()).isEqualTo(fleet.mines());
        assertThat(again.ships().stream().map(ship -> List.of(ship.cells(), ship.vital())))
                .containsExactlyInAnyOrderElementsOf(fleet.ships().stream()
                        .map(ship -> List.of(ship.cells(), ship.vital()))
                        .toList());
    }
}
