package io.github.battleship4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.catalogue.Catalogue;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands {@code replay}, {@code check}, {@code fleet} and {@code rules}. */
class FileCommandsTest {
    @TempDir
    Path folder;

    @Test
    void replayPrintsALineAShotAndThenWhoIsNextOrWon() {
        Path open = file("open", Samples.SMALL_GAME);
        Path resigned = file("resigned", Samples.SMALL_GAME + "2: A1\n2: resign\n");
        assertThat(Run.of("replay", open, resigned))
                .isEqualTo(new Run(0, "1 D1 sunk\n1 B2 miss\nnext 2\n1 D1 sunk\n1 B2 miss\n2 A1 hit\nwinner 1\n", ""));
    }

    @Test
    void replayUsesTheAgreedLettersAndUnfoldsVolleys() throws IOException {
        Path game = Files.writeString(folder.resolve("game"), """
                board: 4x3
                ships: 1
                mines: 1
                letters: РЕСП
                after-hit: pass
                shots: 2
                first: 2
                fleet 1: Р1
                mines 1: П3
                fleet 2: Р1
                mines 2: П3
                2: е1, п3
                """, UTF_16);
        assertThat(Run.of("replay", game).out()).isEqualTo("2 Е1 miss\n2 П3 mine\nnext 1\n");
    }

    @Test
    void replayNamesAWrongAnswerAndGoesOnWithTheOtherFiles() {
        Path wrong = file("wrong", Samples.SMALL_GAME + "2: A1 miss\n");
        Run run = Run.of("replay", wrong, file("right", Samples.SMALL_GAME));
        assertThat(run.status()).isOne();
        assertThat(run.err()).startsWith("battleship: " + wrong + ": line 8").hasLineCount(1);
        assertThat(run.out()).isEqualTo("1 D1 sunk\n1 B2 miss\nnext 2\n");
    }

    @Test
    void aWholeGameReplaysWithEveryKindOfAnswer() {
        Path game = file("game", Samples.SMALL_GAME + "2: A1\n2: C3\n1: A3\n1: B3\n");
        assertThat(Run.of("replay", game).lines())
                .containsExactly(
                        "1 D1 sunk", "1 B2 miss", "2 A1 hit", "2 C3 miss", "1 A3 hit", "1 B3 sunk", "winner 1");
    }

    @Test
    void gamesPlayedByAnotherEngineReplayWithTheirAnswers() throws IOException {
        Path games = Path.of(System.getProperty("shared.dir", "absent"), "outside", "openspiel");
        assumeTrue(Files.isDirectory(games), "the outside games are absent");
        for (int number = 1; number <= 12; number++) {
            Path game = games.resolve(String.format(Locale.ROOT, "game-%02d.txt", number));
            List<String> expected = new ArrayList<>(Files.readAllLines(game).stream()
                    .filter(line -> line.matches("[12]: .*"))
                    .map(line -> line.replace(":", ""))
                    .toList());
            expected.add("winner " + expected.get(expected.size() - 1).charAt(0));
            assertThat(Run.of("replay", game).lines()).isEqualTo(expected);
        }
    }

    @Test
    void checkGivesEveryFileOneLineUnderTheNameThatWasGiven() {
        Path rules = file("rules", "board: 4x3\nships: 2 1\n");
        file("listed", "A1-B1 D3");
        String listed = folder + "//listed";
        Path drawn = file("drawn", "##..\n....\n...#\n");
        assertThat(Run.of("check", "--rules", rules, listed, drawn))
                .isEqualTo(new Run(0, listed + ": valid\n" + drawn + ": valid\n", ""));

        Path touching = file("touching", "A1-B1 C2");
        Path nonsense = file("nonsense", "A1-B1 what");
        Path absent = folder.resolve("absent");
        Run run = Run.of("check", "--rules", rules, touching, nonsense, absent, drawn);
        assertThat(run.status()).isOne();
        assertThat(run.lines()).hasSize(4).endsWith(drawn + ": valid");
        assertThat(run.lines().get(0)).startsWith(touching + ": invalid: ").contains("touch", "C2");
        assertThat(run.lines().get(1)).startsWith(nonsense + ": invalid: line 1");
        assertThat(run.lines().get(2)).startsWith(absent + ": invalid: ").contains("no such file");
    }

    @Test
    void fleetPrintsLegalFleetsThatASeedRepeats() {
        for (String preset : List.of("classic", "mines", "milton-bradley", "planes")) {
            List<String> fleets = Run.of("fleet", "--rules", preset, "--seed", 5, "--count", 3)
                    .lines();
            assertThat(fleets).hasSize(3).doesNotHaveDuplicates();
            assertThat(Run.of("check", "--rules", preset, file("fleet", fleets.get(2)))
                            .status())
                    .isZero();
            assertThat(Run.of("fleet", "--rules", preset, "--seed", 5).lines()).containsExactly(fleets.get(0));
        }
    }

    @Test
    void neighbouringSeedsAndOtherStylesShareNoFleet() {
        List<String> fleets = Run.of("fleet", "--seed", 1, "--count", 5).lines();
        assertThat(Run.of("fleet", "--seed", 2, "--count", 5).lines()).doesNotContainAnyElementsOf(fleets);
        assertThat(Run.of("fleet", "--seed", 1, "--count", 5, "--style", "edges")
                        .lines())
                .hasSize(5)
                .doesNotContainAnyElementsOf(fleets);
        assertThat(Run.of("fleet").out()).isNotEqualTo(Run.of("fleet").out());
    }

    @Test
    void rulesWhoseFleetCannotFitAreStillRules() {
        Path rules = file("rules", "board: 3x2\nships: 3 3\n");
        assertThat(Run.of("rules", rules).status()).isZero();
        for (String command : List.of("fleet", "play")) {
            Run run = Run.of(command, "--rules", rules);
            assertThat(run.status()).isOne();
            assertThat(run.out()).isEmpty();
            assertThat(run.err()).contains("fit").hasLineCount(1);
        }
    }

    @Test
    void rulesListsThePresetsAndSpellsEachOutAsAFile() {
        assertThat(Run.of("rules").lines())
                .startsWith(RuleSet.presetNames().toArray(String[]::new))
                .containsAll(Catalogue.names())
                .doesNotHaveDuplicates();
        assertThat(Run.on(Samples.screen(80, 24, false), "", "rules").out()).contains("salvo", "own ship afloat");
        for (String preset : RuleSet.presetNames()) {
            assertThat(Notation.parseRules(Run.of("rules", preset).out())).isEqualTo(RuleSet.preset(preset));
        }
    }

    @Test
    void unknownRulesListThePresets() {
        Run run = Run.of("rules", "clasic");
        assertThat(run.status()).isOne();
        assertThat(run.err()).contains("clasic", "classic, large");
    }

    private Path file(String name, String text) {
        return Samples.write(folder, name, text);
    }
}
