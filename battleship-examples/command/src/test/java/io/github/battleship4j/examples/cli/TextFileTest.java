package io.github.battleship4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.examples.cli.io.TextFile;
import io.github.battleship4j.examples.cli.io.TextReader;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    private static final String RULES = "base: classic\r\nletters: РЕСПУБЛИКА\r\n";

    /** Among all encodings, a detector takes this for Latin-1. */
    private static final String ONE_ACCENT =
            "# The rules of the office, with the ship in the middle\nships: Zerstörer 2\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "UTF-32LE"})
    void aByteOrderMarkNamesTheEncodingAndElseItIsUtf8(String encoding) throws IOException {
        for (String text : List.of(RULES, "А1-Г1\n", "■·■·■·■·■·\n".repeat(900), "A1", "", ONE_ACCENT)) {
            assertThat(TextFile.text(file(text.getBytes(UTF_8)))).isEqualToNormalizingNewlines(text);
            assertThat(TextFile.text(file(("\uFEFF" + text).getBytes(Charset.forName(encoding)))))
                    .isEqualToNormalizingNewlines(text);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"windows-1251", "KOI8-R", "UTF-16LE"})
    void anOlderEncodingIsRefusedRatherThanGuessed(String encoding) throws IOException {
        for (String text : List.of(RULES, "# a long comment\n".repeat(1000) + RULES)) {
            Path file = file(text.getBytes(Charset.forName(encoding)));
            assertThatThrownBy(() -> TextFile.parse(file, Notation::parseRules))
                    .hasMessageStartingWith(file + ": ")
                    .hasMessageContainingAll("older encoding", "UTF-8");
        }
    }

    @Test
    void namesWhatIsNoText() throws IOException {
        byte[] noise = new byte[10_000];
        new Random(1).nextBytes(noise);
        assertThatThrownBy(() -> TextFile.text(file(noise))).hasMessageContaining("binary");
        assertThatThrownBy(() -> TextFile.text(file(new byte[100]))).hasMessageContaining("binary");
        assertThatThrownBy(() -> TextFile.text(file("PK\3\4\24\0\6\0\10\0\0\0!".getBytes(UTF_8))))
                .hasMessageContaining("spreadsheet");
        assertThatThrownBy(() -> TextFile.text(file(("a\n".repeat(5000) + "\0").getBytes(UTF_8))))
                .hasMessageContaining("binary");
        assertThatThrownBy(() -> TextFile.text(file(Arrays.copyOf(RULES.getBytes(UTF_16LE), 35))))
                .hasMessageContaining("binary");
        assertThatThrownBy(() -> TextFile.text(folder)).hasMessageContaining("folder");
        assertThatThrownBy(() -> TextFile.text(folder.resolve("absent"))).hasMessageContaining("no such file");
    }

    @Test
    @EnabledOnOs({OS.LINUX, OS.MAC})
    void readsAPipeByItsPath() throws Exception {
        Path pipe = folder.resolve("pipe");
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        String text = "letters: РЕСПУБЛИКА\n".repeat(1000);
        CompletableFuture<Path> writer = CompletableFuture.supplyAsync(() -> Samples.write(folder, "pipe", text));

        assertThat(TextFile.text(pipe)).isEqualTo(text);
        writer.join();
    }

    @Test
    void refusesAnEndlessStream() {
        InputStream endless = new InputStream() {
            @Override
            public int read() {
                return 'a';
            }

            @Override
            public int read(byte[] bytes, int offset, int length) {
                Arrays.fill(bytes, offset, offset + length, (byte) 'a');
                return length;
            }
        };
        assertThatThrownBy(() -> new TextReader(endless).all()).hasMessageContaining("too long");
    }

    @Test
    void handsOverLinesAndNamesTheOneThatIsRefused() throws IOException {
        Path file = file("\uFEFFA1\r\nB2\nnonsense".getBytes(UTF_16LE));
        List<String> seen = new ArrayList<>();
        assertThatThrownBy(() -> TextFile.eachLine(file, (line, number) -> seen.add(number + " " + Cell.parse(line))))
                .hasMessageStartingWith(file + ": line 3, \"nonsense\": ");
        assertThat(seen).containsExactly("1 A1", "2 B2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"\n", "\r\n", "\r"})
    void countsLinesWithAnyEnd(String end) throws IOException {
        List<String> seen = new ArrayList<>();
        Path cells = file(String.join(end, "A1", "", "B2", "").getBytes(UTF_8));
        TextFile.eachLine(cells, (line, number) -> seen.add(number + ":" + line));
        assertThat(seen).containsExactly("1:A1", "2:", "3:B2");
    }

    private Path file(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("file.txt"), bytes);
    }
}
