package io.github.battleship4j.engine;

import io.github.battleship4j.api.Player;

/**
 * Both players' forces, and how many more shots than moves the volleys have had. A single miss leaves all this as it
 * is, so most moves share it with the move before.
 */
record Score(Forces first, Forces second, int extraShots) {
    static Score atStart(Table table) {
        return new Score(Forces.atStart(table, Player.FIRST), Forces.atStart(table, Player.SECOND), 0);
    }

    Forces of(Player owner) {
        return owner == Player.FIRST ? first : second;
    }

    Score weakened(Player owner, int blows) {
        return blows == 0 ? this : with(owner, of(owner).weakenedBy(blows));
    }

    Score afterUsing(Player owner, String ability) {
        return with(owner, of(owner).afterUsing(ability));
    }

    Score afterVolleyOf(int shots) {
        return shots > 1 ? new Score(first, second, extraShots + shots - 1) : this;
    }

    private Score with(Player owner, Forces forces) {
        return owner == Player.FIRST ? new Score(forces, second, extraShots) : new Score(first, forces, extraShots);
    }
}
