package io.github.battleship4j.examples.cli;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.battleship4j.PlainData;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ViewCommandTest {
    @TempDir
    Path folder;

    @Test
    void aPlayersJsonNamesTheOwnCellsAndNoHiddenOne() throws IOException {
        Path game = Samples.write(folder, "game.txt", Samples.SMALL_GAME);
        String json = Run.of("view", game, "--player", 1, "--json").out();

        assertThat(json).contains("\"A1\"", "\"D3\"").doesNotContain("A3", "B3");
        assertThat(PlainData.toView(new ObjectMapper().readValue(json, Object.class)))
                .isEqualTo(Samples.gameIn(game).viewFor(FIRST));
    }

    @Test
    void aSpectatorGetsTheSameFromAGameAndFromAnyOfItsViews() {
        Path game = Samples.write(folder, "game.txt", Samples.SMALL_GAME);
        String watched = Run.of("view", game, "--player", "none").out();

        assertThat(watched).doesNotContain("fleet").endsWith("view: none\n1: D1 sunk\n1: B2 miss\nend.\n");
        for (String player : List.of("1", "2", "none")) {
            Path view = Samples.write(
                    folder, "view.txt", Run.of("view", game, "--player", player).out());
            assertThat(Run.of("view", view, "--player", "none").out()).isEqualTo(watched);
        }
    }

    @Test
    void aGameThatWasForfeitedWhilePlacingReplaysAndIsViewed() {
        Path game =
                Samples.write(folder, "game.txt", "base: paper-salvo\nplacing 1: A1-E1\nplacing 2: none\n2: forfeit");

        assertThat(Run.of("replay", game).out()).isEqualTo("winner 1\n");
        assertThat(Run.of("view", game, "--player", 1, "--json").out()).contains("\"ending\":\"forfeited\"");
    }

    @Test
    void aViewCannotBeAskedForMoreThanItHolds() {
        Path game = Samples.write(folder, "game.txt", Samples.SMALL_GAME);
        Path view = Samples.write(
                folder, "view.txt", Run.of("view", game, "--player", "none").out());

        assertThat(Run.of("view", view, "--player", 1).err()).contains("this is a spectator's view");
        assertThat(Run.of("view", game, "--player", 3).status()).isEqualTo(2);
    }
}
