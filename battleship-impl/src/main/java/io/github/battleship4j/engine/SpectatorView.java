package io.github.battleship4j.engine;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The record alone. */
final class SpectatorView extends AbstractView {
    SpectatorView(GameRecord record) {
        super(record);
    }

    @Override
    Optional<Fleet> knownFleet(Player owner) {
        return Optional.empty();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SpectatorView that && record().equals(that.record());
    }

    @Override
    public int hashCode() {
        return record().hashCode();
    }

    @Override
    public String toString() {
        return "GameView[of a spectator, " + summary() + "]";
    }
}
