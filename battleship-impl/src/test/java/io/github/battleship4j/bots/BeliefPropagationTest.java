package io.github.battleship4j.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.testing.Scenario;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The admiral's quick estimate against the exact count of the analysis. */
class BeliefPropagationTest {
    private static final RuleSet APART = RuleSet.classic().withBoard(8, 6).withShips(3, 2, 2, 1);
    private static final RuleSet NAMED =
            RuleSet.preset("milton-bradley").withBoard(8, 7).withReveal(Reveal.NAME_ON_SINKING);

    /** The most that any cell's chance of a ship is off by. */
    private static double errorOf(PlayerView view, Odds exact, BiFunction<FleetProblem, double[], double[]> estimate) {
        FleetProblem problem = FleetProblem.of(Evidence.of(view));
        double[] chances = estimate.apply(problem, Prior.UNIFORM.of(problem));
        double[] byCell = new double[problem.board().size()];
        for (int id = 0; id < chances.length; id++) {
            problem.addToDecks(byCell, id, chances[id]);
        }
        assertThat(exact.isExact()).isTrue();
        return view.targets().stream()
                .mapToDouble(cell -> Math.abs(byCell[problem.board().index(cell)] - exact.chance(cell)))
                .max()
                .orElseThrow();
    }

    static Stream<RuleSet> rules() {
        return Stream.of(
                APART,
                APART.withMines(1),
                APART.withTouching(Touching.CORNERS),
                APART.withAbilities(Ability.scan("radar", Area.box(2, 2)).withCharges(3)),
                NAMED,
                NAMED.withReveal(Reveal.NAME_ON_HIT),
                NAMED.withReveal(Reveal.SINKING));
    }

    @ParameterizedTest
    @MethodSource("rules")
    void staysCloseThroughAGameAndFarCloserThanDensity(RuleSet rules) {
        double beliefsError = 0;
        double densityError = 0;
        Game game = Games.solo(Scenario.of(rules, 1));
        while (!game.isOver()) {
            PlayerView view = game.viewFor(game.turn());
            Odds exact = Analysis.odds(view);
            beliefsError += errorOf(view, exact, BeliefPropagation::chancesOf);
            densityError += errorOf(view, exact, Density::weightsOf);
            game = game.play(Games.choice(Bots.hunter(), game, 1));
        }

        assertThat(beliefsError / game.moveCount()).isLessThan(0.03);
        assertThat(beliefsError).isLessThan(densityError / 3);
    }

    private static void assertExact(Game game) {
        PlayerView view = game.viewFor(Player.FIRST);
        assertThat(errorOf(view, Analysis.odds(view), BeliefPropagation::chancesOf))
                .isLessThan(1e-6);
    }

    @Test
    void isExactForTwoUnseenShips() {
        Game game = Games.fire(Games.solo(APART.withShips(3, 2), "A1-C1 A3-B3"), "D4 E2 F5");

        assertExact(game);
    }

    @Test
    void countsEachWayToExplainAScanOnce() {
        RuleSet rules = APART.withShips(2, 1, 1).withAbilities(Ability.scan("radar", Area.box(4, 3)));
        Game game = Games.solo(rules, "A1-B1 D1 D3").play(Move.use(Player.FIRST, "radar", Cell.parse("B2")));

        assertThat(game.lastMove().orElseThrow().scanned()).hasValue(4);
        assertExact(game);
    }
}
