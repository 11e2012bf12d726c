package io.github.battleship4j.engine;

import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Totals;

/**
 * Both players' resources, and how many more shots than moves the volleys have had. A single miss leaves all this as it
 * is, so most moves share it with the move before.
 */
record Resources(PlayerResources first, PlayerResources second, int extraShots) {
    static Resources atStart(GameSetup setup) {
        return new Resources(
                PlayerResources.atStart(setup.rules(), Player.FIRST),
                PlayerResources.atStart(setup.rules(), Player.SECOND),
                0);
    }

    PlayerResources of(Player owner) {
        return owner == Player.FIRST ? first : second;
    }

    Resources weakened(Player owner, int damage) {
        return damage == 0 ? this : with(owner, of(owner).weakenedBy(damage));
    }

    Resources after(Move move, Totals shots, RuleSet rules) {
        Player mover = move.player();
        PlayerResources own = of(mover).afterMaking(move);
        PlayerResources enemy = of(mover.opponent()).afterTaking(shots, rules, mover.opponent());
        int extra = extraShots
                + Math.max(Math.max(move.cells().size(), shots.cells().size()) - 1, 0);
        return mover == Player.FIRST ? new Resources(own, enemy, extra) : new Resources(enemy, own, extra);
    }

    private Resources with(Player owner, PlayerResources resources) {
        return owner == Player.FIRST
                ? new Resources(resources, second, extraShots)
                : new Resources(first, resources, extraShots);
    }
}
