package io.github.battleship4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReviewCommandTest {
    @TempDir
    Path folder;

    @Test
    void printsALineAMoveThenLuckAndSkill() {
        Path game = Samples.write(folder, "game.txt", """
                board: 5x1
                ships: 2
                first: 1
                fleet 1: A1-B1
                fleet 2: A1-B1
                1: A1 hit
                1: E1 miss
                2: D1 miss
                1: B1 sunk
                """);

        assertThat(Run.of("review", game, "--player", 1).out()).isEqualTo("""
                move  chance    best  best at  verdict        played
                   1    0.25    0.50  B1       fine           A1 hit
                   2    0.00    1.00  B1       certain water  E1 miss
                   4    1.00    1.00  -        fine           B1 sunk (2 decks)

                certain water 1
                sure hit left 0
                fine 2
                luck +0.75 (hits 2.00, chances taken 1.25)
                skill 50.0% (chances taken 1.25, best on offer 2.50)
                """);
    }

    @Test
    void needsAPlayerAndSaysIfThatOneHasNotMoved() {
        Path game = Samples.write(folder, "game.txt", Samples.SMALL_GAME);

        assertThat(Run.of("review", game).status()).isEqualTo(2);
        assertThat(Run.of("review", game, "--player", 2).lines())
                .containsExactly("Player 2 has made no move to review.");
    }

    @Test
    void heatAndAssistShowVitalDecksOnRequest() {
        Path rules = Samples.write(folder, "dart.rules", "board: 3x1\nships: dart @##\n");
        Path picture = folder.resolve("heat.svg");

        assertThat(Run.of("heat", "--rules", rules, "--plain").lines()).containsExactly("1.000000 1.000000 1.000000");
        assertThat(Run.of("heat", "--rules", rules, "--plain", "--vital", "--svg", picture)
                        .lines())
                .containsExactly("0.500000 0.000000 0.500000");
        assertThat(picture).content().contains("Chance of a vital deck");
        assertThat(Run.of("assist", "--rules", rules, "--vital").out()).containsAnyOf("[50]  0  50", "50   0 [50]");
        assertThat(Run.of("assist", "--rules", "planes", "--vital").out()).contains("Chance of a vital deck");
        assertThat(Run.of("heat", "--vital").err()).contains("no ship of this fleet has a vital deck");
    }

    @Test
    void aScreenShowsHowFarTheReviewHasGot(@TempDir Path place) {
        Path game = Samples.write(place, "game", Samples.SMALL_GAME);

        assertThat(Run.on(Samples.screen(80, 24, false), "", "review", game, "--player", 1)
                        .err())
                .contains("] 0% of", "] 100% of");
    }
}
