package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Paper.DECKS;
import static io.github.battleship4j.testing.Paper.FLEET;
import static io.github.battleship4j.testing.Paper.SMALL;
import static io.github.battleship4j.testing.Paper.after;
import static io.github.battleship4j.testing.Paper.afterUsing;
import static io.github.battleship4j.testing.Paper.game;
import static io.github.battleship4j.testing.Paper.lastShot;
import static io.github.battleship4j.testing.Paper.lastShots;
import static io.github.battleship4j.testing.Paper.solo;
import static io.github.battleship4j.testing.Typed.cell;
import static io.github.battleship4j.testing.Typed.fleet;
import static io.github.battleship4j.testing.Typed.ship;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNullPointerException;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.Touching;
import java.util.ArrayList;
import java.util.List;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;

class GameValueTest {
    private static final Game GAME = game(SMALL);
    private static final Fleet OTHER_FLEET = fleet("A1-A3 C1-C2 E1");

    @Test
    void gamesDifferByRulesFirstPlayerFleetsOrMoves() {
        Game empty = Battleship.newGame(SMALL, FIRST);
        List<Game> games = List.of(
                GAME,
                game(SMALL.withTouching(Touching.CORNERS)),
                Battleship.newGame(SMALL, SECOND).place(FIRST, fleet(FLEET)).place(SECOND, fleet(FLEET)),
                empty.place(FIRST, OTHER_FLEET).place(SECOND, fleet(FLEET)),
                empty.place(FIRST, fleet(FLEET)).place(SECOND, OTHER_FLEET),
                empty.place(SECOND, fleet(FLEET)),
                solo(SMALL, FLEET),
                after(GAME, "A1 F2"),
                after(GAME, "F2 A1"),
                after(GAME, "B1 F2"),
                GAME.resign(FIRST),
                GAME.resign(SECOND));
        for (Game game : games) {
            assertThat(games).filteredOn(game::equals).hasSize(1);
        }
    }

    @Test
    void viewsDifferByPlayerAndByTheFleetsThatTheyHold() {
        Game other = Battleship.newGame(SMALL, FIRST).place(FIRST, fleet(FLEET)).place(SECOND, OTHER_FLEET);
        assertThat(GAME.viewFor(FIRST))
                .isEqualTo(other.viewFor(FIRST))
                .isNotEqualTo(GAME.viewFor(SECOND))
                .isNotEqualTo(GAME);
        assertThat(GAME.viewFor(SECOND)).isNotEqualTo(other.viewFor(SECOND));
        assertThat(GAME.resign(FIRST).viewFor(FIRST))
                .isNotEqualTo(other.resign(FIRST).viewFor(FIRST));
        assertThat(other.viewFor(SECOND).fleet()).isEqualTo(OTHER_FLEET);
    }

    @Test
    void positionsOfASearchSpreadOverAHashTable() {
        Sheet sheet = Battleship.newSoloSheet(SMALL, FIRST);
        List<List<Object>> positions = new ArrayList<>();
        for (Cell one : GAME.targets()) {
            Game game = GAME.fire(FIRST, one);
            for (Cell other : game.targets()) {
                Game next = game.fire(game.turn(), other);
                Sheet recorded = sheet.record(one, Outcome.MISS);
                positions.add(List.of(
                        next,
                        next.viewFor(FIRST),
                        other.equals(one) ? recorded : recorded.record(other, Outcome.MISS)));
            }
        }
        for (int kind : List.of(0, 1, 2)) {
            assertThat(positions.stream()
                            .map(position -> position.get(kind).hashCode())
                            .distinct())
                    .hasSizeGreaterThan(positions.size() * 9 / 10);
        }
    }

    @Test
    void aGamePrintsItsStateAndNoFleet() {
        assertThat(Battleship.newGame(SMALL, FIRST).place(FIRST, fleet(FLEET)))
                .hasToString("Game[6x4, 0 moves, placing]");
        assertThat(after(GAME, "D1")).hasToString("Game[6x4, 1 move, player 2 to move]");
        assertThat(after(GAME, DECKS)).hasToString("Game[6x4, 6 moves, player 1 has won]");
        assertThat(GAME.viewFor(SECOND)).hasToString("PlayerView[of player 2, 6x4, 0 moves, player 1 to move]");
    }

    @Test
    void everyListIsUnmodifiable() {
        RuleSet rules = SMALL.withAbilities(Ability.scan("radar", Area.row()).withCharges(2));
        Game game = after(afterUsing(game(rules), "radar", "A1"), "B4");
        PlayerView view = game.viewFor(FIRST);
        assertThat(List.<List<?>>of(
                        game.history(),
                        game.targets(),
                        game.abilitiesLeft(FIRST),
                        game.check(Move.fire(FIRST)),
                        lastShots(game),
                        lastShot(game).settled(),
                        lastShot(game).shipCells(),
                        game.fleet(FIRST).ships(),
                        view.history(),
                        view.shipsAfloat(FIRST),
                        view.shipsAfloat(SECOND)))
                .allSatisfy(list -> assertThat(list).isNotEmpty().isUnmodifiable());
    }

    @Test
    void nullIsNeverTakenForAPlayerOrAnythingElse() {
        Game placing = Battleship.newGame(SMALL, FIRST);
        PlayerView view = GAME.viewFor(FIRST);
        Sheet sheet = Battleship.newSoloSheet(SMALL, FIRST);
        Cell cell = cell("A1");
        assertThat(List.<ThrowingCallable>of(
                        () -> Battleship.newGame(null, FIRST),
                        () -> Battleship.newGame(SMALL, null),
                        () -> Battleship.newSoloGame(SMALL, null, OTHER_FLEET),
                        () -> Battleship.newSheet(SMALL, FIRST, OTHER_FLEET, null),
                        () -> Battleship.newSheet(SMALL, null, OTHER_FLEET, FIRST),
                        () -> Battleship.newSoloSheet(SMALL, null),
                        () -> placing.place(null, OTHER_FLEET),
                        () -> placing.place(null, ship("A1")),
                        () -> placing.placeMine(FIRST, null),
                        () -> placing.clearFleet(null),
                        () -> placing.check(null),
                        () -> GAME.fire(null, cell),
                        () -> GAME.fire(FIRST, (Cell) null),
                        () -> GAME.resign(null),
                        () -> GAME.play((Move) null),
                        () -> GAME.fleet(null),
                        () -> GAME.viewFor(null),
                        () -> GAME.isReady(null),
                        () -> GAME.turnsOwed(null),
                        () -> GAME.abilitiesLeft(null),
                        () -> view.mark(null, cell),
                        () -> view.mark(FIRST, null),
                        () -> view.shipsAfloat(null),
                        () -> view.sunkCount(null),
                        () -> sheet.play(null),
                        () -> sheet.check(null),
                        () -> sheet.record(cell, null)))
                .allSatisfy(call -> assertThatNullPointerException().isThrownBy(call));
    }
}
