package io.github.battleship4j.engine;

import static io.github.battleship4j.api.Player.FIRST;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.testing.ShortGames;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Answers that a sheet refuses for their form alone, each by its own message. */
class AnswerFormTest {
    private static final String TOTALS = "after-hit: pass; shots: 2; volley-answer: totals; ";
    private static final Move VOLLEY = Move.fire(FIRST, Cell.parse("A1"), Cell.parse("C1"));

    static Stream<Arguments> totals() {
        List<List<Cell>> outline = List.of(List.of(Cell.parse("A1")));
        return Stream.of(
                arguments("", Totals.of(-1), "totals.negative"),
                arguments("mines: 2", Totals.of(1).withMines(2), "totals.more-than-shots"),
                arguments("near-miss: told", Totals.of(1).withNearMisses(2), "totals.more-than-shots"),
                arguments("", Totals.of(1).withSunk(1).withOutlines(outline), "totals.no-outlines"),
                arguments("answers: outline-on-sinking", Totals.of(1).withSunk(1), "totals.needs-outlines"),
                arguments(
                        "answers: name-on-hit",
                        Totals.of(1)
                                .withHitNames(List.of("2-decker"))
                                .withSunk(1)
                                .withSunkNames(List.of("1-decker")),
                        "totals.sunk-without-hit"));
    }

    @ParameterizedTest
    @MethodSource
    void totals(String rule, Totals said, String key) {
        assertThat(keysOf(sheet(TOTALS + rule).check(MoveResult.ofTotals(VOLLEY, said))))
                .containsExactly(key);
    }

    @Test
    void aMissTellsItsNeighboursExactlyWhereTheyAreCounted() {
        Move move = Move.fire(FIRST, Cell.parse("A1"));
        ShotResult miss = ShotResult.of(FIRST, Cell.parse("A1"), Outcome.MISS);

        assertThat(keysOf(sheet("near-miss: counted").check(MoveResult.of(move, List.of(miss)))))
                .containsExactly("answer.needs-near-decks");
        assertThat(keysOf(sheet("near-miss: told").check(MoveResult.of(move, List.of(miss.withNearDecks(1))))))
                .containsExactly("answer.no-near-decks");
    }

    @Test
    void aRunIsAnsweredUpToItsFirstHitOrToItsEnd() {
        Sheet sheet = sheet("board: 3x1; ships: 2; abilities: torpedo run row");
        Move run = Move.use(FIRST, "torpedo", Cell.parse("A1"));
        ShotResult miss = ShotResult.of(FIRST, Cell.parse("A1"), Outcome.MISS);
        ShotResult hit = ShotResult.of(FIRST, Cell.parse("B1"), Outcome.HIT);
        ShotResult beyond = ShotResult.of(FIRST, Cell.parse("C1"), Outcome.MISS);

        assertThat(sheet.check(MoveResult.of(run, List.of(miss, hit)))).isEmpty();
        assertThat(keysOf(sheet.check(MoveResult.of(run, List.of(miss))))).containsExactly("answer.count");
        assertThat(keysOf(sheet.check(MoveResult.of(run, List.of(miss, hit, beyond)))))
                .containsExactly("answer.count");
    }

    @Test
    void aRangeIsAtMostFromCornerToCorner() {
        Sheet sheet = sheet("abilities: radar range");
        Move range = Move.use(FIRST, "radar", Cell.parse("A1"));

        assertThat(sheet.check(MoveResult.ofScan(range, 18))).isEmpty();
        assertThat(keysOf(sheet.check(MoveResult.ofScan(range, 19)))).containsExactly("answer.steps");
    }

    @Test
    void anAbilityThatIsUsedUpIsNotSaidToBeLost() {
        Move range = Move.use(FIRST, "radar", Cell.parse("A1"));
        Sheet used = sheet("abilities: radar range from 4-decker").record(MoveResult.ofScan(range, 1));

        assertThat(keysOf(used.view().check(range))).containsExactly("move.ability-used-up");
    }

    private static Sheet sheet(String rules) {
        return Battleship.newSoloSheet(ShortGames.rules(rules), FIRST);
    }

    private static List<String> keysOf(List<Violation> reasons) {
        return reasons.stream().map(reason -> reason.translatable().key()).toList();
    }
}
