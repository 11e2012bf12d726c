package io.github.battleship4j.views;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.Player;
import java.util.Optional;

/** Which fleets a game or a view holds. */
public final class KnownFleets {
    private KnownFleets() {}

    /** As it was placed. */
    public static Optional<Fleet> of(GameState game, Player owner) {
        return waters(game, owner).map(KnownWaters::placed);
    }

    public static Optional<KnownWaters> waters(GameState game, Player owner) {
        return game instanceof ForwardingState state ? Optional.ofNullable(state.watersOf(owner)) : Optional.empty();
    }
}
