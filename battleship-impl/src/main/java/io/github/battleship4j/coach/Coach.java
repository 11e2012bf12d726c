package io.github.battleship4j.coach;

import io.github.battleship4j.analysis.Analyser;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Review;
import io.github.battleship4j.api.ReviewedMove;
import io.github.battleship4j.api.internal.Implemented;
import io.github.battleship4j.util.WorkBudget;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.History;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.ToDoubleFunction;

/** Reviews the moves of a view's player. */
public final class Coach {
    /** Sums of chances end this near to the whole number that an answer has told. */
    private static final double ROUNDING = 1e-9;

    private Coach() {}

    /** The work is for each position. Without added rules the other player's moves tell nothing, so the odds after a move
     * serve for the next. What an added action is good for is not known, so it is not judged. */
    public static Review review(PlayerView view, long work, IntConsumer progress) {
        List<PlayerView> views = History.views(view);
        List<MoveResult> history = view.history();
        List<ReviewedMove> moves = new ArrayList<>();
        long ofPosition = Analyser.limitFor(work).left();
        WorkBudget limit = new WorkBudget(ofPosition);
        Knowledge before = new Knowledge(views.get(0), work, limit);
        boolean isCurrent = true;
        for (int at = 0; at < history.size(); at++) {
            Move move = history.get(at).move();
            if (move.player() == view.player()
                    && !move.kind().ends()
                    && AddedRules.actionOf(move, view.rules()).isEmpty()) {
                before = isCurrent ? before : new Knowledge(views.get(at), work, new WorkBudget(ofPosition));
                Choice choice = new Choice(views.get(at), before, move);
                // What an easy position leaves may find a layout in a hard one.
                limit = new WorkBudget(ofPosition + Math.min(limit.left(), Long.MAX_VALUE / 4));
                Knowledge after = new Knowledge(views.get(at + 1), work, limit);
                Move best = choice.best();
                moves.add(new Judged(
                        at + 1,
                        history.get(at),
                        choice.chanceOf(move),
                        best,
                        choice.chanceOf(best),
                        hitsOf(history.get(at), choice, after),
                        choice.verdict(),
                        before.isExact()));
                before = after;
                isCurrent = true;
            } else {
                isCurrent &= !AddedRules.anyIn(view.rules());
            }
            progress.accept(at + 1);
        }
        return new Summary(List.copyOf(moves), before.countsVitalDecks());
    }

    private static double hitsOf(MoveResult result, Choice choice, Knowledge after) {
        double decks = after.decksIn(choice.shotBy(result.move()));
        if (result.totals().isPresent() && !after.countsVitalDecks() && !choice.runs()) {
            return result.totals().get().hits();
        }
        return Math.abs(decks - Math.rint(decks)) < ROUNDING ? Math.rint(decks) : decks;
    }

    private record Judged(
            int number,
            MoveResult result,
            double chance,
            Move best,
            double bestChance,
            double hits,
            Verdict verdict,
            boolean isExact)
            implements Implemented.OfReviewedMove {}

    private record Summary(List<ReviewedMove> moves, boolean countsVitalDecks) implements Implemented.OfReview {
        @Override
        public double luck() {
            return sum(ReviewedMove::hits) - sum(ReviewedMove::chance);
        }

        @Override
        public double skill() {
            double offered = sum(ReviewedMove::bestChance);
            return offered == 0 ? 1 : sum(ReviewedMove::chance) / offered;
        }

        private double sum(ToDoubleFunction<ReviewedMove> figure) {
            double sum = 0;
            for (ReviewedMove move : moves) {
                sum += figure.applyAsDouble(move);
            }
            return sum;
        }
    }
}
