package io.github.battleship4j.bots;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.util.SplitMix64;
import java.util.List;
import java.util.Optional;

/** The four ways to choose a move, weakest first. */
enum Strategy {
    RANDOM,
    HUNTER,
    DENSITY,
    ADMIRAL;

    Move choose(PlayerView view, Prior prior, SplitMix64 random) {
        Optional<Move> own = this == RANDOM ? Optional.empty() : OwnWatersMove.choose(view, random);
        return own.orElseGet(() -> attack(view, view.abilitiesLeft(view.player()), prior, random));
    }

    /** Shots, or one of some abilities. */
    Move attack(PlayerView view, List<Ability> abilities, Prior prior, SplitMix64 random) {
        return switch (this) {
            case RANDOM -> RandomMove.choose(view, random);
            case HUNTER ->
                AimedMove.choose(view, abilities, random, problem -> new Hunter(problem, prior.of(problem), random));
            case DENSITY ->
                AimedMove.choose(view, abilities, random, problem -> new Density(problem, prior.of(problem)));
            case ADMIRAL ->
                AimedMove.choose(view, abilities, random, problem -> new Admiral(problem, prior.of(problem), view));
        };
    }
}
