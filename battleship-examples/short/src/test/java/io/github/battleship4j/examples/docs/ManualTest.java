package io.github.battleship4j.examples.docs;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Notation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Keeps the manual true: its programs run, its files read, and its links lead somewhere. */
class ManualTest {
    private static final String PAGES = "io.github.battleship4j.examples.docs.Page#all";

    @TempDir
    Path folder;

    @Test
    void theReadmeOpensWithAWholeProgramThatPlaysAGame() throws Exception {
        Snippet first =
                Snippet.of(Page.all().get(0).blocks("java").subList(0, 1)).get(0);

        assertThat(first.className()).isEqualTo("FirstGame");
        assertThat(first.run(folder)).containsPattern("(FIRST|SECOND) wins");
    }

    @ParameterizedTest
    @MethodSource(PAGES)
    void javaBlocksCompileAndRun(Page page) {
        for (Snippet snippet : Snippet.of(page.blocks("java"))) {
            assertThatCode(() -> snippet.run(Files.createTempDirectory(folder, "snippet")))
                    .as("%s in %s", snippet.className(), page)
                    .doesNotThrowAnyException();
        }
    }

    @ParameterizedTest
    @MethodSource(PAGES)
    void excerptsStandInTheSource(Page page) throws IOException {
        StringBuilder source = new StringBuilder();
        for (String module : page.blocks("java excerpt").isEmpty()
                ? List.<String>of()
                : List.of("battleship-impl", "battleship-examples/short")) {
            try (Stream<Path> files =
                    Files.walk(Path.of(System.getProperty("project.root"), module, "src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    source.append(Files.readString(file).replaceAll("\\s", ""));
                }
            }
        }
        assertThat(page.blocks("java excerpt")).allMatch(excerpt -> source.indexOf(excerpt.replaceAll("\\s", "")) >= 0);
    }

    @Test
    void aWrongValueInAPageIsNoticed() {
        Snippet wrong =
                Snippet.of(List.of("RuleSet.classic().width(); // => 11\n")).get(0);

        assertThatThrownBy(() -> wrong.run(folder)).hasRootCauseMessage("the page says 11, but the value is 10");
    }

    @ParameterizedTest
    @MethodSource(PAGES)
    void rulesGamesAndViewsAreRead(Page page) {
        assertThatCode(() -> {
                    page.blocks("rules").forEach(Notation::parseRules);
                    page.blocks("game").forEach(Notation::parseGame);
                    page.blocks("view").forEach(Notation::parseView);
                })
                .as("%s", page)
                .doesNotThrowAnyException();
    }

    @ParameterizedTest
    @MethodSource(PAGES)
    void linksLeadSomewhere(Page page) {
        for (String link : page.localLinks()) {
            String[] fileAndAnchor = link.split("#", 2);
            Path target = fileAndAnchor[0].isEmpty() ? page.path() : page.path().resolveSibling(fileAndAnchor[0]);
            assertThat(target).as("%s in %s", link, page).exists();
            if (fileAndAnchor.length == 2) {
                assertThat(Page.read(target).anchors())
                        .as("%s in %s", link, page)
                        .contains(fileAndAnchor[1]);
            }
        }
    }
}
