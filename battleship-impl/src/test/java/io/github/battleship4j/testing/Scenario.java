package io.github.battleship4j.testing;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Sheet;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Rules with a legal fleet for each player. The fleets are as a game stores them: named, marked and in order. */
public record Scenario(RuleSet rules, Player first, Fleet firstFleet, Fleet secondFleet) {
    /** Rules that mix every option of format 1, with fleets laid out by the tests' own code. */
    public static Scenario random(Size size, long seed) {
        return random(size, seed, RandomRules::draw);
    }

    /** As {@link #random}, from all the rules that there are. */
    public static Scenario fromAllRules(Size size, long seed) {
        return random(size, seed, RandomRules::drawFromAll);
    }

    private static Scenario random(Size size, long seed, Function<RandomRules, RuleSet> draw) {
        Chance chance = new Chance(seed);
        while (true) {
            Optional<Scenario> found = laidOut(draw.apply(new RandomRules(size, chance)), chance);
            if (found.isPresent()) {
                return found.get();
            }
        }
    }

    /** Random fleets for given rules, which must leave some room. */
    public static Scenario of(RuleSet rules, long seed) {
        return laidOut(rules, new Chance(seed)).orElseThrow();
    }

    private static Optional<Scenario> laidOut(RuleSet rules, Chance chance) {
        Player first = chance.oneOf(List.of(Player.values()));
        return RandomFleets.draw(rules, Player.FIRST, chance)
                .flatMap(one -> RandomFleets.draw(rules, Player.SECOND, chance)
                        .map(other -> new Scenario(rules, first, one, other)));
    }

    /** The game before its first move. */
    public Game start() {
        return Battleship.newGame(rules, first).place(Player.FIRST, firstFleet).place(Player.SECOND, secondFleet);
    }

    /** A player's sheet before the first move. */
    public Sheet sheet(Player player) {
        return Battleship.newSheet(rules, player, fleet(player), first);
    }

    public Fleet fleet(Player player) {
        return player == Player.FIRST ? firstFleet : secondFleet;
    }

    public Scenario withFleet(Player player, Fleet fleet) {
        return player == Player.FIRST
                ? new Scenario(rules, first, fleet, secondFleet)
                : new Scenario(rules, first, firstFleet, fleet);
    }
}
