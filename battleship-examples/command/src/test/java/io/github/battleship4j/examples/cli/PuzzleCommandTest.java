package io.github.battleship4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PuzzleCommandTest {
    private static final String TWO_SOLUTIONS = "ships: 1x2\nrows: 1 0 1\ncolumns: 1 0 1\n";

    @TempDir
    Path folder;

    private Path file(String name, String text) throws IOException {
        return Files.writeString(folder.resolve(name), text);
    }

    @Test
    void solvesAndCountsALineAFile() throws IOException {
        Path one = file("one", TWO_SOLUTIONS + "given: A1 single");
        Path several = file("several", TWO_SOLUTIONS);
        Path none = file("none", TWO_SOLUTIONS + "given: B2 ship");

        assertThat(Run.of("puzzle", "solve", one)).isEqualTo(new Run(0, one + ": A1 C3\n", ""));
        assertThat(Run.of("puzzle", "solve", several, none))
                .isEqualTo(new Run(1, several + ": several solutions\n" + none + ": no solution\n", ""));
        assertThat(Run.of("puzzle", "count", one, several, none)).isEqualTo(new Run(0, "1\n2\n0\n", ""));
    }

    @Test
    void aBadFileIsNamedWithItsLineAndTheOthersAreStillSolved() throws IOException {
        Path bad = file("bad", TWO_SOLUTIONS.replace("rows: 1 0 1", "rows: 1 1 1"));
        Run run = Run.of("puzzle", "solve", bad, file("one", TWO_SOLUTIONS + "given: A1 water"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains(bad + ": line 2", "add up to 3");
        assertThat(run.out()).endsWith(": C1 A3\n");
    }

    @Test
    void whatIsMadeIsExplainedAtItsGradeAndPrinted() throws IOException {
        Path made = file(
                "made", Run.of("puzzle", "make", "--grade", "HARD", "--seed", 1).out());
        Path page = folder.resolve("page.svg");

        assertThat(Run.of("puzzle", "explain", made).out())
                .startsWith("grade hard\n1. ")
                .contains("Suppose", "then: ");
        assertThat(Run.of("puzzle", "print", made, "--solutions", "--svg", page).status())
                .isZero();
        assertThat(page).content().contains("Puzzle 1", "Solution 1");
        assertThat(Run.of("puzzle", "make", "--grade", "expert").status()).isEqualTo(2);
    }
}
