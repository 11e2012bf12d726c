package io.github.battleship4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the terminal shows of added rules, and lets a person do under them. */
class AddedRulesTest {
    private static final String SMALL = "board: 5x4\nships: tug 2, sub 1\nanswers: name-on-sinking\nafter-hit: pass\n";
    private static final String FLEETS = "fleet 1: A1-B1 E4\nfleet 2: A1-B1 E4\n";

    @TempDir
    Path folder;

    private Path saved(String rest) throws IOException {
        return Files.writeString(folder.resolve("game.txt"), SMALL + rest);
    }

    private static Run play(Path game, String typed, String language) {
        return Run.piped(typed, "play", "--save", game, "--bot", "random", "--seed", 1, "--lang", language);
    }

    @Test
    void replayPrintsArmourADyingShotAndTheScore() throws IOException {
        Path game = saved(
                "armour: tug 2\ndying-shot: sub\nmove-limit: 9\nscore: hits\n" + FLEETS + "1: A1\n2: C3\n1: E4\n");

        assertThat(Run.of("replay", game).lines())
                .containsExactly("1 A1 armour", "2 C3 miss", "1 E4 sunk", "2 E4 sunk", "score 2 1", "next 2");
    }

    @Test
    void replayAnswersTotalsAgainWithTheSecretMoves() throws IOException {
        Path game = saved("volley-answer: totals\nabilities: bomb strike 2x1\nshield: 1x1 for 2 stops bomb\n" + FLEETS
                + "1: shield A1\n2: bomb A1\n1: A1\n");

        assertThat(Run.of("replay", game).lines()).containsExactly("1 A1 hit", "next 2");
    }

    @Test
    void armourAndCountersAreToldInBothLanguages() throws IOException {
        String rest = "armour: tug 2\nmove-limit: 9\n" + FLEETS;

        assertThat(play(saved(rest), "A1\n", "en").out())
                .contains("A1 hit (the armour held)", "[=]", "= a deck that is known", "You: 8 moves left.");
        assertThat(play(saved(rest), "A1\n", "ru").out()).contains("броня выдержала", "осталось ходов: 8");
    }

    @Test
    void aDemandedMoveIsAskedForAndTakesItsCellAlone() throws IOException {
        Path game = saved("mines: 1\ngive-deck: yes\n" + FLEETS + "mines 1: A4\nmines 2: A4\n");

        Run run = play(game, "A4\nC3\nB1\n", "en");

        assertThat(run.out()).contains("You must play give-deck CELL", "must show the enemy an unhit deck");
        assertThat(run.err()).contains("name an unhit deck");
        assertThat(Files.readString(game)).contains("1: \"give-deck\" B1");
    }

    @Test
    void aShipMovesAndUndoGoesBackPastADyingShot() throws IOException {
        Path game = saved("move-ship: instead, by 1, announced\ndying-shot: sub\n" + FLEETS);

        Run run = play(game, "move-ship A1 A2\nundo\nE4\nundo\n", "en");

        assertThat(run.out())
                .contains(
                        "Other moves:  move-ship CELL CELL",
                        "move-ship A1 A2: tug, 1 down",
                        "Took back move-ship A1 A2",
                        "it fires as it sinks",
                        "dying-shot at E4: E4 sunk",
                        "Took back E4");
        assertThat(Run.of("replay", game).lines()).containsExactly("next 1");
    }

    @Test
    void theSecondOfARoundHearsItsFirstMoveOnlyAfterwards() throws IOException {
        Path game = saved("turns: rounds\nshield: 1x1 for 1\nfirst: 2\n" + FLEETS + "2: B1\n");

        String[] screens = play(game, "C3\n", "en").out().split("> C3", -1);

        assertThat(screens[0]).doesNotContain("B1", "[x]", " x ");
        assertThat(screens[1]).contains("Random: B1 hit", "You: C3 miss");
    }

    @Test
    void extrasAreChosenWhilePlacingAndKeptInAnUnfinishedFleet() throws IOException {
        Path game = saved("""
                abilities: bomb strike 2x1 x2
                air-defence: row stops bomb
                shop: 9, sub 2, bomb 4, air-defence 3
                fleet 2: A1-B1
                placing 1: none
                """);

        Run first = byHand(game, "buy sub\nbuy bomb, bomb\nbuy bomb\nhide air-defence C2\nE4\n");
        Run second = byHand(game, "drop bomb\nA1-B1\n\n");

        assertThat(first.out()).contains("buy bomb", "hide air-defence CELL", "You have: air-defence C2, bomb, sub.");
        assertThat(first.err()).contains("the purchases cost 10");
        assertThat(second.out())
                .as(second.err())
                .contains(
                        "Hidden, @:    air-defence C2",
                        "Yours afloat: tug (2), sub (1)",
                        "Enemy afloat: tug (2); at most 1 of these: sub (1)")
                .doesNotContain("You can use");
    }

    private static Run byHand(Path game, String typed) {
        return Run.on(Samples.screen(200, 60, false), typed, "play", "--save", game);
    }
}
