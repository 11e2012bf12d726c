package io.github.battleship4j.engine;

import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.grid.Grid;
import java.util.HashSet;
import java.util.Set;

/** What is settled before the first move. In solo play only the first player shoots. */
record GameSetup(RuleSet rules, Grid grid, Player first, boolean solo, Set<Player> ready, boolean singleShots) {
    static GameSetup of(RuleSet rules, Player first, boolean solo) {
        return new GameSetup(
                rules,
                Grid.of(rules),
                first,
                solo,
                Set.of(),
                rules.shotsPerTurn().orElse(0) == 1);
    }

    GameSetup withReady(Player player, boolean isReady) {
        Set<Player> players = new HashSet<>(ready);
        if (isReady) {
            players.add(player);
        } else {
            players.remove(player);
        }
        return new GameSetup(rules, grid, first, solo, Set.copyOf(players), singleShots);
    }

    boolean bothReady() {
        return ready.size() == 2;
    }

    boolean tellsSinkings() {
        return rules.reveal() != Reveal.HIT_ONLY;
    }

    boolean tellsName(Outcome outcome) {
        return switch (outcome) {
            case HIT -> rules.reveal() == Reveal.NAME_ON_HIT;
            case SUNK -> rules.reveal() == Reveal.NAME_ON_HIT || rules.reveal() == Reveal.NAME_ON_SINKING;
            case MISS, MINE -> false;
        };
    }

    /** Where ships cannot touch side to side, the hits round a sinking are the ship, so there is nothing to hide. */
    boolean showsSunkShips() {
        return tellsSinkings() && (rules.touching() != Touching.FREE || rules.reveal() == Reveal.OUTLINE_ON_SINKING);
    }

    /** 1 for an answer that brings a win nearer, which is a sinking, or any hit where sinkings are not told; else 0. */
    int damageOf(ShotResult shot) {
        return shot.outcome() == (tellsSinkings() ? Outcome.SUNK : Outcome.HIT) ? 1 : 0;
    }

    /** How much damage destroys a player's fleet. */
    int strengthOf(Player owner) {
        int strength = 0;
        for (ShipClass ships : rules.side(owner).ships()) {
            strength += ships.count() * (tellsSinkings() ? 1 : ships.size());
        }
        return strength;
    }

    boolean isSameAs(GameSetup other) {
        return first == other.first && solo == other.solo && ready.equals(other.ready) && rules.equals(other.rules);
    }
}
