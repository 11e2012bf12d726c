package io.github.battleship4j.bots;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.LegalMoves;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A random legal move under any rules, for when added ones refuse what a bot had in mind. */
public final class AnyMove {
    private static final int VOLLEYS_TRIED = 200;

    private AnyMove() {}

    /** Shots if there are any, and else any other move. A player with no move at all can only resign. */
    public static Move choose(PlayerView view, SplitMix64 random) {
        return volley(view, random).or(() -> action(view, random)).orElseGet(() -> {
            List<Move> moves = view.legalMoves();
            return moves.isEmpty() ? Move.resign(view.player()) : moves.get(random.below(moves.size()));
        });
    }

    private static Optional<Move> volley(PlayerView view, SplitMix64 random) {
        List<Cell> targets = new ArrayList<>(view.targets());
        int shots = view.shotsThisTurn();
        for (int tries = 0; tries < VOLLEYS_TRIED && shots > 0 && shots <= targets.size(); tries++) {
            random.shuffleFirst(targets, shots);
            Move volley = Move.fire(view.player(), targets.subList(0, shots));
            if (LegalMoves.isLegal(volley, view)) {
                return Optional.of(volley);
            }
        }
        return Optional.empty();
    }

    /** A use of one of the added actions, if any is legal. */
    public static Optional<Move> action(PlayerView view, SplitMix64 random) {
        List<Action> actions = AddedRules.actions(view.rules(), view.player());
        random.shuffleFirst(actions, actions.size());
        for (Action action : actions) {
            Optional<Move> legal =
                    random.firstInAnyOrder(LegalMoves.candidates(action, view), move -> LegalMoves.isLegal(move, view));
            if (legal.isPresent()) {
                return legal;
            }
        }
        return Optional.empty();
    }
}
