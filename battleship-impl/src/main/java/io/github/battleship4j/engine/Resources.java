package io.github.battleship4j.engine;

import io.github.battleship4j.api.Player;

/**
 * Both players' resources, and how many more shots than moves the volleys have had. A single miss leaves all this as it
 * is, so most moves share it with the move before.
 */
record Resources(PlayerResources first, PlayerResources second, int extraShots) {
    static Resources atStart(GameSetup setup) {
        return new Resources(
                PlayerResources.atStart(setup, Player.FIRST), PlayerResources.atStart(setup, Player.SECOND), 0);
    }

    PlayerResources of(Player owner) {
        return owner == Player.FIRST ? first : second;
    }

    Resources weakened(Player owner, int damage) {
        return damage == 0 ? this : with(owner, of(owner).weakenedBy(damage));
    }

    Resources afterUsing(Player owner, String ability) {
        return with(owner, of(owner).afterUsing(ability));
    }

    Resources afterVolleyOf(int shots) {
        return shots > 1 ? new Resources(first, second, extraShots + shots - 1) : this;
    }

    private Resources with(Player owner, PlayerResources resources) {
        return owner == Player.FIRST
                ? new Resources(resources, second, extraShots)
                : new Resources(first, resources, extraShots);
    }
}
