package io.github.battleship4j.examples.cli;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ending;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.RuleSet;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The command as a bot, given only the lines that every referee sends. */
class BotCommandTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "mines: 1\nabilities: radar scan 3x3",
                "turns: rounds\nafter-hit: pass\nshots: 2\nvolley-answer: totals"
            })
    void itPlaysAWholeGameAsPlayerTwo(String more) {
        RuleSet rules = Notation.parseRules("board: 4x4\nships: 2 1\n" + more);
        StringBuilder heard = new StringBuilder();
        Notation.format(rules).lines().forEach(line -> heard.append("rule " + line + "\n"));
        heard.append("weather fine\ngame 2\nplace\n");
        Game game = Battleship.newGame(rules, FIRST)
                .place(FIRST, Battleship.randomFleet(rules, FIRST, 1))
                .place(SECOND, Notation.parseFleet(lastAnswer(heard), rules, SECOND));
        int told = 0;
        while (!game.isOver()) {
            List<MoveResult> history = game.viewFor(SECOND).history();
            for (; told < history.size(); told++) {
                heard.append("told " + Notation.format(history.get(told), rules) + "\n");
            }
            game = game.turn() == FIRST
                    ? game.play(Bots.random(), 1)
                    : game.play(Notation.parseMove(lastAnswer(heard.append("move\n")), rules, SECOND));
        }

        assertThat(game.ending()).isNotEqualTo(Optional.of(Ending.RESIGNED));
        assertThat(heard).contains("told 2: ");
    }

    private static String lastAnswer(CharSequence heard) {
        Run run = Run.piped(heard.toString(), "bot", "hunter", "--seed", 1);
        assertThat(run.err()).isEmpty();
        return run.lines().get(run.lines().size() - 1);
    }

    @Test
    void aLineOutOfOrderIsRefusedWithItsNumber() {
        Run run = Run.piped("rule board: 9x9\nmove\n", "bot", "hunter");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("line 2 from the referee: no game has begun");
    }
}
