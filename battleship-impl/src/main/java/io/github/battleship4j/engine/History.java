package io.github.battleship4j.engine;

import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.ShotResult;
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
}
