package io.github.battleship4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.RuleSet;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The packaged command in a process of its own, with a heap of 128 MiB and a locale that knows only ASCII. */
class CommandIT {
    @TempDir
    Path folder;

    @Test
    void aPipedGameEndsAndItsSaveReplaysToTheSameWinner() throws Exception {
        Path rules = Samples.write(folder, "rules", "letters: РЕСПУБЛИКА");
        Path save = folder.resolve("game");
        String cells = Samples.everyCell(RuleSet.classic().withLetters(Letters.of("РЕСПУБЛИКА")));
        Run played = run(cells, "play", "--rules", rules, "--bot", "hunter", "--save", save);
        assertThat(played.status()).isZero();
        assertThat(played.err()).isEmpty();

        List<String> replayed = run("", "replay", save).lines();
        assertThat(replayed).anyMatch(line -> line.startsWith("1 Р1 "));
        assertThat(played.out()).endsWith("(" + replayed.get(replayed.size() - 1) + ").\n");
    }

    @Test
    void aFileComesBeforeEveryName() throws Exception {
        for (String name : List.of("german", "hasbro", "pirate")) {
            Samples.write(folder, name, "board: 2x1\nships: 1");
        }
        Files.createDirectory(folder.resolve("travel"));

        assertThat(run("", "rules", "german").out()).contains("board: 2x1");
        assertThat(run("", "rules", "hasbro").out()).contains("board: 2x1");
        assertThat(run("", "rules", "pirate").out()).contains("board: 2x1");
        assertThat(run("", "rules", "travel").out()).contains("board: 6x6");
    }

    @Test
    void whatIsPastALimitIsRefusedShortly() throws Exception {
        Path longLine = folder.resolve("line");
        byte[] megabyte = "Ж".repeat(500_000).getBytes(UTF_8);
        try (OutputStream out = Files.newOutputStream(longLine)) {
            for (int written = 0; written < 200; written++) {
                out.write(megabyte);
            }
        }
        Map<Path, String> causes = Map.of(
                longLine,
                "too long",
                Samples.write(folder, "ships", "ships: 1x2000000000"),
                "line 1",
                Samples.write(folder, "number", "mines: 12345678901234567890"),
                "line 1",
                Path.of(System.getProperty("battleship.jar")),
                "zip");
        for (Map.Entry<Path, String> cause : causes.entrySet()) {
            Run run = run("", "rules", cause.getKey());
            assertThat(run.status()).isOne();
            assertThat(run.err()).contains(cause.getValue()).hasLineCount(1).hasSizeLessThan(500);
        }
    }

    @Test
    void theLongestGameOnTheLargestBoardReplays() throws Exception {
        StringBuilder game = new StringBuilder("board: 128x128\nships: 1\nfirst: 1\nfleet 1: DX128\nfleet 2: DX128\n");
        Samples.everyCell(RuleSet.classic().withBoard(128, 128))
                .lines()
                .forEach(cell -> game.append("1: " + cell + "\n" + (cell.equals("DX128") ? "" : "2: " + cell + "\n")));
        Run run = run("", "replay", Samples.write(folder, "game", game.toString()));
        assertThat(run.err()).isEmpty();
        assertThat(run.lines()).hasSize(32_768).endsWith("1 DX128 sunk", "winner 1");
    }

    private Run run(String input, Object... args) throws IOException, InterruptedException {
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        List<String> command = new ArrayList<>(List.of(java, "-Xmx128m", "-jar", System.getProperty("battleship.jar")));
        Stream.of(args).map(String::valueOf).forEach(command::add);
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectInput(Samples.write(folder, "in", input).toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile());
        builder.environment().put("LC_ALL", "C");
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        Process process = builder.start();
        try {
            assertThat(process.waitFor(2, TimeUnit.MINUTES)).as("it ends").isTrue();
        } finally {
            process.destroyForcibly();
        }
        return new Run(process.exitValue(), Files.readString(out), Files.readString(err));
    }
}
