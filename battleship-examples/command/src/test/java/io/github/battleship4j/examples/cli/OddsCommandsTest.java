package io.github.battleship4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.examples.cli.screen.HeatMap;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The commands {@code count} and {@code heat}. */
class OddsCommandsTest {
    @TempDir
    Path folder;

    @Test
    void countPrintsDigitsAlone() {
        assertThat(Run.of("count", "--rules", file("rules", "board: 4x4\nships: 3 2\ntouching: free")))
                .isEqualTo(new Run(0, "264\n", ""));
        assertThat(Run.of("count", "--rules", file("rules", "board: 3x2\nships: 3 3")))
                .isEqualTo(new Run(0, "0\n", ""));
    }

    @Test
    void aGameIsSeenAsOnePlayerKnowsIt() {
        Path game = file("game", Samples.SMALL_GAME);
        // With D1 sunk and B2 missed, the two-decker is A1-B1, A1-A2, A2-A3, A3-B3, B3-C3 or C3-D3.
        assertThat(Run.of("count", "--game", game, "--player", 1).out()).isEqualTo("6\n");
        assertThat(Run.of("heat", "--plain", "--game", game, "--player", 1)).isEqualTo(new Run(0, """
                0.333333 0.166667 0.000000 1.000000
                0.333333 0.000000 0.000000 0.000000
                0.333333 0.333333 0.333333 0.166667
                """, ""));
        assertThat(Run.of("count", "--game", game, "--player", 2))
                .isEqualTo(Run.of("count", "--rules", file("rules", "board: 4x3\nships: 2 1")));
    }

    @Test
    void aViewServesItsOwnPlayerAlone() {
        Path view = file(
                "view", Notation.format(Notation.parseGame(Samples.SMALL_GAME).viewFor(Player.FIRST)));
        assertThat(Run.of("count", "--game", view, "--player", 1).out()).isEqualTo("6\n");
        assertThat(Run.of("count", "--game", view, "--player", 2).err()).contains("view of player 1");
    }

    @Test
    void rulesThatDifferFromTheGamesAreRefused() {
        Run run = Run.of("count", "--rules", "large", "--game", file("game", Samples.SMALL_GAME), "--player", 1);
        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains("--rules differs");
    }

    @Test
    void heatDrawsPercentsAndMarks() {
        Object[] args = {"heat", "--game", file("game", Samples.SMALL_GAME), "--player", 1};
        assertThat(Run.of(args).lines())
                .startsWith("     A   B   C   D", " 1  33  17   -   X", " 2  33   o   -   -", " 3  33  33  33  17");
        assertThat(Run.on(Samples.screen(80, 24, true), "", args).out()).contains("\033[");
    }

    @Test
    void aWideBoardIsDrawnInBandsThatFit() {
        Run run = Run.on(Samples.screen(80, 24, false), "", "heat", "--rules", file("rules", "board: 40x2\nships: 1"));
        assertThat(run.lines()).allMatch(line -> line.length() <= 80);
        assertThat(run.out()).contains(" A ", " AN");
    }

    @Test
    void onlyWhatIsCertainShowsAsZeroOrAHundred() {
        assertThat(Stream.of(0, 0.001, 0.256, 0.999, 1).map(chance -> HeatMap.percent(chance.doubleValue())))
                .containsExactly("0", "<1", "26", "99", "100");
    }

    @Test
    void sampledOddsAreSaidToBe() {
        Run run = Run.of("heat", "--plain", "--rules", "large");
        assertThat(run.lines()).hasSize(20).allMatch(line -> line.matches("0\\.\\d{6}( 0\\.\\d{6}){19}"));
        assertThat(run.err()).contains("sampled", "standard error");
    }

    @Test
    void heatWritesAnSvgButNotOverItsInput() {
        Path game = file("game", Samples.SMALL_GAME);
        Path svg = folder.resolve("heat.svg");
        assertThat(Run.of("heat", "--game", game, "--player", 1, "--svg", svg).status())
                .isZero();
        assertThat(svg).content().contains("<svg");
        assertThat(Run.of("heat", "--game", game, "--player", 1, "--svg", game).status())
                .isEqualTo(2);
        assertThat(game).hasContent(Samples.SMALL_GAME);
    }

    private Path file(String name, String text) {
        return Samples.write(folder, name, text);
    }
}
