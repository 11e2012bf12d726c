package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.refusals.Refusals;
import io.github.battleship4j.rulebook.Rulebook;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;

/**
 * What is settled before the first move.
 *
 * @param solo whether only the first player shoots
 */
public record GameSetup(RuleSet rules, Grid grid, Rulebook rulebook, Player first, boolean solo, Set<Player> ready) {
    public static GameSetup of(RuleSet rules, Player first, boolean solo) {
        return new GameSetup(rules, Grid.of(rules), new Rulebook(rules), Objects.requireNonNull(first), solo, Set.of());
    }

    public GameSetup withReady(Player player, boolean isReady) {
        Set<Player> players = new HashSet<>(ready);
        players.remove(player);
        players.addAll(isReady ? Set.of(player) : Set.of());
        return new GameSetup(rules, grid, rulebook, first, solo, Set.copyOf(players));
    }

    /** The number of a cell that a rule names, which might be any. */
    int indexOf(Cell cell) {
        if (!grid.contains(cell)) {
            throw Refusals.of(Refusals.offBoard(cell, rules));
        }
        return grid.index(cell);
    }
}
