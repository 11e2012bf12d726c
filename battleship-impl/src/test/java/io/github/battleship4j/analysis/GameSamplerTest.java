package io.github.battleship4j.analysis;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameSampler;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.testing.Chance;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GameSamplerTest {
    private static Game after(RuleSet rules, int moves, long seed) {
        Game game = Battleship.newGame(rules, FIRST)
                .place(FIRST, Battleship.randomFleet(rules, FIRST, seed))
                .place(SECOND, Battleship.randomFleet(rules, SECOND, seed));
        while (game.moveCount() < moves && !game.isOver()) {
            game = game.play(Bots.random(), seed);
        }
        return game;
    }

    @ParameterizedTest
    @CsvSource({"RECTANGLE, 0", "RECTANGLE, 2", "RECTANGLE, 9", "HEX, 9", "TORUS, 1"})
    void everyFleetThatFitsIsEquallyLikely(Board.Kind kind, int moves) {
        RuleSet rules = RuleSet.classic().withBoard(5, 4, kind).withShips(2, 1, 1, 1);
        PlayerView view = after(rules, moves, 4).viewFor(FIRST);
        int layouts = Analysis.count(view).intValueExact();
        GameSampler sampler = Analysis.sampler(view);
        Map<Fleet, Long> drawn = LongStream.range(0, 20L * layouts)
                .mapToObj(seed -> sampler.draw(seed).fleet(SECOND))
                .collect(Collectors.groupingBy(fleet -> fleet, Collectors.counting()));
        double chiSquare = drawn.values().stream()
                .mapToDouble(count -> (count - 20.0) * (count - 20.0) / 20)
                .sum();

        assertThat(sampler.isUniform()).isTrue();
        assertThat(drawn).hasSize(layouts).hasSizeGreaterThan(3);
        assertThat(chiSquare).isCloseTo(layouts - 1, within(4 * Math.sqrt(2.0 * layouts)));
    }

    @Property(seed = "1", tries = 30)
    void aDrawIsTheGameThatItsFleetWouldHavePlayed(@ForAll long seed) {
        Chance chance = new Chance(seed);
        RuleSet rules = Notation.parseRules("board: 6x6\nships: a 3, b 3, 2\n"
                + chance.oneOf(List.of(
                        "mines: 1",
                        "answers: name-on-sinking\ntouching: free",
                        "shots: 3\nafter-hit: pass\nvolley-answer: totals",
                        "turns: rounds\nafter-hit: pass\nnear-miss: counted",
                        "armour: a 2\nanswers: name-on-sinking")));
        PlayerView view = after(rules, chance.between(0, 20), seed).viewFor(SECOND);
        Game drawn = Analysis.sampler(view).draw(seed);

        assertThat(drawn.viewFor(SECOND)).isEqualTo(view);
        assertThat(Notation.parseGame(Notation.format(drawn))).isEqualTo(drawn);
        if (drawn.moveCount() > 0) {
            assertThat(drawn.undo().play(drawn.lastMove().orElseThrow().move())).isEqualTo(drawn);
        }
    }
}
