package io.github.battleship4j.bots;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.util.SplitMix64;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Boards on which the budgets bite, so that only some of the berths are listed. */
class LargeBoardTest {
    private static final String SENSIBLE = "io.github.battleship4j.bots.Games#SENSIBLE";
    private static final RuleSet LARGEST = RuleSet.classic().withBoard(128, 127);

    private static Set<List<Integer>> seenBerths(Game game, int budget) {
        Berths berths = BerthFinder.find(new Chart(game.viewFor(Player.FIRST)), new SplitMix64(1), budget);
        return berths.all().stream()
                .filter(berth -> !berth.isUnseen())
                .map(berth ->
                        IntStream.range(0, berth.size()).mapToObj(berth::cell).toList())
                .collect(Collectors.toSet());
    }

    @Test
    void aShortListHasEveryBerthThroughAHitThatTheFullListHas() {
        Game game = Games.fire(Games.solo(LARGEST.withShips(5, 3), "A1-A5 CA90-CC90"), "A2 CB90 CB91 CD90");

        assertThat(seenBerths(game, 1_000)).isNotEmpty().isEqualTo(seenBerths(game, Integer.MAX_VALUE));
    }

    @ParameterizedTest
    @FieldSource(SENSIBLE)
    void finishAWoundedShipInTheFarCorner(Bot bot) {
        Game game = Games.fire(Games.solo(LARGEST.withShips(20, 10), "C3-C22 DO127-DX127"), "DT127");

        while (game.lastShot().orElseThrow().outcome() != Outcome.SUNK && game.moveCount() < 20) {
            game = game.play(Games.choice(bot, game, 1));
        }

        assertThat(game.moveCount()).isLessThanOrEqualTo(10 + 3);
    }

    @ParameterizedTest
    @FieldSource(SENSIBLE)
    void finishInTheLargestVolleys(Bot bot) {
        RuleSet rules = LARGEST.withAfterHit(AfterHit.PASS).withShotsPerTurn(Limits.SHOTS_PER_TURN);
        Game game = Battleship.newSoloGame(rules, Player.FIRST, Battleship.randomFleet(rules, Player.SECOND, 1));

        assertThat(Games.finish(game, bot, 1).moveCount()).isLessThanOrEqualTo(4);
    }
}
