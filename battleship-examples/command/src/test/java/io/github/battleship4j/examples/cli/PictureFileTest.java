package io.github.battleship4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PictureFileTest {
    private static final String PUZZLE = "rows: 0 1\ncolumns: 0 1\nships: 1\n";

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(strings = {PUZZLE, "<svg xmlns=\"http://www.w3.org/2000/svg\"><circle r=\"1\"/></svg>"})
    void noPictureReplacesSomeoneElsesFile(String text) {
        Path mine = Samples.write(folder, "mine.svg", text);

        assertThat(print(mine).status()).isEqualTo(2);
        assertThat(heat(mine).err()).contains("затёр бы " + mine);
        assertThat(mine).hasContent(text);
    }

    @Test
    void aPictureReplacesAnEarlierOneAndSpeaksTheLanguage() {
        Path picture = folder.resolve("picture.svg");

        print(picture);
        assertThat(picture).content(UTF_8).contains("Головоломка 1", "Найдите флот");
        heat(picture);
        assertThat(picture)
                .content(UTF_8)
                .contains("Вероятность корабля", "Точный расчёт")
                .doesNotContain("board");
    }

    private Run print(Path picture) {
        return Run.of("puzzle", "print", "--lang=ru", "--svg", picture, Samples.write(folder, "puzzle", PUZZLE));
    }

    private Run heat(Path picture) {
        return Run.of(
                "heat",
                "--lang=ru",
                "--rules",
                Samples.write(folder, "rules", "board: 3x3\nships: 2"),
                "--svg",
                picture);
    }
}
