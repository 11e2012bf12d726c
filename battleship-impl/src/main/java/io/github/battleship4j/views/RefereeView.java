package io.github.battleship4j.views;

import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.internal.HostText;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A game with both fleets in sight, only for a picture of it. It never leaves the library. */
public final class RefereeView extends AbstractView {
    private final ForwardingState game;

    private RefereeView(ForwardingState game, Map<String, String> tags) {
        super(game.standing(), tags);
        this.game = game;
    }

    public static GameView of(Game game) {
        return new RefereeView((ForwardingState) game, game.tags());
    }

    @Override
    public GameView withTag(String name, String text) {
        return new RefereeView(game, HostText.with(tags(), name, text));
    }

    @Override
    protected @Nullable KnownWaters watersOf(Player owner) {
        return game.watersOf(owner);
    }
}
