package io.github.battleship4j.bots;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.testing.ReopeningRules;
import io.github.battleship4j.testing.Typed;
import io.github.battleship4j.testing.UsersRules;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class AddedRulesBotsTest {
    static Stream<Rule> rules() {
        return Stream.concat(UsersRules.ALL.stream(), Stream.of(new ReopeningRules.Late(), new ReopeningRules.Mend()))
                .filter(rule -> !(rule instanceof UsersRules.FirstTo));
    }

    @ParameterizedTest
    @MethodSource("rules")
    void everyBotThatAimsBeatsRandomShots(Rule rule) {
        RuleSet rules = RuleSet.classic().plus(rule);
        for (Bot bot : Games.SENSIBLE) {
            assertThat(Games.wins(rules, bot, Bots.random(), 4)).as("%s", bot).isEqualTo(4);
        }
    }

    @Test
    void aMendedDeckIsShotAgain() {
        RuleSet rules =
                Notation.parseRules("board: 6x6\nships: 2\nafter-hit: pass").plus(new ReopeningRules.Mend());
        Game game = Battleship.newGame(rules, FIRST)
                .place(FIRST, Typed.fleet("A1-B1"))
                .place(SECOND, Typed.fleet("C3-D3"));
        game = Games.fire(game, "C3").play(Move.use(SECOND, "mend", Cell.parse("C3")));
        game = Games.fire(game, "D3 F6");
        for (Bot bot : Games.SENSIBLE) {
            assertThat(Games.choice(bot, game, 1)).isEqualTo(Move.fire(FIRST, Cell.parse("C3")));
        }
    }
}
