package io.github.battleship4j.views;

import org.jspecify.annotations.Nullable;
import io.github.battleship4j.api.Player;

/** The record alone. */
final class SpectatorView extends AbstractView {
    SpectatorView(DerivedStanding standing) {
        super(standing);
    }

    @Override
    protected @Nullable KnownWaters watersOf(Player owner) {
        return null;
    }

    @Override
    public String toString() {
        return "GameView[of a spectator, " + summary() + "]";
    }
}
