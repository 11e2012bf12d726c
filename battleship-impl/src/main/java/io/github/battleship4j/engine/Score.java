package io.github.battleship4j.engine;

import io.github.battleship4j.api.Player;

/** Both players' forces. A miss leaves it as it is, so most moves share it with the move before. */
record Score(Forces first, Forces second) {
    static Score atStart(Table table) {
        return new Score(Forces.atStart(table, Player.FIRST), Forces.atStart(table, Player.SECOND));
    }

    Forces of(Player owner) {
        return owner == Player.FIRST ? first : second;
    }

    Score with(Player owner, Forces forces) {
        return owner == Player.FIRST ? new Score(forces, second) : new Score(first, forces);
    }
}
