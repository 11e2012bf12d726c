package io.github.battleship4j.coach;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Review;
import io.github.battleship4j.api.ReviewedMove;
import io.github.battleship4j.testing.Generators;
import io.github.battleship4j.testing.Script;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;

class CoachPropertyTest {
    private static final long WORK = 5_000_000;

    @Property(seed = "1", tries = 60, shrinking = ShrinkingMode.OFF)
    void aReviewAgreesWithTheGameAndKnowsNothingOfWhatCameLater(
            @ForAll(supplier = Generators.AllTinyScripts.class) Script script) {
        List<Game> games = script.games();
        Game game = games.get(games.size() - 1);
        Player player = game.firstPlayer();
        Fleet enemy = game.fleet(player.opponent());
        Review review = Analysis.review(game.viewFor(player), WORK);

        for (ReviewedMove judged : review.moves()) {
            Game before = games.get(judged.number() - 1);
            Move move = judged.result().move();
            assertThat(before.check(judged.best())).isEmpty();
            assertThat(judged.chance()).isBetween(0.0, judged.bestChance());
            if (move.kind() == Move.Kind.FIRE && !review.countsVitalDecks()) {
                long hits = before.targets().stream()
                        .filter(cell -> move.cells().contains(cell)
                                && enemy.shipAt(cell).isPresent())
                        .count();
                assertThat(judged.hits()).isEqualTo((double) hits);
                if (judged.verdict() == ReviewedMove.Verdict.CERTAIN_WATER) {
                    assertThat(hits).isLessThan(move.cells().size());
                }
            }
        }
        int half = game.moveCount() / 2;
        assertThat(Analysis.review(games.get(half).viewFor(player), WORK).moves())
                .isEqualTo(review.moves().stream()
                        .filter(move -> move.number() <= half)
                        .toList());
    }
}
