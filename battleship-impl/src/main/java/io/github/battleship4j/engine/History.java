package io.github.battleship4j.engine;

import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.ShotResult;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;

/** Walks a view's history in place. A bot does that at every move, and a list of its own would cost it most of its time. */
public final class History {
    private History() {}

    /** Visits the moves of the view's player. A single shot may come as its answer alone. */
    public static void newestFirst(PlayerView view, Consumer<ShotResult> shots, Consumer<MoveResult> moves) {
        for (HistoryNode node = ((View) view).record().last(); node != null; node = node.previous()) {
            if (node.player() != view.player()) {
                continue;
            }
            if (node instanceof HistoryNode.SingleShot single) {
                shots.accept(single.shot());
            } else {
                moves.accept(node.result());
            }
        }
    }

    /** The view before each move of either player, oldest first, and at last the view itself. */
    public static List<PlayerView> views(PlayerView view) {
        List<PlayerView> views = new ArrayList<>(List.of(view));
        for (View then = (View) view; then.moveCount() > 0; ) {
            then = then.undone();
            views.add(then);
        }
        Collections.reverse(views);
        return views;
    }
}
