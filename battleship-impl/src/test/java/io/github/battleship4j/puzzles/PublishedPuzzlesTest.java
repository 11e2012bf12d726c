package io.github.battleship4j.puzzles;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.battleship4j.Notation;
import io.github.battleship4j.Puzzles;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Puzzle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Puzzles of CSPLib's problem 014, by Moshe Rubin, with their published solutions and counts. */
class PublishedPuzzlesTest {
    @Test
    void haveTheirPublishedSolutionsAndCounts() throws IOException {
        Path folder = Path.of(System.getProperty("shared.dir"), "outside", "solitaire-puzzles");
        assumeTrue(Files.isDirectory(folder), "the outside data is absent");
        List<Path> files;
        try (Stream<Path> listed = Files.list(folder)) {
            files = listed.sorted().toList();
        }
        assertThat(files).isNotEmpty();
        for (Path file : files) {
            String text = Files.readString(file);
            Puzzle puzzle = Puzzles.parse(text);
            Fleet solution = Notation.parseFleet(comment(text, "solution"), puzzle.rules(), Player.FIRST);
            assertThat(Puzzles.solve(puzzle)).as("%s", file).containsExactly(solution);
            assertThat(Puzzles.count(puzzle.withGivens(Map.of())))
                    .as("%s", file)
                    .hasToString(comment(text, "solutions without the givens"));
            if (files.indexOf(file) % 5 == 0) {
                PuzzlePropertyTest.assertExplains(puzzle, solution);
            }
        }
    }

    private static String comment(String text, String name) {
        return text.lines()
                .filter(line -> line.startsWith("# " + name + ": "))
                .findFirst()
                .orElseThrow()
                .substring(name.length() + 4);
    }
}
