package io.github.battleship4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditCommandTest {
    private static final String FAIR = """
            board: 5x3
            ships: 2 1
            view: 1
            fleet 1: A3-B3 E3
            1: E1 sunk
            1: A1 hit
            1: B1 sunk
            revealed: A1-B1 E1
            salt: 000102030405060708090a0b0c0d0e0f
            commitment: e10ac5c1aacf958b6abd026a39c3b1d479a2d1b70a8be918eb53442ab1c802cb
            """;

    @TempDir
    Path folder;

    private Run audit(String text) throws IOException {
        return Run.of("audit", Files.writeString(folder.resolve("game.txt"), text, StandardCharsets.UTF_16));
    }

    @Test
    void aFairGameExitsWithZero() throws IOException {
        assertThat(audit(FAIR))
                .isEqualTo(new Run(0, "player 2: fair\ncommitment: matches\nfleet: legal\nanswers: all true\n", ""));
    }

    @Test
    void aFalseAnswerIsNamedAndExitsWithOne() throws IOException {
        Run run = audit(FAIR.replace("B1 sunk", "B1 miss"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.lines())
                .startsWith("player 2: not fair")
                .endsWith("answers: move 3 is false: \"1: B1 miss\" was said, \"1: B1 sunk\" is true");
    }

    @Test
    void anotherSaltExitsWithOne() throws IOException {
        Run run = audit(FAIR.replace("salt: 00", "salt: 01"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).contains("commitment: does not match");
    }

    @Test
    void anUnreadableFileGetsItsLineAndNoVerdict() throws IOException {
        Run run = audit(FAIR.replace("salt: 00", "salt: "));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("game.txt: line 9, ", "16 to 256 bytes");
    }

    @Test
    void theFileIsRequired() {
        assertThat(Run.of("audit").status()).isEqualTo(2);
    }
}
