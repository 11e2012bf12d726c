package io.github.battleship4j.examples;

import static io.github.battleship4j.api.Player.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class MonteCarloBotTest {
    @Test
    void itSinksAFleetInFewerMovesThanHunter() {
        RuleSet rules = RuleSet.classic().withBoard(7, 7).withShips(4, 3, 3).withTouching(Touching.FREE);
        List<Fleet> fleets = LongStream.range(0, 40)
                .mapToObj(seed -> Battleship.randomFleet(rules, SECOND, seed))
                .toList();

        assertThat(CustomBot.meanMoves(new MonteCarloBot(60), rules, fleets, new Random(1)))
                .isLessThan(CustomBot.meanMoves(Bots.hunter(), rules, fleets, new Random(1)));
    }
}
