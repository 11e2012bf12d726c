package io.github.battleship4j.engine;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Player;
import java.util.Optional;

/** Which fleets a view holds. */
public final class KnownFleets {
    private KnownFleets() {}

    public static Optional<Fleet> of(GameView view, Player owner) {
        return ((AbstractView) view).knownFleet(owner);
    }
}
