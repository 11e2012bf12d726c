package io.github.battleship4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.examples.cli.io.TextFile;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AssistTest {
    private static final String SMALL = "board: 4x3\nships: 2 1\n";

    @TempDir
    Path folder;

    @Test
    void aBareAnswerIsForTheSuggestedShot() {
        Run run = assist(SMALL, "мимо\n");
        Matcher suggestion = Pattern.compile("Next shot: (\\w+) \\(\\d+%\\)").matcher(run.out());
        assertThat(suggestion.find()).isTrue();
        assertThat(noted()).containsExactly("1: " + suggestion.group(1) + " miss");
        assertThat(run.status()).isZero();
    }

    @Test
    void anotherCellComesWithItsAnswerOrBeforeIt() {
        Run run = assist(SMALL, "D1 sunk\nb2\nmiss\n");
        assertThat(noted()).hasSize(2).last().isEqualTo("1: B2 miss");
        assertThat(Samples.withoutEscapes(run.out()).replaceAll("[\\[\\]]", " "))
                .contains(" 3  33  33  33  17");
    }

    @Test
    void answersThatCannotAllBeTrueAreRefusedAndTheRestKept() {
        Run run = assist(SMALL, "A1 hit\nB1 miss\nA2 miss\n");
        assertThat(run.err()).contains("cannot all be true", "A2 miss");
        assertThat(run.status()).isOne();
        assertThat(noted()).containsExactly("1: A1 hit", "1: B1 miss");

        Run corrected = assist(SMALL, "undo\nB1 sunk\nD3 killed\n");
        assertThat(corrected.out())
                .contains("Took back B1 miss.")
                .endsWith("The whole fleet is sunk, after 3 shots.\n");
        assertThat(corrected.status()).isZero();
    }

    @Test
    void aSeekerIsAnsweredForItsAimOrWhereItCameDown() {
        assist(SMALL + "\nabilities: seeker strike 1x1 x2\nseeker: 1", "seeker A1\nmiss\nseeker C2\nC1 hit\n");
        assertThat(noted()).containsExactly("1: seeker A1 {A1 miss}", "1: seeker C2 {C1 hit}");
    }

    @Test
    void shipsThatMoveAreRefusedByTheirRule() {
        Run run = assist(SMALL + "\nmove-ship: every 2", "miss\n");
        assertThat(run.err()).contains("move-ship", "use play");
        assertThat(run.status()).isOne();
    }

    @Test
    void nonsenseGetsAMessageAndAnotherPrompt() {
        Run run = assist(SMALL, "undo\nmaybe\nZ9 miss\nA1 mine\nA1 miss\nA1 miss\nmoves\nhelp\nquit\n");
        assertThat(run.status()).isZero();
        assertThat(run.err()).hasLineCount(6);
        assertThat(noted()).containsExactly("1: A1 miss");
    }

    @Test
    void aSalvoShrinksWithTheOwnFleet() {
        assist("base: salvo\nboard: 7x6\n", "shots 2\nmiss, miss\n");
        assertThat(noted()).singleElement().asString().matches("1: \\w+ miss, \\w+ miss");
    }

    @Test
    void scansAndStrikesAreAnsweredToo() {
        Run run = assist(
                "base: arsenal\nboard: 5x4\nships: 2\nmines: 0\n", "radar B2: 0\nbomb A1\nmiss miss miss miss\n");
        assertThat(run.out()).contains("an answer for each of A1 B1 A2 B2");
        assertThat(noted()).hasSize(2).first().isEqualTo("1: radar B2: 0");
    }

    private Run assist(String rules, String input) {
        Path file = Samples.write(folder, "rules", rules);
        return Run.piped(input, "assist", "--rules", file, "--seed", 1, "--save", folder.resolve("sheet"));
    }

    private List<String> noted() {
        PlayerView view = TextFile.parse(folder.resolve("sheet"), Notation::parseView);
        return view.history().stream()
                .map(move -> Notation.format(move, view.rules()))
                .toList();
    }
}
