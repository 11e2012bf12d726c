package io.github.battleship4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Player;
import io.github.battleship4j.examples.cli.io.Device;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The rules beyond the common ones, as the commands show and take them. */
class VariantsTest {
    /** Both players have the same fleet. */
    private static final String SMALL = """
            board: 4x3
            ships: tug 2, buoy 1
            touching: free
            after-hit: pass
            fleet 1: A1-B1 D3
            fleet 2: A1-B1 D3
            """;

    @TempDir
    Path folder;

    private Path game(String more) {
        return Samples.write(folder, "game", SMALL + more);
    }

    private Run play(String rules, String typed) {
        Run run = Run.piped(typed, "play", "--bot", "random", "--seed", 1, "--save", game(rules));
        assertThat(run.status()).isZero();
        return run;
    }

    private Run assist(String rules, String typed) {
        return Run.piped(
                typed,
                "assist",
                "--seed",
                1,
                "--rules",
                Samples.write(folder, "rules", SMALL.replaceAll("fleet.*", "") + rules));
    }

    @Test
    void replayTellsEachShotEvenUnderTotals() {
        Path game = game("shots: 3\nvolley-answer: totals\nnear-miss: told\n1: D3 A2 A3\n");

        assertThat(Run.of("replay", game).lines())
                .containsExactly("1 D3 sunk", "1 A2 miss near", "1 A3 miss", "next 2");
    }

    @Test
    void replayCountsNeighboursAndEndsWithTheScore() {
        Path game = game("near-miss: counted\nammunition: 2\nanswers: name-on-sinking\n1: A2\n2: A3\n1: D3\n2: D3\n");

        assertThat(Run.of("replay", game).lines())
                .containsExactly("1 A2 miss 2", "2 A3 miss 0", "1 D3 sunk", "2 D3 sunk", "score 1 1", "draw");
    }

    @Test
    void totalsAreWordedAndTheirCellsShareALetter() {
        String out = play("shots: 2\nvolley-answer: totals\nanswers: name-on-hit\n", "A1 A2\nC1 C2\n")
                .out();

        assertThat(out).contains("You: A1 A2: 1 hit (tug).", "You: C1 C2: no hit.", "a: 1 hit (tug)");
        assertThat(out).containsPattern(" 1  a  \\. \\[o\\] \\.\n.* 2  a  \\. \\[o\\] \\.\n");
    }

    @Test
    void theScreenDoesNotDependOnWhichShotOfAVolleyHit() {
        String rules = "shots: 2\nvolley-answer: totals\nanswers: name-on-hit\n";
        Run first = play(rules, "A1 A2\nmoves\n");
        Path moved = Samples.write(folder, "game", SMALL.replace("fleet 2: A1-B1", "fleet 2: A2-B2") + rules);

        assertThat(Run.piped("A1 A2\nmoves\n", "play", "--bot", "random", "--seed", 1, "--save", moved))
                .isEqualTo(first);
    }

    @Test
    void nearMissesAreDrawnAndExplained() {
        assertThat(play("near-miss: counted\n", "A2\n").out())
                .contains("A2 miss (next to 2 decks)", " 2 [2] .", "A digit is a miss");
        assertThat(play("near-miss: told\n", "A2\n").out())
                .contains("A2 miss (next to a ship)", " 2 [+] .", "A + is a miss");
    }

    @Test
    void letteredRowsHaveNumbersAcross() {
        Path rules = Samples.write(folder, "rules", "board: 3x2\nships: 1\nlettered: rows");

        assertThat(Run.of("heat", "--rules", rules).lines())
                .startsWith("     1   2   3", " A  17  17  17", " B  17  17  17");
    }

    @Test
    void theLastRoundIsPlayedOutAndCanBeADraw() {
        String out = play("shots: 3\nturns: rounds\nfirst: 2\n2: A1 B1 D3\n", "A1 B1 D3\n")
                .out();

        assertThat(out).contains("Your fleet is gone", "Round 1. Your 3 shots").endsWith("in the same round (draw).\n");
    }

