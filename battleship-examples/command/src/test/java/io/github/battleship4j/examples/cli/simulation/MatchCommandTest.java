package io.github.battleship4j.examples.cli.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.Run;
import io.github.battleship4j.examples.cli.screen.ResultTable;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MatchCommandTest {
    @Test
    void whoeverStartsWinsIfEveryShotHits(@TempDir Path folder) throws IOException {
        Path rules = Files.writeString(folder.resolve("full.rules"), "board: 3x1\nships: 3\nafter-hit: pass\n");

        Run run = Run.of("match", "--rules", rules, "--games", 10);

        assertThat(run.lines())
                .containsExactly(
                        "games 10, with 95% confidence intervals",
                        "turns 5.00 (5.00 to 5.00)",
                        "moves 5.00 (5.00 to 5.00)",
                        "shots 5.00 (5.00 to 5.00)",
                        "player 1 (density) wins 50.0% (23.7% to 76.3%)",
                        "player 2 (density) wins 50.0% (23.7% to 76.3%)",
                        "whoever starts wins 100.0% (72.2% to 100.0%)");
    }

    @Test
    void hitsThatKeepTheTurnMakeOneTurn(@TempDir Path folder) throws IOException {
        Path rules = Files.writeString(folder.resolve("full.rules"), "board: 3x1\nships: 3\n");

        assertThat(Run.of("match", "--rules", rules, "--games", 1).lines()).contains("turns 1.00", "moves 3.00");
    }

    @Test
    void theStrongerBotWinsFromEitherSeat() {
        Run run = Run.of("match", "--bot", "random", "--against", "hunter", "--games", 20, "--seed", 1);

        assertThat(run.lines())
                .contains("player 1 (random) wins 0.0% (0.0% to 16.1%)", "whoever starts wins 50.0% (29.9% to 70.1%)");
    }

    @Test
    void theResultIsTheSameOnAnyNumberOfThreads() {
        Run alone = Run.of("match", "--rules", "arsenal", "--games", 10, "--seed", 2, "--threads", 1);

        assertThat(alone.status()).isZero();
        assertThat(Run.of("match", "--rules", "arsenal", "--games", 10, "--seed", 2, "--threads", 3))
                .isEqualTo(alone);
    }

    @Test
    void severalFilesAndValuesMakeOneTable(@TempDir Path folder) throws IOException {
        Path rules = Files.writeString(folder.resolve("full"), "board: 3x1\nships: 3\nafter-hit: pass\n");

        Run run = Run.of(
                "match",
                rules,
                "--vary",
                "turns=alternate,rounds",
                "--vary",
                "shots=1,3",
                "--games",
                4,
                "--first",
                2,
                "--csv");

        assertThat(run.lines())
                .containsExactly(
                        "rules,games,wins1,wins2,draws,starter,turns,sd,shots,margin",
                        rules + " turns=alternate shots=1,4,0.0,100.0,0.0,100.0,5.0,0.0,5.0,3.0",
                        rules + " turns=alternate shots=3,4,0.0,100.0,0.0,100.0,1.0,0.0,3.0,3.0",
                        rules + " turns=rounds shots=1,4,0.0,0.0,100.0,0.0,6.0,0.0,6.0,",
                        rules + " turns=rounds shots=3,4,0.0,0.0,100.0,0.0,2.0,0.0,6.0,");
    }

    @Test
    void anAbilityHasAColumnInTheRowsThatHaveIt() {
        Run run =
                Run.of("match", "--vary", "abilities=none|bomb strike 3x3, radar scan 3x3", "--games", 2, "--seed", 1);

        assertThat(run.lines()).hasSize(3);
        assertThat(run.lines().get(0)).endsWith("margin  use:bomb  use:radar");
        assertThat(run.lines().get(1)).matches("classic abilities=none .* - +-");
        assertThat(run.lines().get(2)).as("both players use their bomb").matches(".* 2\\.00 +[0-9.]+");
    }

    @Test
    void aRowThatCannotBePlayedIsNamedBeforeAnyIsPlayed() {
        assertThat(Run.of("match", "--vary", "board=10x10,5x5", "--games", Integer.MAX_VALUE)
                        .err())
                .contains("classic board=5x5: no fleet fits");
        assertThat(Run.of("match", "--vary", "bord=8x8").err()).contains("did you mean \"board\"");
        assertThat(Run.of("match", "--vary", "board").status()).isEqualTo(2);
    }

    @Test
    void aKeyWithoutAPlayerChangesBoth() {
        RuleSet uneven = Notation.parseRules("mine-count 1: 1\nmine-count 2: 2");

        assertThat(RuleChange.apply(RuleChange.parse("Mines=3"), uneven, List.of()))
                .isEqualTo(RuleSet.preset("mines"));
        assertThat(RuleChange.apply(RuleChange.parse("mine-count 2=1"), uneven, List.of()))
                .isEqualTo(RuleSet.classic().withMines(1));
    }

    @Test
    void aNameStaysTextInASpreadsheet() {
        assertThat(new ResultTable(List.of(Map.of("rules", "=1+1,\"a\""))).csv())
                .containsExactly("rules", "\"'=1+1,\"\"a\"\"\"");
    }

    /** Each fleet fills its board, so the loser's two shots sink two ships, although no answer says so. */
    @Test
    void theMarginCountsSinkingsThatWereNotTold(@TempDir Path folder) throws IOException {
        Path rules = Files.writeString(
                folder.resolve("full"), "board: 3x1\nships: 1x3\ntouching: free\nafter-hit: pass\nanswers: hit-only");

        assertThat(Run.of("match", rules, "--games", 2, "--csv").lines().get(1)).endsWith(",5.0,1.0");
    }

    @Test
    void noPartOfAHeadingBeginsAFormula() {
        ResultTable table = new ResultTable(List.of(Map.of("use:x;=1+1; @y", "-1.5")));

        assertThat(table.csv()).containsExactly("use:x;'=1+1;' @y", "-1.5");
    }
}
