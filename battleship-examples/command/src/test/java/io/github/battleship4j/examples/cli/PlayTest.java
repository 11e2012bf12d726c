package io.github.battleship4j.examples.cli;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.TextReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The moves of {@code play}, with piped input. */
class PlayTest {
    @TempDir
    Path folder;

    private Path save;

    @BeforeEach
    void nameTheSave() {
        save = folder.resolve("game.txt");
    }

    static List<String> presets() {
        return RuleSet.presetNames();
    }

    @ParameterizedTest
    @MethodSource("presets")
    void aCellALinePlaysEveryPresetToItsEnd(String preset) {
        RuleSet rules = RuleSet.preset(preset);
        Run run = Run.piped(Samples.everyCell(rules), "play", "--rules", preset, "--bot", "hunter", "--seed", 3);
        assertThat(run.status()).isZero();
        assertThat(run.err()).isEmpty();
        assertThat(run.out()).doesNotContain("\033").containsPattern("\\((winner [12]|draw)\\)\\.\n$");
    }

    @Test
    void theSaveReplaysToTheSameWinnerAndASeedRepeatsTheGame() {
        String cells = Samples.everyCell(RuleSet.classic());
        Run run = play(cells);
        List<String> replayed = Run.of("replay", save).lines();
        assertThat(run.out()).endsWith("(" + replayed.get(replayed.size() - 1) + ").\n");
        assertThat(Run.piped(cells, "play", "--bot", "hunter", "--first", 1, "--seed", 7))
                .isEqualTo(run);
    }

    @Test
    void withoutASeedEveryGameIsNew() {
        Path other = folder.resolve("other.txt");
        Run.of("play", "--bot", "random", "--save", save);
        Run.of("play", "--bot", "random", "--save", other);
        assertThat(Samples.gameIn(save).fleet(SECOND))
                .isNotEqualTo(Samples.gameIn(other).fleet(SECOND))
                .isNotEqualTo(Samples.gameIn(save).fleet(FIRST));
    }

    @Test
    void aMistypedOrRepeatedCellGetsAMessageAndAnotherPrompt() {
        Run run = play("\uFEFFa1\r\nwhat\033[2J\nA 1\nK1\n\n# a comment\nB-2\n");
        assertThat(run.status()).isZero();
        assertThat(run.err().lines()).hasSize(4).last().asString().contains("saved");
        assertThat(run.out() + run.err()).doesNotContain("\033");
        assertThat(ownMoves()).containsExactly("A1", "B2");
    }

    @Test
    void pipedLinesMayEndInAnyWay() {
        play("A1\rB2\r\nC3\nD4");
        assertThat(ownMoves()).containsExactly("A1", "B2", "C3", "D4");
    }

    @Test
    void aVolleyComesWholeOrInParts() {
        Run run = play("A1 B1 C1 D1 E1\nA2\nA2\nA1\nB2, C2\nundo\nA3 B3\nC3\nD3 E3\n", "--rules", "salvo");
        assertThat(ownMoves()).containsExactly("A1 B1 C1 D1 E1", "A3 B3 C3 D3 E3");
        assertThat(run.out()).contains("Shot 2 of 5> ", "Took back A2 B2 C2.");
        assertThat(run.err()).hasLineCount(3);
    }

    @Test
    void abilitiesAreUsedByNameUntilTheyRunOut() {
        Run run = play("help\nradar E5\nradar E5\nTorpedo a9\n", "--rules", "arsenal");
        assertThat(ownMoves()).containsExactly("radar E5", "torpedo A9");
        assertThat(run.out()).contains("bomb B6", "You: radar at E5: ", "You: torpedo at A9: ");
        assertThat(run.err()).contains("radar");
    }

    @Test
    void undoGoesBackToBeforeTheOwnLastMove() throws IOException {
        play("A1\nB2\n");
        Game expected = Samples.gameIn(save);
        Files.delete(save);
        Run run = play("undo\nA1\nB2\nC3\nD4\nundo\nundo\n");
        assertThat(run.err()).contains("no move to take back");
        assertThat(run.out()).contains("Took back D4.", "Took back C3.");
        assertThat(Samples.gameIn(save)).isEqualTo(expected);
    }

    @Test
    void aHintIsALegalMoveAndIsNotMade() {
        Matcher hint =
                Pattern.compile("Hint: (\\w+)\\.").matcher(play("A1\nhint\n").out());
        assertThat(hint.find()).isTrue();
        assertThat(Samples.gameIn(save).targets()).contains(Cell.parse(hint.group(1)));
        assertThat(ownMoves()).containsExactly("A1");
    }

    @Test
    void theEnemysShipsAreShownAtTheEndAndNoSooner() {
        String[] halves = play("resign\n").out().split("> resign\n", -1);
        assertThat(halves[0].chars().filter(sign -> sign == '#')).hasSize(20);
        assertThat(halves[1].chars().filter(sign -> sign == '#')).hasSize(40);
        assertThat(Samples.gameIn(save).winner()).contains(SECOND);
    }

    @Test
    void aFleetComesFromAFile() {
        play("", "--fleet", Samples.write(folder, "fleet", Samples.CLASSIC_FLEET));
        assertThat(Notation.format(Samples.gameIn(save).fleet(FIRST), RuleSet.classic(), FIRST))
                .isEqualTo(Samples.CLASSIC_FLEET);
    }

    @Test
    void anIllegalFleetStartsNothing() {
        Path fleet = Samples.write(folder, "fleet", "A1-D1 A2");
        Run run = play("", "--fleet", fleet);
        assertThat(run.status()).isOne();
        assertThat(run.err()).contains(fleet.toString(), "touch");
        assertThat(save).doesNotExist();
    }

    @Test
    void inputThatIsNoGameIsRefusedShortly() {
        for (String input : List.of("A".repeat(TextReader.LONGEST_LINE + 1), "\0\1\2", "\n".repeat(60_000))) {
            Run run = play(input);
            assertThat(run.status()).isOne();
            assertThat(run.err()).contains("battleship: ").hasSizeLessThan(400);
        }
    }

    private Run play(String input, Object... options) {
        Stream<Object> usual = Stream.of("play", "--bot", "hunter", "--first", 1, "--seed", 7, "--save", save);
        return Run.piped(input, Stream.concat(usual, Stream.of(options)).toArray());
    }

    private List<String> ownMoves() {
        Game game = Samples.gameIn(save);
        return game.history().stream()
                .map(MoveResult::move)
                .filter(move -> move.player() == FIRST)
                .map(move -> Notation.format(move, game.rules()))
                .toList();
    }
}
