package io.github.battleship4j.views;

import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.internal.HostText;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The record alone. */
final class SpectatorView extends AbstractView {
    SpectatorView(DerivedStanding standing) {
        this(standing, Map.of());
    }

    private SpectatorView(DerivedStanding standing, Map<String, String> tags) {
        super(standing, tags);
    }

    @Override
    public GameView withTag(String name, String text) {
        return new SpectatorView(standing(), HostText.with(tags(), name, text));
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
