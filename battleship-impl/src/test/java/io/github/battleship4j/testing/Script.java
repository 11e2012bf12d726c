package io.github.battleship4j.testing;

import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.RuleSet;
import java.util.List;

/** A whole game: legal moves from the first to the one that ends it. */
public record Script(Scenario scenario, List<Move> moves) {
    public static Script random(Size size, long seed) {
        return of(Scenario.random(size, seed), seed + 1);
    }

    /** Shots, volleys, abilities and wasted shots as the rules allow; about one game in eight is resigned. */
    public static Script of(Scenario scenario, long seed) {
        return new Script(scenario, new RandomMoves(NaiveReferee.of(scenario), new Chance(seed)).toTheEnd());
    }

    public RuleSet rules() {
        return scenario.rules();
    }
}
