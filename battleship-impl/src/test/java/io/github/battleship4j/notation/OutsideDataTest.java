package io.github.battleship4j.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Boards and games that others made, which are kept outside the project. */
class OutsideDataTest {
    @Test
    void everySolitaireBoardIsAValidFleet() throws IOException {
        assertThat(blocks("solitaire-boards.txt")).hasSize(303).allMatch(OutsideDataTest::isValid);
    }

    @Test
    void everyValidatorFieldGetsItsAuthorsVerdict() throws IOException {
        assertThat(blocks("validator-fields.txt")).hasSize(9).allSatisfy(block -> {
            boolean valid = block.lines().findFirst().orElseThrow().endsWith(" valid");
            assertThat(isValid(block)).as(block).isEqualTo(valid);
        });
    }

    @Test
    void everyOpenSpielGameReplaysWithItsAnswers() throws IOException {
        for (int number = 1; number <= 12; number++) {
            String text = read(String.format(Locale.ROOT, "openspiel/game-%02d.txt", number));
            Game game = Notation.parseGame(text);

            assertThat(game.isOver()).isTrue();
            assertThat(game.history())
                    .map(result -> Notation.format(result, game.rules()))
                    .isEqualTo(text.lines()
                            .filter(line -> line.matches("[12]: .*"))
                            .toList());
        }
    }

    private static boolean isValid(String block) {
        Fleet fleet = Notation.parseFleet(block, RuleSet.classic(), Player.FIRST);
        return Battleship.placement(RuleSet.classic(), Player.FIRST)
                .check(fleet)
                .isEmpty();
    }

    private static List<String> blocks(String file) throws IOException {
        return List.of(read(file).strip().split("\n\n"));
    }

    private static String read(String file) throws IOException {
        Path path = Path.of(System.getProperty("shared.dir", "absent"), "outside", file);
        assumeTrue(Files.exists(path), () -> path + " is absent");
        return Files.readString(path);
    }
}
