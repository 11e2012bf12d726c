package io.github.battleship4j.examples.cli.simulation;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.examples.cli.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
}
