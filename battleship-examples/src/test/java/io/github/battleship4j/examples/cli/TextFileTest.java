package io.github.battleship4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.api.Cell;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextFileTest {
    private static final String RULES = "base: classic\r\nletters: РЕСПУБЛИКА\r\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void readsWithAndWithoutAByteOrderMark(String encoding) throws IOException {
        for (String text : List.of(RULES, "А1-Г1\n", "■·■·■·■·■·\n".repeat(900), "A", "")) {
            assertThat(TextFile.read(file(text.getBytes(Charset.forName(encoding)))))
                    .isEqualTo(text);
            assertThat(TextFile.read(file(("\uFEFF" + text).getBytes(Charset.forName(encoding)))))
                    .isEqualTo(text);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "windows-1251, line 2 is not UTF-8",
        "KOI8-R, line 2 is not UTF-8",
        "UTF-32LE, this is UTF-32",
        "UTF-32BE, this is UTF-32",
        "X-UTF-32LE-BOM, this is UTF-32"
    })
    void namesAnotherEncoding(String encoding, String cause) throws IOException {
        Path file = file(RULES.getBytes(Charset.forName(encoding)));
        assertThatThrownBy(() -> TextFile.read(file))
                .isInstanceOf(Failure.class)
                .hasMessageContaining(file + ": " + cause);
    }

    @Test
    void namesWhatIsNoText() throws IOException {
        byte[] noise = new byte[10_000];
        new Random(1).nextBytes(noise);
        assertThatThrownBy(() -> TextFile.read(file(noise))).hasMessageContaining("binary");
        assertThatThrownBy(() -> TextFile.read(file(new byte[100]))).hasMessageContaining("binary");
        assertThatThrownBy(() -> TextFile.read(file("PK\3\4".getBytes(UTF_8)))).hasMessageContaining(".xlsx");
        assertThatThrownBy(() -> TextFile.read(file(("a\n".repeat(5000) + "\0").getBytes(UTF_8))))
                .hasMessageContaining("line 5001 holds a zero byte");
        assertThatThrownBy(() -> TextFile.read(file(Arrays.copyOf(RULES.getBytes(UTF_16LE), 35))))
                .hasMessageContaining("line 2 is not valid UTF-16");
        assertThatThrownBy(() -> TextFile.read(folder)).hasMessageContaining("folder");
        assertThatThrownBy(() -> TextFile.read(folder.resolve("absent"))).hasMessageContaining("no such file");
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
        assertThatThrownBy(() -> TextFile.decode(endless)).hasMessageContaining("too long");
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

        Path damaged = file((("a" + end).repeat(5000) + "\0").getBytes(UTF_8));
        assertThatThrownBy(() -> TextFile.read(damaged)).hasMessageContaining("line 5001 holds a zero byte");
    }

    private Path file(byte[] bytes) throws IOException {
        return Files.write(folder.resolve("file.txt"), bytes);
    }
}
