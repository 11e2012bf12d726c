package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Paper.SMALL;
import static io.github.battleship4j.testing.Paper.after;
import static io.github.battleship4j.testing.Paper.afterUsing;
import static io.github.battleship4j.testing.Paper.game;
import static io.github.battleship4j.testing.Refusals.kindsOf;
import static io.github.battleship4j.testing.Refusals.reasonsOf;
import static io.github.battleship4j.testing.Typed.cell;
import static io.github.battleship4j.testing.Typed.cells;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.Violation.Kind;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Each kind of illegal move has its own typed reason, with its cells and a message that says what would be right. */
class IllegalMoveTest {
    private static final RuleSet RULES = SMALL.withIslands(cell("E1"))
            .withAbilities(Ability.strike("dart", Area.box(1, 1)), Ability.scan("radar", Area.row()));
    private static final Game GAME = game(RULES);

    private static void assertRefused(Game game, Move move, Kind kind, String cells, String message) {
        assertThat(game.check(move))
                .extracting(Violation::kind, Violation::cells, Violation::message)
                .containsExactly(tuple(kind, cells(cells), message));
        assertThat(reasonsOf(() -> game.play(move))).isEqualTo(game.check(move));
        if (move.kind() == Move.Kind.FIRE && move.cells().size() == 1) {
            assertThat(reasonsOf(() -> game.fire(move.player(), move.cells().get(0))))
                    .isEqualTo(game.check(move));
        }
    }

    private static Move fire(String cells) {
        return Move.fire(FIRST, cells(cells));
    }

    @Test
    void wrongPhase() {
        for (Move move : List.of(fire("A1"), Move.resign(SECOND))) {
            assertRefused(
                    Battleship.newGame(RULES, FIRST),
                    move,
                    Kind.WRONG_PHASE,
                    "",
                    "play has not begun; both fleets must be placed first");
            assertRefused(GAME.resign(FIRST), move, Kind.WRONG_PHASE, "", "the game is over; player 2 has won");
        }
        assertThatThrownBy(() -> GAME.clearFleet(FIRST))
                .hasMessage("play has begun, so the fleets can no longer change");
    }

    @Test
    void outOfTurn() {
        assertRefused(
                after(GAME, "D1"), fire("A1"), Kind.OUT_OF_TURN, "", "it is the turn of player 2, not of player 1");
    }

    @Test
    void offTheBoard() {
        assertRefused(GAME, fire("G1"), Kind.OFF_BOARD, "G1", "G1 is off the board, which ends at F4");
        assertRefused(GAME, fire("D6"), Kind.OFF_BOARD, "D6", "D6 is off the board, which ends at F4");
        assertRefused(
                GAME,
                Move.use(FIRST, "radar", cell("G1")),
                Kind.OFF_BOARD,
                "G1",
                "G1 is off the board, which ends at F4");
        assertThat(kindsOf(() -> GAME.viewFor(FIRST).mark(SECOND, cell("G1")))).containsExactly(Kind.OFF_BOARD);
    }

    @Test
    void onAnIsland() {
        assertRefused(GAME, fire("E1"), Kind.ON_ISLAND, "E1", "E1 is an island; shoot at the water");
    }

    @Test
    void alreadyShot() {
        assertRefused(
                after(GAME, "A1"),
                fire("A1"),
                Kind.ALREADY_SHOT,
                "A1",
                "A1 has been shot already; choose another cell");
    }

    @Test
    void aWrongVolley() {
        Game volleys = game(RULES.withAfterHit(AfterHit.PASS).withShotsPerTurn(2));
        assertRefused(GAME, fire("A1 B1"), Kind.WRONG_SHOT_COUNT, "", "this turn has 1 shot, not 2");
        assertRefused(volleys, fire(""), Kind.WRONG_SHOT_COUNT, "", "this turn has 2 shots, not 0");
        assertRefused(
                volleys,
                fire("A1 A1"),
                Kind.REPEATED_IN_VOLLEY,
                "A1",
                "A1 is in the volley twice; call different cells");
    }

    @Test
    void anUnknownAbility() {
        Move bomb = Move.use(FIRST, "bomb", cell("A1"));
        assertRefused(
                GAME, bomb, Kind.UNKNOWN_ABILITY, "", "there is no ability called bomb; player 1 has dart, radar");
        assertRefused(
                game(SMALL), bomb, Kind.UNKNOWN_ABILITY, "", "there is no ability called bomb; player 1 has none");
        assertThat(GAME.check(bomb).get(0).name()).contains("bomb");
    }

    @Test
    void noCharges() {
        Game used = afterUsing(GAME, "dart", "A1");
        Move again = Move.use(FIRST, "DART", cell("B1"));
        assertRefused(used, again, Kind.NO_CHARGES, "", "the dart is used up; make another move");
        assertThat(used.check(again).get(0).name()).contains("dart");
    }

    @Test
    void nothingToStrike() {
        assertRefused(
                after(GAME, "A1"),
                Move.use(FIRST, "dart", cell("A1")),
                Kind.NOTHING_TO_STRIKE,
                "A1",
                "A1 leaves the dart no cell to shoot; aim it elsewhere");
    }

    @Test
    void nothingToUndo() {
        assertThatThrownBy(GAME::undo).hasMessage("there is nothing to undo, as no move has been made");
    }

    @Test
    void everyReasonComesAtOnce() {
        assertThat(kindsOf(after(GAME, "A1").check(fire("A1 E1 G9 A1"))))
                .containsExactly(
                        Kind.WRONG_SHOT_COUNT,
                        Kind.ALREADY_SHOT,
                        Kind.ON_ISLAND,
                        Kind.OFF_BOARD,
                        Kind.REPEATED_IN_VOLLEY);
    }

    @Test
    void messagesUseTheAgreedLetters() {
        assertRefused(
                game(RULES.withLetters(Letters.CYRILLIC)),
                fire("G1"),
                Kind.OFF_BOARD,
                "G1",
                "Ж1 is off the board, which ends at Е4");
    }
}
