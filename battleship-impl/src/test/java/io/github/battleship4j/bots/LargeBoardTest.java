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
import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Boards on which the budgets bite, so that only some of the candidates are listed. */
class LargeBoardTest {
    private static final String SENSIBLE = "io.github.battleship4j.bots.Games#SENSIBLE";
    private static final RuleSet LARGEST = RuleSet.classic().withBoard(128, 127);

    private static List<Integer> seenCandidates(Game game, int cells) {
        Candidates candidates = FleetProblem.inStretch(
                        Evidence.of(game.viewFor(Player.FIRST)), 1, cells, Integer.MAX_VALUE)
                .candidates();
        return IntStream.range(0, candidates.count())
                .filter(id -> !candidates.isUnseen(id))
                .mapToObj(candidates::code)
                .toList();
    }

    @Test
    void aShortListHasEveryCandidateThroughAHitThatTheFullListHas() {
        Game game = Games.fire(Games.solo(LARGEST.withShips(5, 3), "A1-A5 CA90-CC90"), "A2 CB90 CB91 CD90");

        assertThat(seenCandidates(game, 60)).isNotEmpty().isEqualTo(seenCandidates(game, Integer.MAX_VALUE));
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
