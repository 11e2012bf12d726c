package io.github.battleship4j.bots;

import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.util.SplitMix64;
import java.util.List;
import java.util.Locale;

/** The ready-made bots, weakest first. */
public enum Level implements Bot {
    RANDOM,
    HUNTER,
    DENSITY,
    ADMIRAL;

    @Override
    public Move choose(PlayerView view, long seed) {
        requireTurn(view);
        SplitMix64 random = new SplitMix64(SplitMix64.derive(seed, view.moveCount()));
        return switch (this) {
            case RANDOM -> RandomMove.choose(view, random);
            case HUNTER -> AimedMove.choose(view, random, problem -> new Hunter(problem, random));
            case DENSITY -> AimedMove.choose(view, random, Density::new);
            case ADMIRAL -> AimedMove.choose(view, random, problem -> new Admiral(problem, view));
        };
    }

    private static void requireTurn(PlayerView view) {
        if (view.phase() != Phase.PLAYING) {
            throw refusal(Violation.Kind.WRONG_PHASE, "a bot can move only while the game is in play");
        }
        if (view.turn() != view.player()) {
            String message =
                    "it is player " + view.turn().number() + "'s turn, but the bot was given the view of player "
                            + view.player().number() + "; ask it with game.viewFor(game.turn())";
            throw refusal(Violation.Kind.OUT_OF_TURN, message);
        }
    }

    private static RuleViolationException refusal(Violation.Kind kind, String message) {
        return new RuleViolationException(List.of(Violation.of(kind, message)));
    }

    /** The name that the commands know the bot by. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
