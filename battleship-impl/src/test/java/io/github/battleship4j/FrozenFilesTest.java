package io.github.battleship4j;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.ObjectMapper;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Habits;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Violation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stored files of every kind. They are a promise: if a test here fails, change the library, not the files. */
class FrozenFilesTest {
    private static final Path FROZEN =
            Path.of(System.getProperty("project.root"), "battleship-impl/src/test/resources");

    @Test
    void aGameThatWasForfeitedWhilePlacing() throws IOException {
        Game game = Battleship.newGame(RuleSet.classic(), SECOND)
                .place(FIRST, Ship.between(Cell.parse("A1"), Cell.parse("D1")));

        assertThat(Notation.parseGame(read("format-2/forfeited.game"))).isEqualTo(game.forfeit(SECOND));
        assertThat(Notation.parseSpectatorView(read("format-2/forfeited.view")))
                .isEqualTo(game.forfeit(SECOND).spectatorView());
    }

    @ParameterizedTest
    @CsvSource({"torus, J1+A1+B1 D4-C4 E6", "hex, A1-C1 D4-E4 A6"})
    void aGameOnAnotherBoardWithHeadingsATagAndAReason(String board, String fleet) throws IOException {
        RuleSet rules = Notation.parseRules("board: 10x6 " + board + "\nships: 3 2 1");
        Game game = Notation.parseGame(read("format-3/" + board + ".game"));

        assertThat(game.rules()).isEqualTo(rules);
        assertThat(game.fleet(FIRST)).isEqualTo(Notation.parseFleet(fleet, rules, FIRST));
        assertThat(game.tags()).isEqualTo(Map.of("player 1", "Ада \"#1\""));
        assertThat(game.history())
                .hasSize(25)
                .last()
                .extracting(MoveResult::move)
                .isEqualTo(Move.forfeit(SECOND, "out of time"));
        assertThat(Notation.format(game)).isEqualTo(read("format-3/" + board + ".game"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"torus", "hex", "added-rules"})
    void aViewOfFormatThreeAsPlainData(String name) throws IOException {
        assertThat(PlainData.toPlayerView(json("plain-data-1/" + name + ".json")))
                .isEqualTo(
                        Notation.parseGame(read("format-3/" + name + ".game")).viewFor(FIRST));
    }

    @Test
    void aSpectatorsView() throws IOException {
        assertThat(Notation.parseSpectatorView(read("format-2/spectator.view")))
                .isEqualTo(
                        Notation.parseGame(read("format-2/cell-by-cell.game")).spectatorView());
    }

    @Test
    void aPuzzleAsTextAndAsPlainData() throws IOException {
        Puzzle puzzle = Puzzles.parse(read("format-2/every-key.puzzle"));

        assertThat(puzzle.rules())
                .isEqualTo(
                        Notation.parseRules(
                                "board: 6x5\nletters: cyrillic\nlettered: rows\nislands: Д6\nships: 3, L #./## mirrored, 1\ntouching: corners\nships-lie: diagonal\nedge: end-on"));
        assertThat(puzzle.rows()).map(tally -> tally.orElse(-1)).containsExactly(1, -1, 2, 1, -1);
        assertThat(puzzle.givens()).isEqualTo(Map.of(Cell.of(0, 0), Puzzle.Part.WATER, Cell.of(1, 0), Puzzle.Part.TOP));
        assertThat(PlainData.toPuzzle(json("plain-data-1/puzzle.json"))).isEqualTo(puzzle);
    }

    @Test
    void aViolationAsPlainData() throws IOException {
        Violation touching = PlainData.toViolation(json("plain-data-1/violation.json"), RuleSet.classic());
        Violation now = Battleship.placement(RuleSet.classic(), FIRST)
                .checkSoFar(Notation.parseFleet("A1-B1 C2", RuleSet.classic(), FIRST))
                .get(0);

        assertThat(List.of(
                        touching.kind(),
                        touching.cells(),
                        touching.translatable().key(),
                        touching.translatable().arguments().keySet()))
                .isEqualTo(List.of(
                        now.kind(),
                        now.cells(),
                        now.translatable().key(),
                        now.translatable().arguments().keySet()));
    }

    @Test
    void theHabitsOfOneGame() throws IOException {
        Game game = Notation.parseGame("board: 3x2\nships: 2\nfleet 1: A1-B1\nfleet 2: C1-C2\n1: A2\n2: B1\n2: A1");

        assertThat(Bots.parseHabits(read("habits-2/small.txt"), game.rules(), SECOND))
                .isEqualTo(Bots.habits(game.rules(), SECOND).plus(game.viewFor(FIRST)));
    }

    @Test
    void theHabitsOfThreeFleets() throws IOException {
        Habits habits = Bots.habits(RuleSet.classic(), SECOND);
        for (int seed = 1; seed <= 3; seed++) {
            habits = habits.plus(Battleship.randomFleet(RuleSet.classic(), SECOND, seed));
        }

        assertThat(Bots.parseHabits(read("habits-1/classic.txt"), RuleSet.classic(), SECOND))
                .isEqualTo(habits);
    }

    private static String read(String name) throws IOException {
        return Files.readString(FROZEN.resolve(name));
    }

    private static Object json(String name) throws IOException {
        return new ObjectMapper().readValue(read(name), Object.class);
    }
}
