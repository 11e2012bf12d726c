package io.github.battleship4j.engine;

import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.grid.Grid;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What is settled before the first move.
 *
 * @param solo whether only the first player shoots
 * @param isPlain whether a shot may take {@linkplain GameRecord#afterPlainShot the short cut}
 */
record GameSetup(RuleSet rules, Grid grid, Player first, boolean solo, Set<Player> ready, boolean isPlain) {
    static GameSetup of(RuleSet rules, Player first, boolean solo) {
        return new GameSetup(rules, Grid.of(rules), first, solo, Set.of(), areAllPlain(rules));
    }

    /**
     * Lists the rules that the short cut is known to play, by copying them into the classic game. Any other rule makes the
     * copy differ, so one that is added later takes the long way until it is listed here.
     */
    private static boolean areAllPlain(RuleSet rules) {
        RuleSet.Builder copy = RuleSet.classic().toBuilder()
                .board(rules.width(), rules.height())
                .islands(rules.islands())
                .letters(rules.letters())
                .touching(rules.touching())
                .afterHit(rules.afterHit())
                .reveal(rules.reveal())
                .turnsLostToMine(rules.turnsLostToMine())
                .repeatedShot(rules.repeatedShot());
        for (Player player : Player.values()) {
            copy.side(player, rules.side(player));
        }
        // Of all that a piece can have, only the loss of an ability with its ship changes what a shot does.
        boolean losesAbilities = Stream.of(Player.values())
                .flatMap(player -> rules.side(player).abilities().stream())
                .anyMatch(ability -> ability.from().isPresent());
        return !losesAbilities && copy.build().equals(rules);
    }

    GameSetup withReady(Player player, boolean isReady) {
        Set<Player> players = new HashSet<>(ready);
        if (isReady) {
            players.add(player);
        } else {
            players.remove(player);
        }
        return new GameSetup(rules, grid, first, solo, Set.copyOf(players), isPlain);
    }

    boolean bothReady() {
        return ready.size() == 2;
    }

    /** 1 for an answer that brings a win nearer, which is a sinking, or any hit where sinkings are not told; else 0. */
    int damageOf(ShotResult shot) {
        return shot.outcome() == (AnswerFilter.tellsSinkings(rules) ? Outcome.SUNK : Outcome.HIT) ? 1 : 0;
    }

    /** Whether a player's move leaves a round open, in which the other is still to move. */
    boolean opensRound(Player mover) {
        return rules.turns() == Turns.ROUNDS && mover == first && !solo;
    }

    boolean isSameAs(GameSetup other) {
        return first == other.first && solo == other.solo && ready.equals(other.ready) && rules.equals(other.rules);
    }
}
