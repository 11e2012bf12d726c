package io.github.battleship4j.coach;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.api.ReviewedMove.Verdict.CERTAIN_WATER;
import static io.github.battleship4j.api.ReviewedMove.Verdict.FINE;
import static io.github.battleship4j.api.ReviewedMove.Verdict.SURE_HIT_LEFT;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Review;
import io.github.battleship4j.api.ReviewedMove;
import io.github.battleship4j.api.RuleSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class CoachTest {
    /** One row, so that the odds can be worked out by hand: the ship has four places. */
    private static final String ROW = "board: 5x1\nships: 2\n";

    private static Review review(String rulesText, String fleet, String... moves) {
        RuleSet rules = Notation.parseRules(rulesText);
        Game game = Battleship.newSoloGame(rules, FIRST, Notation.parseFleet(fleet, rules, SECOND));
        for (String move : moves) {
            game = game.play(Notation.parseMove(move, rules, FIRST));
        }
        return Analysis.review(game.viewFor(FIRST));
    }

    @Test
    void judgesEachShotByWhatWasKnownBeforeIt() {
        Review review = review(ROW, "A1-B1", "A1", "E1", "B1");

        assertThat(review.moves())
                .extracting(ReviewedMove::chance, ReviewedMove::bestChance, ReviewedMove::hits, ReviewedMove::verdict)
                .containsExactly(
                        tuple(0.25, 0.5, 1.0, FINE), tuple(0.0, 1.0, 0.0, CERTAIN_WATER), tuple(1.0, 1.0, 1.0, FINE));
        assertThat(review.moves().get(1).best()).isEqualTo(Move.fire(FIRST, Cell.parse("B1")));
        assertThat(review.luck()).isEqualTo(0.75);
        assertThat(review.skill()).isEqualTo(0.5);
    }

    @Test
    void namesASureHitThatWasLeft() {
        Review review = review("board: 5x1\nships: 3\n", "A1-C1", "B1");

        assertThat(review.moves()).extracting(ReviewedMove::verdict).containsExactly(SURE_HIT_LEFT);
    }

    @Test
    void aVolleyMayFillUpWithWaterOnceEveryHopefulCellIsTaken() {
        String rules = "board: 7x1\nships: 2\nshots: 2\nafter-hit: pass\n";

        assertThat(review(rules, "A1-B1", "A1 G1", "B1 E1").moves().get(1).verdict())
                .isEqualTo(FINE);
        assertThat(review(rules, "A1-B1", "A1 G1", "D1 E1").moves().get(1).verdict())
                .isEqualTo(CERTAIN_WATER);
    }

    @Test
    void totalsTellTheHits() {
        ReviewedMove volley = review(ROW + "shots: 2\nafter-hit: pass\nvolley-answer: totals\n", "A1-B1", "A1 D1")
                .moves()
                .get(0);

        assertThat(List.of(volley.chance(), volley.bestChance(), volley.hits())).containsExactly(0.75, 1.0, 1.0);
    }

    @Test
    void aStrikeIsComparedWithItsOtherAimsAndAScanIsNotCounted() {
        Review review = review(ROW + "abilities: bomb strike 3x1, radar scan 3x1\n", "C1-D1", "bomb A1", "radar A1");

        assertThat(review.moves())
                .extracting(ReviewedMove::chance, ReviewedMove::bestChance, ReviewedMove::verdict)
                .containsExactly(tuple(0.75, 1.5, FINE), tuple(0.0, 0.0, CERTAIN_WATER));
        assertThat(review.moves().get(0).best()).isEqualTo(Move.use(FIRST, "bomb", Cell.parse("C1")));
    }

    @Test
    void whereShipsHaveAVitalDeckOnlyThatCounts() {
        Review review = review("board: 3x1\nships: dart @##\n", "A1-C1@C1", "B1", "C1");

        assertThat(review.countsVitalDecks()).isTrue();
        assertThat(review.moves())
                .extracting(ReviewedMove::chance, ReviewedMove::bestChance, ReviewedMove::hits)
                .containsExactly(tuple(0.0, 0.5, 0.0), tuple(0.5, 0.5, 1.0));
    }

    @Test
    void anEstimateBlamesOnlyWhatIsProved() {
        RuleSet rules = RuleSet.classic();
        Game game = Battleship.newSoloGame(
                rules, FIRST, Notation.parseFleet("A1-D1 F1-H1 A3-C3 E3-F3 H3-I3 A5-B5 D5 F5 H5 J5", rules, SECOND));
        for (String cell : List.of("D5", "D6", "J10")) {
            game = game.fire(FIRST, Cell.parse(cell));
        }

        assertThat(Analysis.review(game.resign(FIRST).viewFor(FIRST), 2_000_000).moves())
                .extracting(ReviewedMove::isExact, ReviewedMove::verdict)
                .containsExactly(tuple(false, FINE), tuple(false, CERTAIN_WATER), tuple(false, FINE));
    }
}
