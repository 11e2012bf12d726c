package io.github.battleship4j.examples.cli;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.examples.cli.io.Device;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code play} does only for a person at a terminal: placing by hand, colour, and fitting the screen. */
class PlayOnAScreenTest {
    private static final Device PLAIN = Samples.screen(80, 24, false);

    @TempDir
    Path folder;

    @Test
    void shipsArePlacedOneByOneAndMistakesCostNothing() {
        Run run = play(PLAIN, "classic", """
                a1 across
                A2-C2
                F1-H1, A3-C3
                J1 down
                undo
                E3-F3 H3-I3 A5-B5 J10
                remove J10
                D5 F5 H5 J5

                resign
                """);
        assertThat(run.err()).containsOnlyOnce("touches").doesNotContain("expected");
        assertThat(ownFleet()).isEqualTo(Samples.CLASSIC_FLEET);
        assertThat(saved().isOver()).isTrue();
    }

    @Test
    void shipsOfOneShapeTakeTheNamesThatAreLeft() {
        Run run = play(PLAIN, "milton-bradley", "A1-C1\nA2-C2\ncarrier A3-E3\nA4 down\nJ1-J2\n\nresign\n");
        assertThat(run.err()).isEmpty();
        assertThat(saved().fleet(FIRST).shipAt(Cell.parse("A7")).orElseThrow().name())
                .contains("battleship");
        assertThat(saved().fleet(FIRST).ships()).extracting(Ship::name).doesNotHaveDuplicates();
    }

    @Test
    void aShapeIsLaidByItsCornerAndAWayThatIsDrawn() {
        Run run = play(PLAIN, "planes", "B2 way 3\nquit\n");
        assertThat(run.out()).contains("way 1", "way 4", "..@..");
        assertThat(saved().fleet(FIRST).ships().get(0).vital()).contains(Cell.parse("D5"));
    }

    @Test
    void placingIsResumedAndRandomKeepsWhatIsThere() {
        play(PLAIN, "mines", "A1-D1\nmine J10\nquit\n");
        assertThat(saved().phase()).isEqualTo(Phase.PLACING);
        play(PLAIN, "mines", "random\nquit\n");
        assertThat(ownFleet()).startsWith("A1-D1 ").endsWith("J10");
        assertThat(saved().phase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void aFirstShotStartsTheGameButAMistakeDoesNot() {
        Path fleet = Samples.write(folder, "fleet", Samples.CLASSIC_FLEET);
        assertThat(play(PLAIN, "classic", "random\nrnadom\nA1-D1\nload " + fleet + "\nE7\n")
                        .err())
                .contains("is complete");
        assertThat(ownFleet()).isEqualTo(Samples.CLASSIC_FLEET);
        assertThat(saved().history().get(0).move().cells()).containsExactly(Cell.parse("E7"));
    }

    @ParameterizedTest
    @CsvSource({
        "10, 10, 80, 24",
        "20, 20, 80, 24",
        "10, 10, 40, 24",
        "128, 128, 80, 24",
        "60, 9, 100, 50",
        "8, 99, 80, 24"
    })
    void everyPictureFitsTheScreen(int width, int height, int columns, int rows) {
        Path rules = Samples.write(folder, "rules", "board: " + width + "x" + height + "\nships: 2 1");
        String corner = Cell.of(width - 1, height - 1).toString();
        Run run = play(Samples.screen(columns, rows, true), rules, "random\n\n" + corner + "\nquit\n");
        String[] pictures = run.out().split("\033\\[H\033\\[J", -1);
        List<String> last =
                Samples.withoutEscapes(pictures[pictures.length - 1]).lines().toList();
        List<String> inSight = last.subList(Math.max(0, last.size() - rows), last.size());
        assertThat(inSight).allMatch(line -> line.length() <= columns);
        assertThat(String.join("\n", inSight))
                .contains("Your fleet", "Enemy", "You: " + corner, height + " ")
                .containsPattern(" " + Letters.LATIN.label(width - 1) + "\n");
    }

    @Test
    void gridsAreStackedWhereTheScreenIsNarrowAndTall() {
        List<String> lines = play(Samples.screen(40, 50, false), "classic", "random\n\nquit\n")
                .lines();
        assertThat(lines).contains("   Your fleet", "   Enemy");
    }

    @Test
    void aPlainScreenGetsNoEscapes() {
        assertThat(play(PLAIN, "classic", "random\n\nA1\nhelp\nquit\n").out())
                .contains("hint")
                .doesNotContain("\033");
    }

    private Run play(Device device, Object rules, String typed) {
        Path save = folder.resolve("game");
        return Run.on(
                device, typed, "play", "--rules", rules, "--bot", "random", "--first", 1, "--seed", 1, "--save", save);
    }

    private Game saved() {
        return Samples.gameIn(folder.resolve("game"));
    }

    private String ownFleet() {
        return Notation.format(saved().fleet(FIRST), saved().rules(), FIRST);
    }
}
