package io.github.battleship4j.examples.web.json;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Review;
import io.github.battleship4j.api.ReviewedMove;
import java.util.List;

/** The coach's opinion of one player's moves. Those that only looked are left out, since they take no chance. */
public record ReviewJson(double skill, double luck, List<Reviewed> moves) {
    /** @param single whether the chances are those of one shot, and not numbers of hits to expect */
    record Reviewed(
            int number,
            double chance,
            List<Cell> best,
            double bestChance,
            boolean single,
            ReviewedMove.Verdict verdict) {
        static Reviewed of(ReviewedMove move) {
            Move best = move.best();
            boolean single = best.kind() == Move.Kind.FIRE && best.cells().size() == 1;
            return new Reviewed(move.number(), move.chance(), best.cells(), move.bestChance(), single, move.verdict());
        }
    }

    public static ReviewJson of(Review review) {
        List<Reviewed> moves = review.moves().stream()
                .filter(move -> move.result().scanned().isEmpty())
                .map(Reviewed::of)
                .toList();
        return new ReviewJson(review.skill(), review.luck(), moves);
    }
}
