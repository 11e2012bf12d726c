package io.github.battleship4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.examples.language.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code --lang ru} changes what people read, and nothing that scripts read. */
class RussianTest {
    @TempDir
    Path folder;

    @Test
    void aGameIsPlayedWithThePaperGamesWords() {
        Path rules = Samples.write(folder, "small.rules", "board: 4x3\nships: 2 1");
        Run run = Run.piped(
                "Я9\nhelp\n" + Samples.everyCell(Notation.parseRules("board: 4x3\nships: 1")),
                "play",
                "--lang",
                "ru",
                "--rules",
                rules,
                "--bot",
                "random",
                "--first",
                1,
                "--seed",
                3);

        assertThat(run.status()).isZero();
        assertThat(run.out())
                .contains("Ваш флот", "Ваш выстрел", " мимо", " ранен", " убит (2 палубы)")
                .containsPattern("\\(winner [12]\\)");
        assertThat(run.err()).contains("«Я9»: столбца Я нет; буквы идут от A до D");
    }

    @Test
    void aPlayerGivesUpInRussian() {
        assertThat(Run.piped("сдаюсь\n", "--lang", "ru", "play", "--first", 1, "--seed", 1)
                        .out())
                .contains("Admiral победил за 0 выстрелов (winner 2).");
    }

    @Test
    void whatScriptsReadIsTheSame() {
        Path game = Samples.write(folder, "game.txt", Samples.SMALL_GAME);
        Path fleet = Samples.write(folder, "fleet.txt", Samples.CLASSIC_FLEET);
        for (String command : List.of(
                "replay " + game,
                "check " + fleet,
                "fleet --seed 1",
                "rules",
                "rules salvo",
                "count --player 1 --game " + game,
                "heat --plain --player 1 --game " + game,
                "view --player none --json " + game,
                "simulate --bot random --games 3 --seed 1")) {
            assertThat(Run.of((Object[]) (command + " --lang ru").split(" ")))
                    .as(command)
                    .isEqualTo(Run.of((Object[]) command.split(" ")))
                    .matches(run -> run.status() == 0);
        }
    }

    @Test
    void reasonsAreTranslatedAfterTheWordThatScriptsRead() {
        Path fleet = Samples.write(folder, "fleet.txt", Samples.CLASSIC_FLEET.replace("J5", "I6"));

        assertThat(Run.of("check", "--lang", "ru", fleet).out())
                .isEqualTo(fleet
                        + ": invalid: корабль I6 и корабль H5 касаются; оставьте между ними воду, и по углам тоже\n");
        assertThat(Run.of("replay", "--lang", "ru", folder.resolve("none")).err())
                .endsWith("none: не удаётся прочитать: нет такого файла или папки\n");
    }

    @Test
    void anUnknownLanguageIsWrongUsage() {
        Run run = Run.of("rules", "--lang", "de");

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("--lang is en or ru, not 'de'");
    }

    @Test
    void everyCommandsHelpIsInRussian() {
        List<String> commands = Run.of("--help").lines().stream()
                .dropWhile(line -> !line.equals("Commands:"))
                .filter(line -> line.matches("  [a-z]+ .*"))
                .map(line -> line.strip().replaceFirst(" .*", ""))
                .toList();

        assertThat(commands).contains("play", "puzzle");
        for (String command : Stream.concat(commands.stream(), Stream.of("puzzle make", "puzzle print"))
                .toList()) {
            assertThat(Run.of((Object[]) (command + " --lang ru --help").split(" "))
                            .out())
                    .as(command)
                    .contains("Вызов:")
                    .doesNotContainPattern("\\b(the|a|of|to) ");
        }
    }

    /** A text that is asked for only on a rare path must not first be missed there. */
    @Test
    void everyTextThatTheSourceNamesExists() throws IOException {
        Set<String> keys = Language.ENGLISH.bundle("command").keySet();
        Set<String> groups =
                keys.stream().map(key -> key.substring(0, key.indexOf('.'))).collect(Collectors.toSet());
        Pattern named = Pattern.compile("\"((?:" + String.join("|", groups) + ")\\.[a-z-]+)\"");
        try (Stream<Path> files = Files.walk(Path.of(
                System.getProperty("project.root"),
                "battleship-examples/command/src/main/java/io/github/battleship4j/examples/cli"))) {
            for (Path file : files.filter(Files::isRegularFile).toList()) {
                assertThat(keys)
                        .as(file.toString())
                        .containsAll(named.matcher(Files.readString(file))
                                .results()
                                .map(found -> found.group(1))
                                .toList());
            }
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            plya                     | «plya» здесь не ожидается
            fleet --cuont 2          | параметра «--cuont» нет
            fleet --count many       | --count — это целое число до 9223372036854775807, а не «many»
            fleet --style middle     | --style — это одно из: uniform, clustered, edges, fortress, mixed, а не «middle»
            fleet --seed 1 --seed 2  | --seed указан дважды
            fleet --seed             | не хватает: --seed N
            review                   | не хватает: --player P, FILE
            play --bot nobody        | бота «nobody» нет
            play --first 3           | игрок — это 1 или 2, а не «3»
            puzzle                   | назовите команду: count, explain
            """)
    void wrongUsageIsToldInRussianWhereverTheLanguageIsNamed(String line, String words) {
        for (String whole : List.of(line + " --lang ru", "--lang=ru " + line)) {
            Run run = Run.of((Object[]) whole.split(" "));

            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).as(whole).contains(words);
        }
    }
}
