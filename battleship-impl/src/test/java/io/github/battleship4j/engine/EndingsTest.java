package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.testing.Refusals;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Why a game ends, and that the reason is kept. */
class EndingsTest {
    private static final String FLEETS = "board: 3x1\nships: 1\nfleet 1: A1\nfleet 2: C1\n";
    private static final Game START = Notation.parseGame(FLEETS);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            1: C1                                              | FLEET_SUNK | FIRST
            turns: rounds / after-hit: pass / 1: C1 / 2: A1    | FLEET_SUNK |
            2: resign                                          | RESIGNED   | FIRST
            1: Сдаюсь                                          | RESIGNED   | SECOND
            1: A1 / 1: forfeit                                 | FORFEITED  | SECOND
            ammunition: 1 / 1: A1 / 2: B1                      | ON_POINTS  |
            """)
    void aFinishedGameSaysWhyAndSoDoesItsText(String moves, Ending ending, Player winner) {
        Game game = Notation.parseGame(FLEETS + moves.replace(" / ", "\n"));

        assertThat(game.winner()).isEqualTo(Optional.ofNullable(winner));
        assertThat(List.of(game, game.viewFor(SECOND), game.spectatorView(), Notation.parseGame(Notation.format(game))))
                .allSatisfy(state -> assertThat(state.ending()).contains(ending));
        assertThat(game.undo().ending()).isEmpty();
    }

    @Test
    void aPlayerWhoNeverPlacesCanForfeit() {
        Game waiting = Battleship.newGame(START.rules(), FIRST).place(FIRST, START.fleet(FIRST));
        Game game = waiting.forfeit(SECOND);

        assertThat(game.winner()).contains(FIRST);
        assertThat(game.undo()).isEqualTo(waiting);
        assertThat(Notation.parseGame(Notation.format(game))).isEqualTo(game);
        assertThat(Refusals.kindsOf(() -> game.place(SECOND, START.fleet(SECOND))))
                .containsExactly(Violation.Kind.WRONG_PHASE);
        assertThat(Refusals.kindsOf(() -> game.forfeit(FIRST))).containsExactly(Violation.Kind.WRONG_PHASE);
        for (Player player : Player.values()) {
            assertThat(Analysis.review(game.viewFor(player)).moves()).isEmpty();
            assertThat(Analysis.sampleGame(game.viewFor(player), 1)).isEqualTo(game);
        }
    }

    @Test
    void aForfeitIsWrittenAsAMove() {
        assertThat(Notation.format(START.forfeit(FIRST))).endsWith("\n1: forfeit\nend.\n");
    }

    @Test
    void aSheetTakesEitherPlayersForfeit() {
        Sheet sheet = Battleship.newSheet(START.rules(), FIRST, START.fleet(FIRST), FIRST);

        assertThat(sheet.play(Move.forfeit(FIRST)).view().winner()).contains(SECOND);
        assertThat(sheet.play(Move.forfeit(SECOND)).view().winner()).contains(FIRST);
    }
}
