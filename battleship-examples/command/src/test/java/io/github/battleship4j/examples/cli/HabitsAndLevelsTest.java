package io.github.battleship4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.TextFile;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HabitsAndLevelsTest {
    private static final String RESIGN = "resign\n";

    @TempDir
    Path folder;

    private static int fleetsIn(Path memory) {
        return TextFile.parse(memory, text -> Bots.parseHabits(text, RuleSet.classic(), Player.FIRST))
                .fleetCount();
    }

    @Test
    void theMemoryGainsAFleetOnceForEachGameThatEnds() {
        Path memory = folder.resolve("memory.txt");
        Object[] play = {"play", "--bot", "hunter", "--memory", memory, "--save", folder.resolve("game.txt")};

        assertThat(Run.piped("quit\n", play).err()).contains("remembers 0 fleets", "play --memory");
        assertThat(memory).doesNotExist();
        assertThat(Run.piped(RESIGN, play).err()).contains("now remembers 1 fleet.");
        Run.piped(RESIGN, play);
        assertThat(fleetsIn(memory)).isEqualTo(1);
        assertThat(Run.piped(RESIGN, "play", "--bot", "hunter", "--memory", memory)
                        .err())
                .contains("remembers 1 fleet of yours", "now remembers 2 fleets");
    }

    @Test
    void aMemoryThatCannotBeUsedIsRefusedAndKept() {
        Path notes = Samples.write(folder, "notes.txt", "buy milk\n");
        Path memory = folder.resolve("memory.txt");
        Run.piped(RESIGN, "play", "--bot", "hunter", "--memory", memory);

        assertThat(Run.piped(RESIGN, "play", "--memory", notes).status()).isEqualTo(1);
        assertThat(notes).hasContent("buy milk");
        assertThat(Run.piped(RESIGN, "play", "--rules", "planes", "--memory", memory)
                        .status())
                .isEqualTo(1);
        assertThat(fleetsIn(memory)).isEqualTo(1);
        assertThat(Run.of("play", "--memory", folder.resolve("no/memory.txt")).err())
                .contains("cannot write");
        assertThat(Run.of("play", "--memory", memory, "--save", memory).status())
                .isEqualTo(2);
    }

    @Test
    void aBotThatKnowsAHabitNeedsFewerShots() {
        Path past = Samples.write(folder, "past.txt", (Samples.CLASSIC_FLEET + "\n").repeat(20));

        assertThat(mean(Run.of("simulate", "--bot", "density", "--fleets", past, "--seed", 1, "--knows", past)))
                .isLessThan(mean(Run.of("simulate", "--bot", "density", "--fleets", past, "--seed", 1)) - 4);
    }

    private static double mean(Run run) {
        return Double.parseDouble(run.lines().get(run.lines().size() - 1).replace("mean ", ""));
    }

    @Test
    void anUpperLevelHidesInItsOwnStyle() {
        assertThat(hiddenBy("level-10")).isNotEqualTo(hiddenBy("admiral"));
        assertThat(hiddenBy("level-1")).isEqualTo(hiddenBy("admiral"));
    }

    private List<Fleet> hiddenBy(String bot) {
        return Stream.of(1, 2, 3, 4).map(seed -> hiddenBy(bot, seed)).toList();
    }

    private Fleet hiddenBy(String bot, int seed) {
        Path game = folder.resolve(bot + "." + seed + ".txt");
        Run.of("play", "--bot", bot, "--seed", seed, "--first", 1, "--save", game);
        return Samples.gameIn(game).fleet(Player.SECOND);
    }

    @Test
    void aMatchUsesEachBotsStyleUnlessOneIsGiven() {
        List<Object> match = List.of("match", "--bot", "level-10", "--games", 2, "--seed", 1);

        assertThat(Run.of(match.toArray()).out())
                .isEqualTo(inStyle(match, "mixed"))
                .isNotEqualTo(inStyle(match, "uniform"));
    }

    private static String inStyle(List<Object> match, String style) {
        return Run.of(Stream.concat(match.stream(), Stream.of("--style", style)).toArray())
                .out();
    }

    @Test
    void theChampionLearnsOverASeriesInEveryCommand() {
        Path rules = Samples.write(folder, "small.rules", "board: 6x6\nships: 2");
        Path same = Samples.write(folder, "same.txt", "C3-D3");
        Path memory = folder.resolve("memory.txt");

        assertThat(mean(Run.of(
                        "simulate",
                        "--rules",
                        rules,
                        "--bot",
                        "champion",
                        "--fleets",
                        same,
                        "--games",
                        20,
                        "--seed",
                        1)))
                .isLessThan(4);
        for (int game = 0; game < 3; game++) {
            Run.piped(
                    RESIGN,
                    "play",
                    "--rules",
                    rules,
                    "--bot",
                    "champion",
                    "--fleet",
                    same,
                    "--memory",
                    memory,
                    "--seed",
                    game);
        }
        assertThat(memory).content().contains("games: 3\n", "fleet 3: 2 14 15\n");

        String game = "game 1\nplace\nended 2: resign\nfleet 2: C3-D3\nover 1\n";
        List<String> answers = Run.piped(
                        "rule board: 6x6\nrule ships: 2\n" + game.repeat(8) + "game 1\nplace\nmove\n",
                        "bot",
                        "champion",
                        "--seed",
                        1)
                .lines();
        assertThat(answers).hasSize(10).last().isIn("C3", "D3");
    }
}
