package io.github.battleship4j.bots;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.inference.CellIndex;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.Tracker;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.views.History;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/**
 * A beginner's move. It goes after a wounded ship, but searches without a plan: the corners first, and then anywhere, also
 * in the dots round a wreck and in gaps too small for a ship. It forgets its abilities.
 */
final class CarelessMove {
    private CarelessMove() {}

    static Move choose(PlayerView view, SplitMix64 random) {
        if (Tracker.suits(History.standingOf(view), view.player().opponent())) {
            return AnyMove.choose(view, random);
        }
        FleetProblem problem = FleetProblem.inStretch(Evidence.of(view), 0, 1, AimedMove.MOST_DECKS);
        CellIndex board = problem.board();
        double[] scores = Hunter.finishing(problem);
        for (int row : new int[] {0, board.height() - 1}) {
            for (int column : new int[] {0, board.width() - 1}) {
                scores[board.index(column, row)] = Math.max(scores[board.index(column, row)], 1);
            }
        }
        List<Cell> targets = new ArrayList<>(view.targets());
        random.shuffleFirst(targets, targets.size());
        targets.sort(Comparator.comparingDouble(cell -> -scores[board.index(cell)]));
        return Move.fire(view.player(), targets.subList(0, view.shotsThisTurn()));
    }
}
