package io.github.battleship4j.testing;

import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.RuleSet;
import java.util.ArrayList;
import java.util.List;

/** A whole game: legal moves from the first to the one that ends it. */
public record Script(Scenario scenario, List<Move> moves) {
    public static Script random(Size size, long seed) {
        return of(Scenario.random(size, seed), seed + 1);
    }

    public static Script fromAllRules(Size size, long seed) {
        return of(Scenario.fromAllRules(size, seed), seed + 1);
    }

    /** Shots, volleys, abilities and wasted shots as the rules allow; about one game in eight is resigned. */
    public static Script of(Scenario scenario, long seed) {
        return new Script(scenario, new RandomMoves(NaiveReferee.of(scenario), new Chance(seed)).toTheEnd());
    }

    /** The game before the first move and after each one. */
    public List<Game> games() {
        List<Game> games = new ArrayList<>(List.of(scenario.start()));
        for (Move move : moves) {
            games.add(games.get(games.size() - 1).play(move));
        }
        return games;
    }

    public RuleSet rules() {
        return scenario.rules();
    }
}
