package io.github.battleship4j.examples;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.github.battleship4j.Notation;
import io.github.battleship4j.Rules;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.RuleSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class RepairTest {
    private static final String RULES = "board: 6x5\nships: 3 2 1\nrepair: yes\n";

    private static Game after(String moves) {
        return Notation.parseGame(
                RULES + "fleet 1: A1-C1 A3-B3 F5\nfleet 2: A1-C1 A3-B3 F5\n" + moves, List.of(new Repair()));
    }

    @Test
    void aMendedDeckMustBeHitAgain() {
        Game game = after("1: A3 hit\n1: F1 miss\n2: repair A3\n1: B3 hit");
        assertThat(game.viewFor(SECOND).mark(SECOND, Cell.parse("A3"))).isEqualTo(Mark.FOUND);
        assertThat(game.counters(SECOND)).containsEntry("repairs", 1);
        assertThat(game.fire(FIRST, "A3").lastShot().orElseThrow().outcome()).isEqualTo(Outcome.SUNK);
    }

    @Test
    void neitherAWreckNorAThirdDeckIsMended() {
        assertThatThrownBy(() -> after("1: F5 sunk\n1: F1\n2: repair F5")).hasMessageContaining("ship afloat");
        assertThatThrownBy(() ->
                        after("1: A1\n1: F1\n2: repair A1\n1: A1\n1: F2\n2: repair A1\n1: A1\n1: F3\n2: repair A1"))
                .hasMessageContaining("both repairs are used");
    }

    @Test
    void underRoundsARepairComesTooLateForAShipThatTheRoundSinks() {
        Game game = after("turns: rounds\nafter-hit: pass\n1: A3\n2: F1\n1: B3 sunk\n2: repair A3");

        assertThat(game.lastMove().orElseThrow().notes()).containsKey("too-late");
        assertThat(game.targets()).doesNotContain(Cell.parse("A3"));
        assertThat(Rules.faults(game.rules())).isEmpty();
    }

    @Test
    void itIsPureLeaksNothingAndSurvivesSavingAloneAndInAStorm() {
        RuleSet rules = Notation.parseRules(RULES, List.of(new Repair()));
        assertThat(Rules.faults(rules)).isEmpty();
        assertThat(Rules.faults(rules.plus(new Storm()))).isEmpty();
    }
}
