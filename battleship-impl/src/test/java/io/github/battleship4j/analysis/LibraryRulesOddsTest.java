package io.github.battleship4j.analysis;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.testing.NaiveGeometry;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Odds under the library's added rules, against every history on a tiny board. */
class LibraryRulesOddsTest {
    private static final String TINY = "board: 4x3\nships: tug 2, sub 1, boat 1\nafter-hit: pass\n";
    private static final long WORK = 100_000_000;
    private static final int GAMES = 4;

    private static PlayerView position(String lines, int seed) {
        return AddedRulesOddsTest.played(Notation.parseRules(TINY + lines), 3 * seed, seed)
                .viewFor(FIRST);
    }

    private static void assertAgrees(Odds odds, EveryHistory truth, PlayerView view) {
        for (Cell cell : NaiveGeometry.board(view.rules())) {
            assertThat(odds.chance(cell))
                    .as(
                            "%s after %s",
                            cell,
                            view.history().stream()
                                    .map(heard -> Notation.format(heard, view.rules()))
                                    .toList())
                    .isCloseTo(truth.chance(cell), within(5 * odds.standardError(cell) + 1e-9));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "armour: tug 2, sub 3\nabilities: radar scan 2x2 x2",
                "stealth: sub\nnear-miss: counted\nabilities: radar reveal 2x2, sonar range x2",
                "stealth: tug\nnear-miss: told\nshots: 2\nvolley-answer: totals",
                "may-touch: sub",
                "may-touch: tug\nmines: 1\ndying-shot: sub",
                "may-touch: sub\nnear-miss: told\narmour: boat 2\ndying-shot: boat\nstealth: sub",
                "touching: corners\nmines: 1\nturns-lost: 0\ngive-deck: yes",
                "abilities: seeker strike 1x1 unlimited\nseeker: 2\nenergy: 1 a turn, seeker 2\nmove-limit: 30\nscore: hits"
            })
    void bothCountersAreExact(String lines) {
        for (int seed = 0; seed < GAMES; seed++) {
            PlayerView view = position(lines, seed);
            EveryHistory truth = new EveryHistory(view);
            Odds odds = Analysis.odds(view);
            assertThat(odds.isExact()).isTrue();
            assertAgrees(odds, truth, view);
            FleetProblem problem = FleetProblem.of(Evidence.of(view));
            assertAgrees(RowSweep.odds(problem, new CountBudget(WORK)), truth, view);
            assertAgrees(
                    EnumerationCounter.within(problem, new CountBudget(WORK))
                            .orElseThrow()
                            .odds(),
                    truth,
                    view);
            assertAgrees(OddsSampler.odds(problem, new CountBudget(WORK / 10)), truth, view);
            assertThat(Analysis.sampleGame(view, seed).viewFor(FIRST)).isEqualTo(view);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "touching: corners\nmines: 2\nturns-lost: 0\nminesweepers: 1",
                "shield: 2x2 for 2 x2\nturns: rounds",
                "abilities: bomb strike 2x2 x3\nair-defence: row stops bomb\nshop: 9, bomb 2"
            })
    void extrasAndDefencesLeaveTheOddsExactAndAreMadeUpForASampleGame(String lines) {
        for (int seed = 0; seed < GAMES; seed++) {
            PlayerView view = position(lines, seed);
            Odds odds = Analysis.odds(view);
            assertThat(odds.isExact()).isTrue();
            Game guess = Analysis.sampleGame(view, seed);
            assertThat(guess.viewFor(FIRST)).isEqualTo(view);
            assertThat(guess.fleet(FIRST.opponent()).ships().stream().flatMap(ship -> ship.cells().stream()))
                    .allMatch(deck -> odds.chance(deck) > 0);
        }
    }

    /** Only positions count in which the enemy's rule has shown itself. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            mines: 2; minesweepers: 1                                                 | 1: .*minesweeper.*
            mines: 2; minesweepers: 1                                                 | 2: minesweepers .*
            shield: 2x1 for 2 x2; turns: rounds                                       | 1: .*untold.*
            abilities: bomb run row x2; shield: 2x1 for 3 stops bomb                  | 1: .*stopped.*
            abilities: radar scan 2x1 x2; air-defence: column stops radar             | 1: .*stopped.*
            abilities: bomb strike 2x1 x2, radar scan 2x1; shop: 4, bomb 2, radar 2   | 2: bomb .*
            """)
    void whatExtrasAndDefencesTellIsCountedExactly(String lines, String shown) {
        RuleSet rules = Notation.parseRules(
                "board: 3x2\nships: 2 1\ntouching: free\nafter-hit: pass\n" + lines.replace("; ", "\n"));
        List<PlayerView> views = IntStream.range(0, 200)
                .mapToObj(seed ->
                        AddedRulesOddsTest.played(rules, 4 + seed % 3, seed).viewFor(FIRST))
                .filter(view -> view.history().stream()
                        .anyMatch(heard -> Notation.format(heard, rules).matches(shown)))
                .limit(3)
                .toList();
        assertThat(views).hasSize(3);
        for (PlayerView view : views) {
            Odds odds = Analysis.odds(view);
            assertThat(odds.isExact()).isTrue();
            assertAgrees(odds, new EveryHistory(view), view);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"fire-range: 1", "move-ship: instead, by 1", "move-ship: every 2, by 1, announced"})
    void theRestAreEstimatedWithinTheirErrors(String lines) {
        for (int seed = 1; seed < 3; seed++) {
            PlayerView view = position(lines, seed);
            assertAgrees(Analysis.odds(view, WORK), new EveryHistory(view), view);
        }
    }

    @Test
    void aFleetOfSecretSizeHasNoOdds() {
        assertThatThrownBy(() -> Analysis.odds(position("shop: 9, sub 2", 1)))
                .isInstanceOf(GaveUpException.class)
                .hasMessageContaining("rule shop");
    }
}
