package io.github.battleship4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.examples.cli.io.Device;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.jline.terminal.spi.SystemStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SimulateCommandTest {
    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    private static double figure(Run run, String name) {
        return run.lines().stream()
                .filter(line -> line.startsWith(name + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void aFullBoardTakesOneShotForEachCell() throws IOException {
        Path rules = file("full.rules", "board: 3x2\nships: 3 3\ntouching: free\n");

        Run run = Run.of("simulate", "--rules", rules, "--bot", "hunter", "--games", 7);

        assertThat(run.lines())
                .containsExactly(
                        "      shots    games",
                        "          6        7  " + "#".repeat(50),
                        "games 7",
                        "median 6",
                        "standard error 0.00",
                        "mean 6.00");
        assertThat(run.err()).isEmpty();
        assertThat(run.status()).isZero();
    }

    @Test
    void randomShotsNeedAsManyAsTheoryExpects() {
        Run run = Run.of("simulate", "--bot", "random", "--games", 500, "--seed", 1);

        double lastOf20DecksIn100Cells = 20 * 101.0 / 21;
        assertThat(Math.abs(figure(run, "mean") - lastOf20DecksIn100Cells))
                .isLessThan(3 * figure(run, "standard error"));
    }

    @Test
    void theResultIsTheSameOnAnyNumberOfThreads() {
        Run alone = Run.of("simulate", "--bot", "density", "--games", 40, "--seed", 2, "--threads", 1);

        assertThat(Run.of("simulate", "--bot", "density", "--games", 40, "--seed", 2, "--threads", 5))
                .isEqualTo(alone);
        assertThat(Run.of("simulate", "--bot", "density", "--games", 40, "--seed", 3))
                .isNotEqualTo(alone);
    }

    @ParameterizedTest
    @CsvSource({"classic, edges", "mines, clustered", "milton-bradley, uniform", "planes, uniform"})
    void readsTheFleetsThatFleetWrites(String rules, String style) throws IOException {
        Path fleets = file(
                "fleets.txt",
                Run.of("fleet", "--rules", rules, "--style", style, "--count", 8, "--seed", 4)
                        .out());

        Run read = Run.of("simulate", "--rules", rules, "--bot", "hunter", "--fleets", fleets, "--seed", 4);

        assertThat(read.lines()).contains("games 8");
        assertThat(read)
                .isEqualTo(Run.of(
                        "simulate", "--rules", rules, "--bot", "hunter", "--style", style, "--games", 8, "--seed", 4));
    }

    @ParameterizedTest
    @CsvSource({"1", "2", "5"})
    void gamesTakesFewerFleetsOrGoesRoundThem(int games) throws IOException {
        String two = Run.of("fleet", "--count", 2).out().replace("\n", "\r\n");
        Path fleets = file("fleets.txt", "\uFEFFTwo fleets\r\n# drawn at random\r\n\r\n" + two);

        Run run = Run.of("simulate", "--bot", "hunter", "--fleets", fleets, "--games", games);

        assertThat(run.lines()).contains("games " + games).last().asString().matches("mean \\d+\\.\\d\\d");
    }

    @Test
    void anIllegalFleetIsRefusedByItsLine() throws IOException {
        Path fleets = file("fleets.txt", Run.of("fleet").out() + "A1-D1\n");

        Run run = Run.of("simulate", "--bot", "hunter", "--fleets", fleets);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("fleets.txt", "line 2");
        assertThat(run.out()).isEmpty();
    }

    @Test
    void aMistypedFirstFleetIsNotTakenForATitle() throws IOException {
        Path fleets = file(
                "fleets.txt",
                "A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 JJ\n"
                        + Run.of("fleet").out());

        Run run = Run.of("simulate", "--bot", "hunter", "--fleets", fleets);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("line 1", "JJ");
    }

    @Test
    void aFileWithoutFleetsIsRefused() throws IOException {
        Run run = Run.of("simulate", "--bot", "hunter", "--fleets", file("empty.txt", "\n"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("no fleet");
    }

    @Test
    void rulesWhoseFleetCannotFitAreRefused() throws IOException {
        Run run = Run.of("simulate", "--bot", "hunter", "--rules", file("tight.rules", "board: 4x5\n"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).doesNotContain("internal error");
    }

    @Test
    void volleysAreCountedAsMovesToo() {
        Run run = Run.of("simulate", "--rules", "salvo", "--bot", "hunter", "--games", 5, "--seed", 5);

        assertThat(figure(run, "moves")).isLessThan(figure(run, "mean") / 4);
    }

    @ParameterizedTest
    @CsvSource({
        "--games 5, --bot",
        "--bot nelson, admiral",
        "--bot hunter --games 0, at least 1",
        "--bot hunter --threads 0, from 1 to",
        "--bot hunter --style edges --fleets any.txt, only one"
    })
    void wrongUsageExitsWithTwo(String options, String advice) {
        Run run = Run.of((Object[]) ("simulate " + options).split(" ", -1));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(advice);
    }

    @Test
    void aScreenShowsProgressAndIsLeftClean() {
        Run run = Run.on(
                Device.of(SystemStream.Error::equals, Map.of()), "", "simulate", "--bot", "random", "--games", 4);

        assertThat(run.err()).contains("] 50% of 4", "] 100% of 4").matches("(?s).*\r +\r");
        assertThat(run.out()).doesNotContain("%");
    }

    @Test
    void aGameThatRanOutOfShotsIsNoSinking() {
        assertThat(Run.of("simulate", "--rules", "french-bombs", "--bot", "random", "--games", 20, "--seed", 1)
                        .lines())
                .containsExactly("games 20", "out of ammunition 20", "mean unknown");
    }
}
