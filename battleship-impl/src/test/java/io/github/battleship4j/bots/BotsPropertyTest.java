package io.github.battleship4j.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.Script;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

/** What every level promises under any rules. */
class BotsPropertyTest {
    @Property(seed = "1", tries = 50)
    void everyLevelPlaysAGameToItsEndWithoutWastingAShot(
            @ForAll(supplier = Generators.AllScenarios.class) Scenario scenario, @ForAll long seed) {
        for (Bot bot : Games.ALL) {
            Game game = Games.finish(Games.duel(scenario), bot, seed);

            assertThat(game.history()).noneMatch(move -> move.move().kind() == Move.Kind.RESIGN);
            assertThat(Games.shots(game)).noneMatch(ShotResult::isWasted);
        }
    }

    @Property(seed = "2", tries = 12)
    void everyLevelTakesOverALargeGameThatOthersBegan(
            @ForAll(supplier = Generators.AllLargeScripts.class) Script script) {
        Game game = Games.duel(script.scenario());
        for (Move move : script.moves()) {
            if (game.moveCount() % 50 == 0) {
                for (Bot bot : Games.ALL) {
                    assertThat(game.check(Games.choice(bot, game, 1))).isEmpty();
                }
            }
            game = game.play(move);
        }
    }

    @Property(seed = "3", tries = 150)
    void noSensibleLevelShootsAtCertainWaterWhileAShipMayBeElsewhere(
            @ForAll(supplier = Generators.AllTinyScripts.class) Script script, @ForAll long seed) {
        checkAgainstBruteForce(script.scenario(), seed);
    }

    /** The position is advanced by all levels in turn, so that it has careless shots as well as careful ones. */
    static void checkAgainstBruteForce(Scenario scenario, long seed) {
        Game game = Games.solo(scenario);
        Suspects suspects = new Suspects(scenario.rules(), scenario.first());
        while (!game.isOver()) {
            Set<Cell> open = suspects.chances().keySet();
            for (Bot bot : Games.SENSIBLE) {
                Move move = Games.choice(bot, game, seed);
                if (move.kind() == Move.Kind.FIRE) {
                    assertThat(move.cells().subList(0, Math.min(move.cells().size(), open.size())))
                            .as("%s after %s", bot, game.history())
                            .isSubsetOf(open);
                }
            }
            Bot mover = Games.ALL.get(Math.floorMod(seed + game.moveCount() / 2, Games.ALL.size()));
            game = game.play(Games.choice(mover, game, seed));
            suspects.hear(game.lastMove().orElseThrow());
        }
    }

    @Property(seed = "4", tries = 60)
    void aMoveDependsOnTheViewAndTheSeedAlone(@ForAll(supplier = Generators.AllScripts.class) Script script) {
        Game one = Games.duel(script.scenario());
        Game other = Games.duel(script.scenario());
        for (Move move : script.moves().subList(0, script.moves().size() / 2)) {
            one = one.play(move);
            other = other.play(move);
        }
        for (Bot bot : Games.ALL) {
            Move first = Games.choice(bot, one, 7);
            Games.choice(bot, Games.duel(script.scenario()), 8);

            assertThat(Games.choice(bot, other, 7)).isEqualTo(first);
        }
    }
}
