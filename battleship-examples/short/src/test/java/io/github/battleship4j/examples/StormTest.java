package io.github.battleship4j.examples;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Notation;
import io.github.battleship4j.Rules;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Outcome;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StormTest {
    private static final String SHIPS = "board: 6x5\nships: 3 2 1\n";
    private static final String FLEETS = "fleet 1: A1-C1 A3-B3 F5\nfleet 2: A1-C1 A3-B3 F5\n";

    @Test
    void theFifthAnswerComesWithTheNextMove() {
        Game game = Notation.parseGame(
                SHIPS + "storm: 5\n" + FLEETS + "1: A1\n1: B1\n1: C1\n1: A3\n1: B3", List.of(new Storm()));
        assertThat(game.lastShot().orElseThrow().outcome()).isEqualTo(Outcome.UNTOLD);
        assertThat(game.viewFor(FIRST).mark(SECOND, Cell.parse("B3"))).isEqualTo(Mark.FIRED);
        assertThat(game.viewFor(FIRST).sunkCount(SECOND)).isEqualTo(1);

        Game later = game.fire(SECOND, "F1").fire(FIRST, "F1");
        assertThat(Notation.format(later.lastMove().orElseThrow(), game.rules()))
                .isEqualTo("1: F1 {B3 sunk (A3-B3), F1 miss}");
        assertThat(later.viewFor(FIRST).sunkCount(SECOND)).isEqualTo(2);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "shots: 3\nafter-hit: pass", "mines: 1\nrepeated-shot: wasted\nabilities: bomb strike 2x2"})
    void itIsPureLeaksNothingAndSurvivesSaving(String others) {
        assertThat(Rules.faults(Notation.parseRules(SHIPS + others).plus(new Storm())))
                .isEmpty();
    }
}
