package io.github.battleship4j.examples.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.battleship4j.api.Phase;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.play.SaveFile;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Saving and resuming in {@code play}. */
class PlaySaveTest {
    @TempDir
    Path folder;

    @Test
    void aResumedGameKeepsItsBotAndGoesOnAsAnUnbrokenOne() {
        Path whole = folder.resolve("whole");
        Path broken = folder.resolve("broken");
        Run.piped("A1\nB2\nC3\nD4\n", "play", "--bot", "random", "--seed", 1, "--save", whole);
        Run.piped("A1\nB2\nquit\nJ1\n", "play", "--bot", "random", "--seed", 1, "--save", broken);
        Run resumed = Run.piped("C3\nD4\n", "play", "--save", broken);
        assertThat(resumed.err()).contains("against random");
        assertThat(broken).hasSameTextualContentAs(whole);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("whole", "broken");
    }

    @Test
    void aGameWrittenByHandIsResumedAndKeepsItsOpeningComments() {
        Path save = Samples.write(folder, "game", "# The final\n" + Samples.SMALL_GAME);
        Run run = Run.piped("A3\nB3\n", "play", "--save", save, "--seed", 1, "--bot", "random");
        assertThat(run.status()).isZero();
        assertThat(Samples.gameIn(save).isOver()).isTrue();
        assertThat(save).content().startsWith("# The final\n# bot: random\n");
    }

    @Test
    void aFinishedGameIsShownAndLeftAlone() {
        String text = Samples.SMALL_GAME + "2: resign\n";
        Path save = Samples.write(folder, "game", text);
        Run run = Run.piped("A1\n", "play", "--save", save);
        assertThat(run.status()).isZero();
        assertThat(run.out()).contains("You win");
        assertThat(save).hasContent(text);
    }

    @Test
    void aFileThatCannotBeReadIsNeverOverwritten() {
        for (String text : List.of("Dear diary", Samples.SMALL_GAME + "2: A1 miss\n", "format: 2\n", "\0\1")) {
            Path save = Samples.write(folder, "game", text);
            assertThat(Run.piped("A1\n", "play", "--save", save).status())
                    .as(text)
                    .isOne();
            assertThat(save).hasContent(text);
        }
        assertThat(Run.of("play", "--save", folder).err()).contains("folder");
    }

    @Test
    void anEmptyFileIsAPlaceForANewGame() {
        Path save = Samples.write(folder, "game", "");
        Run.of("play", "--bot", "random", "--save", save);
        assertThat(Samples.gameIn(save).phase()).isEqualTo(Phase.PLAYING);
    }

    @Test
    void aPlaceThatCannotBeWrittenIsToldBeforeTheGame() {
        Run run = Run.piped("A1\n", "play", "--save", folder.resolve("absent/game"));
        assertThat(run.status()).isOne();
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("cannot write it");
    }

    @Test
    void optionsThatContradictTheSavedGameAreRefused() {
        Path save = Samples.write(folder, "game", Samples.SMALL_GAME);
        Path fleet = Samples.write(folder, "fleet", "A3-B3 D1");
        for (List<?> option :
                List.of(List.of("--rules", "classic"), List.of("--fleet", fleet), List.of("--first", 2))) {
            Run run = Run.of("play", "--save", save, option.get(0), option.get(1));
            assertThat(run.status()).isEqualTo(2);
            assertThat(run.err()).contains(option.get(0) + " differs");
            assertThat(save).hasContent(Samples.SMALL_GAME);
        }
    }

    @Test
    void theSameCommandLineResumesAndAnotherBotOrSeedIsTold() {
        Path save = folder.resolve("game");
        Path fleet = Samples.write(folder, "fleet", "A1-E1 A2-D2 A3-C3 A4-C4 A5-B5");
        Object[] line = {"play", "--rules", "salvo", "--fleet", fleet, "--bot", "random", "--seed", 1, "--save", save};
        Run.of(line);
        assertThat(Run.of(line).err()).startsWith("Resuming").doesNotContain("--bot", "--seed");
        assertThat(Run.of("play", "--save", save, "--bot", "hunter", "--seed", 2)
                        .err())
                .contains("--bot replaces random", "--seed changes");
    }