    @Test
    void ammunitionAndScoreAreInSight() {
        String out = play(
                        "ammunition 1: 2\nammunition 2: 1\nanswers: name-on-sinking\npoints: buoy 7\n1: D3\n2: A3\n",
                        "A3\n")
                .out();

        assertThat(out)
                .contains("you 7, with 1 shot left; Random 0, with 0 shots left")
                .contains("You win, scoring 7 to 0");
    }

    @Test
    void abilitiesAreAimedTurnedAndAnsweredInWords() {
        String abilities = "abilities: gun run row turnable, radar range unlimited, ear detect 1x1, eye reveal row\n";
        String out = play(abilities, "help\nshow gun D2 down\ngun D2 down\nradar A3\near A3\neye C1\n")
                .out();

        assertThat(out)
                .contains(
                        "gun B2 down",
                        " 1  .  .  . [.]",
                        "gun at D2 down: D3 sunk, 2 misses",
                        "radar at A3: the nearest deck is 2 steps away",
                        "ear at A3: nothing there",
                        "eye at C1: 2 decks, at A1 B1",
                        " 1  =  = [.] o");
    }

    @Test
    void diagonalAndBentShipsAreTypedAsTheScreenSuggests() {
        for (String lie : List.of("diagonal", "bent")) {
            Object[] args = {
                "play",
                "--rules",
                Samples.write(folder, "rules", "ships: 4\nships-lie: " + lie),
                "--save",
                folder.resolve(lie)
            };
            Device screen = Samples.screen(80, 24, false);
            Matcher example = Pattern.compile("as in (\\S+)\\.")
                    .matcher(Run.on(screen, "quit\n", args).out());
            assertThat(example.find()).isTrue();

            assertThat(Run.on(screen, example.group(1) + "\nquit\n", args).out())
                    .contains("Your fleet is ready");
            assertThat(Samples.gameIn(folder.resolve(lie))
                            .fleet(Player.FIRST)
                            .ships()
                            .get(0)
                            .shape()
                            .isStraight())
                    .isFalse();
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"hit-only", "sinking", "name-on-sinking", "name-on-hit", "outline-on-sinking"})
    void theAssistantTakesTotalsInTheFormThatItShows(String answers) {
        String rules = "shots: 3\nvolley-answer: totals\nnear-miss: told\nanswers: " + answers;
        Matcher example = Pattern.compile("such as: miss; or (.+)\\.")
                .matcher(assist(rules, "").out());
        assertThat(example.find()).isTrue();

        Run run = assist(rules, "A1 B1 A2\n" + example.group(1) + "\n");

        assertThat(run.out()).contains("Noted: A1 B1 A2: 2 hits", "1 near miss");
    }

    @Test
    void theAssistantAndSimulateSayWhenTheShotsAreSpent() {
        String rules = "ammunition: 1\nanswers: name-on-sinking";

        assertThat(assist(rules, "D3 sunk buoy\n").out())
                .contains("The ammunition is spent after 1 shot, and you score 1.");
        assertThat(Run.of("simulate", "--rules", folder.resolve("rules"), "--bot", "random", "--games", 3)
                        .lines())
                .contains("out of ammunition 3")
                .endsWith("mean unknown");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rules", "play --rules", "count --rules", "fleet --rules", "match --games 1"})
    void whatLooksLikeARuleAndIsNoneIsRefused(String command) {
        Path rules = Samples.write(folder, "rules", "board: 6x6\nships: battleship 5 shots 3");

        Run run = Run.of(
                Stream.concat(Stream.of(command.split(" ")), Stream.of(rules)).toArray());

        assertThat(run.status()).isNotZero();
        assertThat(run.err()).contains("line 2", "class-shots: battleship 3");
    }
}
