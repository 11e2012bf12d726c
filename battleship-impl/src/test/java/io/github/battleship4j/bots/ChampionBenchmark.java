package io.github.battleship4j.bots;

import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.RuleSet;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** Prints the wins of the champion, and of level 10 with the same habits, against each kind of rival. The build does not run it. */
class ChampionBenchmark {
    private static final RuleSet RULES =
            Notation.parseRules("ships: 5 4 3x2 2\ntouching: free\nafter-hit: pass\nanswers: outline-on-sinking");

    @Test
    void againstEachRival() {
        int games = Integer.getInteger("games", 100);
        for (int at = 0; at < Rivals.HIDERS.size(); at++) {
            String hider = Rivals.HIDERS.get(at);
            String shooter = Rivals.SHOOTERS.get(at % Rivals.SHOOTERS.size());
            System.out.printf(
                    Locale.ROOT,
                    "%-20s %-20s champion %.2f, level-10 %.2f%n",
                    hider,
                    shooter,
                    ChampionTest.wins(RULES, Bots.champion(), hider, shooter, games),
                    ChampionTest.wins(RULES, Bots.level(10), hider, shooter, games));
        }
    }
}
