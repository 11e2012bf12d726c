package io.github.battleship4j.examples.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.ibm.icu.text.MessageFormat;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.catalogue.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTest {
    private static final Path ROOT = Path.of(System.getProperty("project.root"));
    private static final Pattern IN_SOURCE = Pattern.compile("\"([a-z]+\\.[a-z-]+)\",\\s*\"((?:\\\\.|[^\"\\\\])*+)\"");
    private static final Pattern IN_RESOURCE = Pattern.compile("(?m)^# (.*)\n([a-z.-]+) = ");
    private static final Pattern ARGUMENT = Pattern.compile("\\{(\\w+)[,:}]");

    /** So a message cannot be added or reworded without its translation being looked at. */
    @Test
    void everyMessageOfTheLibraryStandsOverItsRussianWithTheSameArguments() throws IOException {
        Set<Map.Entry<String, String>> english = new HashSet<>();
        for (String module : List.of("battleship-api", "battleship-impl", "battleship-examples/campaign")) {
            try (Stream<Path> files = Files.walk(ROOT.resolve(module + "/src/main/java"))) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    IN_SOURCE
                            .matcher(Files.readString(file))
                            .results()
                            .forEach(found -> english.add(
                                    Map.entry(found.group(1), found.group(2).replace("\\\"", "\""))));
                }
            }
        }
        StringBuilder resource = new StringBuilder();
        for (String name : Language.MESSAGES) {
            resource.append(Files.readString(
                    ROOT.resolve("battleship-examples/common/src/main/resources/language/" + name + "_ru.properties")));
        }

        assertThat(IN_RESOURCE.matcher(resource).results().map(found -> Map.entry(found.group(2), found.group(1))))
                .hasSizeGreaterThan(400)
                .containsExactlyInAnyOrderElementsOf(english);
        for (Map.Entry<String, String> message : english) {
            String russian = Language.RUSSIAN
                    .pattern(Language.MESSAGES, message.getKey())
                    .orElseThrow();
            assertThat(argumentsOf(new MessageFormat(russian).toPattern()))
                    .as(russian)
                    .isEqualTo(argumentsOf(message.getValue()));
        }
    }

    @Test
    void everyTextOfTheExamplesIsInBothLanguagesWithTheSameArguments() {
        for (String name : Language.TEXTS) {
            ResourceBundle english = Language.ENGLISH.bundle(name);
            ResourceBundle russian = Language.RUSSIAN.bundle(name);
            assertThat(russian.keySet()).isEqualTo(english.keySet());
            for (String key : english.keySet()) {
                assertThat(russian.getString(key)).as(key).isNotSameAs(english.getString(key));
                assertThat(argumentsOf(new MessageFormat(russian.getString(key)).toPattern()))
                        .as(key)
                        .isEqualTo(argumentsOf(new MessageFormat(english.getString(key)).toPattern()));
            }
        }
    }

    private static Set<String> argumentsOf(String pattern) {
        return ARGUMENT.matcher(pattern).results().map(found -> found.group(1)).collect(Collectors.toSet());
    }

    @Test
    void everyVariantIsDescribedAndExplainedInRussian() {
        for (String name : Catalogue.names()) {
            RuleSet rules =
                    Notation.parseRules(Catalogue.variant(name).orElseThrow().text());
            assertThat(Language.RUSSIAN.describe(name)).containsPattern("[а-я]");
            assertThat(Language.RUSSIAN.explain(rules))
                    .allSatisfy(sentence ->
                            assertThat(sentence).containsPattern("[а-я]").doesNotContain("{"));
        }
    }

    @ParameterizedTest
    @CsvSource({
        "1, 1 выстрел",
        "2, 2 выстрела",
        "5, 5 выстрелов",
        "11, 11 выстрелов",
        "21, 21 выстрел",
        "24, 24 выстрела"
    })
    void russianPluralsAreRight(int shots, String words) {
        RuleSet rules = RuleSet.preset("milton-bradley").withShotsPerTurn(shots);

        assertThat(Language.RUSSIAN.explain(rules)).contains("Каждый игрок делает " + words + " за ход.");
    }

    @Test
    void aFaultIsTranslatedWithItsPlaceAndItsReasons() {
        NotationException fault = catchThrowableOfType(
                NotationException.class, () -> Notation.parseGame("ships: 2\nfleet 1: {0}\nfleet 2: A1"));
        NotationException illegal =
                catchThrowableOfType(NotationException.class, () -> Notation.parseGame("ships: 2\nfleet 1: none"));

        assertThat(Language.RUSSIAN.say(fault))
                .isEqualTo("строка 2, «fleet 1: {0}»: ожидалось: клетка, например B6; найдено: «{0}»");
        assertThat(Language.RUSSIAN.say(illegal)).endsWith("кораблей класса 2-палубник во флоте 0 из 1; добавьте 1");
        assertThat(Language.ENGLISH.say(fault)).isEqualTo(fault.getMessage());
    }

    @Test
    void aPictureOfAGameHasNoEnglishLeft() {
        RuleSet rules = RuleSet.classic().withLetters(Letters.of("АБВГДЕЖЗИК"));
        Game game = Battleship.newGame(rules, Player.FIRST)
                .place(Player.FIRST, Battleship.randomFleet(rules, Player.FIRST, 1));

        assertThat(Notation.toSvg(game.viewFor(Player.FIRST), Language.RUSSIAN::say)
                        .replaceAll("<[^>]*>", ""))
                .contains("Ваш флот", "корабль")
                .doesNotContainPattern("[A-Za-z]");
    }
}
