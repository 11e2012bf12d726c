package io.github.battleship4j.views;

import io.github.battleship4j.api.Player;
import org.jspecify.annotations.Nullable;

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
