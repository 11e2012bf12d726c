package io.github.battleship4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The packaged command is stopped while a bot hangs in the third game. */
@EnabledOnOs(OS.LINUX)
@Timeout(120)
class TournamentIT {
    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void noBotOutlivesItAndAStopThatItCanHearKeepsTheResults(boolean isKilled) throws Exception {
        Path pid = folder.resolve("pid");
        String hangs = TournamentTest.answering(
                "[ -e once ] && { sleep 300 & echo $! > new; mv new pid; wait; }; : > once; echo A1");
        Process command = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:TieredStopAtLevel=1",
                        "-jar",
                        System.getProperty("battleship.jar"),
                        "tournament",
                        "--rules",
                        Samples.write(folder, "rules", "board: 1x1\nships: 1").toString(),
                        "--seconds",
                        "100",
                        "--csv",
                        "--save",
                        "results",
                        "ada=" + hangs,
                        "random")
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("out").toFile())
                .start();
        try {
            while (!Files.exists(pid) && command.isAlive()) {
                Thread.sleep(10);
            }
        } finally {
            if (isKilled) {
                command.destroyForcibly();
            } else {
                command.destroy();
            }
        }
        command.waitFor();

        Samples.awaitEndOf(Files.readString(pid).strip());
        assertThat(Samples.gameIn(folder.resolve("results/1-ada-vs-random-002.game"))
                        .isOver())
                .isTrue();
        if (!isKilled) {
            assertThat(folder.resolve("out"))
                    .content()
                    .contains("ada,random,2,1,1,0,0\n")
                    .doesNotContain("battleship:");
            assertThat(folder.resolve("results/index.html")).content(UTF_8).contains("Stopped after 2 of 100 games.");
        }
    }
}
