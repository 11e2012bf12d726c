package io.github.battleship4j.examples.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every folder of the page's texts says the same things in each language. */
class TextsTest {
    private static final Pattern PLACEHOLDER = Pattern.compile("\\{\\w+}");

    static List<Path> englishFiles() throws IOException {
        Path page = Path.of(System.getProperty("project.root"), "battleship-examples/web/src/main/resources/web");
        try (Stream<Path> files = Files.walk(page)) {
            return files.filter(file -> file.endsWith("en.json")).toList();
        }
    }

    @ParameterizedTest
    @MethodSource("englishFiles")
    void russianHasEveryKeyPlaceholderAndPluralForm(Path file) throws IOException {
        JsonNode english = Client.JSON.readTree(file.toFile());
        JsonNode russian = Client.JSON.readTree(file.resolveSibling("ru.json").toFile());

        assertThat(keysOf(russian)).containsExactlyInAnyOrderElementsOf(keysOf(english));
        for (String key : keysOf(english)) {
            assertThat(placeholdersOf(russian.get(key))).as(key).isEqualTo(placeholdersOf(english.get(key)));
            assertThat(keysOf(english.get(key))).as(key).isIn(Set.of(), Set.of("one", "other"));
            assertThat(keysOf(russian.get(key)))
                    .as(key)
                    .isIn(Set.of(), Set.of("one", "few", "many"), Set.of("one", "few", "many", "other"));
        }
    }

    private static Set<String> keysOf(JsonNode object) {
        return object.propertyStream().map(property -> property.getKey()).collect(Collectors.toSet());
    }

    private static Set<String> placeholdersOf(JsonNode text) {
        return PLACEHOLDER
                .matcher(text.toString())
                .results()
                .map(MatchResult::group)
                .collect(Collectors.toSet());
    }
}
