package io.github.battleship4j.notation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.testing.Chance;
import io.github.battleship4j.testing.NaiveGeometry;
import io.github.battleship4j.testing.NaiveReferee;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.testing.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Boards and games that others made, which are kept outside the project, and our own in the same forms. */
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
            assertReplays(read(String.format(Locale.ROOT, "openspiel/game-%02d.txt", number)));
        }
    }

    @Test
    void gamesOfTheNaiveRefereeReplayInThatForm() {
        String rulesText = "board: 10x10\nships: 5 4 3 3 2\ntouching: free\nafter-hit: pass\nmines: 0\n";
        for (int seed = 1; seed <= 12; seed++) {
            Script script = Script.of(Scenario.of(Notation.parseRules(rulesText), seed), seed);
            StringBuilder text = new StringBuilder(
                    rulesText + "first: " + script.scenario().first().number() + "\n");
            for (Player player : Player.values()) {
                text.append("fleet ").append(player.number()).append(":");
                script.scenario()
                        .fleet(player)
                        .ships()
                        .forEach(ship -> text.append(" ").append(ship));
                text.append("\n");
            }
            NaiveReferee referee = NaiveReferee.of(script.scenario());
            for (Move move : script.moves()) {
                String said = referee.play(move).shots().stream()
                        .map(shot -> shot.cell() + " " + shot.outcome().name().toLowerCase(Locale.ROOT))
                        .findFirst()
                        .orElse("resign");
                text.append(move.player().number()).append(": ").append(said).append("\n");
            }
            assertReplays(text.toString());
        }
    }

    @Test
    void aBoardInThatFormIsValidUntilADeckIsMissing() {
        for (int seed = 1; seed <= 30; seed++) {
            Fleet legal = Scenario.of(RuleSet.classic(), seed).firstFleet();
            Set<Cell> decks = legal.ships().stream()
                    .flatMap(ship -> ship.cells().stream())
                    .collect(Collectors.toCollection(HashSet::new));
            assertThat(isValid(drawn(decks))).isTrue();
            decks.remove(new Chance(seed).oneOf(legal.ships()).cells().get(0));
            assertThat(isValid(drawn(decks))).isFalse();
        }
    }

    private static String drawn(Set<Cell> decks) {
        return NaiveGeometry.board(RuleSet.classic()).stream()
                .map(cell -> (cell.column() == 0 ? "\n" : "") + (decks.contains(cell) ? "#" : "."))
                .collect(Collectors.joining("", "id: a-board-7", ""));
    }

    private static void assertReplays(String text) {
        Game game = Notation.parseGame(text);

        assertThat(game.isOver()).isTrue();
        assertThat(game.history())
                .map(result -> Notation.format(result, game.rules()))
                .isEqualTo(text.lines().filter(line -> line.matches("[12]: .*")).toList());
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