    @Test
    void saveKeepsAGameInProgressButOverwritesNothing() {
        Path letter = Samples.write(folder, "letter", "Dear diary");
        Path save = folder.resolve("my game");
        Run run =
                Run.piped("save " + letter + "\nsave " + save + "\nresign\n", "play", "--bot", "random", "--first", 1);
        assertThat(run.err()).contains("is there already");
        assertThat(letter).hasContent("Dear diary");
        assertThat(Samples.gameIn(save).isOver()).isTrue();
    }

    @Test
    void aWriteThatFailsIsToldAndTriedAgain() throws IOException {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err);
        Path save = folder.resolve("unplugged/game");
        SaveFile file = new SaveFile(terminal, "play", save);
        file.write(() -> "one");
        file.tellNews();
        assertThat(err.toString(StandardCharsets.UTF_8)).startsWith("Not saved!");
        assertThatThrownBy(() -> file.close(true)).hasMessageContaining("not saved");

        Files.createDirectory(save.getParent());
        file.write(() -> "two");
        file.close(true);
        assertThat(save).hasContent("two");
    }

    @Test
    void aSaveReplacesTheFileThroughALinkAndIsItsOwnersAlone() throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        Path file = Samples.write(folder, "game", Samples.SMALL_GAME);
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r--r--"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        Path memory = Files.createSymbolicLink(folder.resolve("memory"), Path.of("habits"));
        try (InputStream opened = Files.newInputStream(file)) {
            Run.piped("resign\n", "play", "--save", link, "--memory", memory);

            assertThat(opened).hasContent(Samples.SMALL_GAME);
        }
        assertThat(Samples.gameIn(file).isOver()).isTrue();
        for (Path written : List.of(link, memory)) {
            assertThat(written).isSymbolicLink();
            assertThat(Files.getPosixFilePermissions(written)).isEqualTo(PosixFilePermissions.fromString("rw-------"));
        }
    }

    @Test
    void aFileThatChangedDuringPlayStaysAndTheGameGoesBesideIt() throws IOException {
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(InputStream.nullInputStream(), OutputStream.nullOutputStream(), err);
        Path save = folder.resolve("game.txt");
        Path other = Samples.write(folder, "game-2.txt", "another game");
        SaveFile file = new SaveFile(terminal, "play", save);

        file.write(() -> "one");
        Files.writeString(save, "One");
        file.write(() -> "two");
        file.write(() -> "three");
        file.close(false);

        assertThat(save).hasContent("One");
        assertThat(other).hasContent("another game");
        assertThat(folder.resolve("game-3.txt")).hasContent("three");
        assertThat(err.toString(StandardCharsets.UTF_8))
                .contains("left as it is", "--save " + folder.resolve("game-3.txt"));
    }

    @Test
    void notesThatASaveWouldLoseKeepTheirFile() throws IOException {
        String game = Samples.SMALL_GAME;
        for (String text :
                List.of(game + "# a good shot\n", game.strip() + " # lucky\n", "title: The final\n" + game)) {
            Path save = Samples.write(folder, "game", text);

            assertThat(Run.piped("resign\n", "play", "--save", save).err()).contains("Saved in " + save + "-2");
            assertThat(save).hasContent(text);
            assertThat(Samples.gameIn(folder.resolve("game-2")).isOver()).isTrue();
            Files.delete(folder.resolve("game-2"));
        }
    }

    @Test
    void aShapeIsNoNoteSoItsGameIsSavedInPlace() {
        Path save = Samples.write(
                folder,
                "game",
                "format: 1\nboard: 4x4\nships: boot ##/#., 1\nfirst: 1\nfleet 1: A1+B1+A2 D4\nfleet 2: A1+B1+A2 D4\n");

        Run.piped("resign\n", "play", "--save", save);

        assertThat(Samples.gameIn(save).isOver()).isTrue();
    }
}
