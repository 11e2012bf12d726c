package io.github.battleship4j.engine;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The record and the fleets that one player may see. It cannot leak what it does not hold. */
final class View extends AbstractView implements PlayerView {
    private final Player player;
    private final Fleet fleet;
    private final Optional<Fleet> enemyFleet;

    View(GameRecord record, Player player, Fleet fleet, Optional<Fleet> enemyFleet) {
        super(record);
        this.player = player;
        this.fleet = fleet;
        this.enemyFleet = enemyFleet;
    }

    @Override
    Optional<Fleet> knownFleet(Player owner) {
        return owner == player ? Optional.of(fleet) : enemyFleet;
    }

    /** What the player knew before the latest move. */
    View undone() {
        return new View(record().undone(), player, fleet, Optional.empty());
    }

    @Override
    public Player player() {
        return player;
    }

    @Override
    public Fleet fleet() {
        return fleet;
    }

    @Override
    public Optional<Fleet> enemyFleet() {
        return enemyFleet;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof View that
                && player == that.player
                && record().equals(that.record())
                && fleet.equals(that.fleet)
                && enemyFleet.equals(that.enemyFleet);
    }

    @Override
    public int hashCode() {
        return Objects.hash(record(), player.number(), fleet);
    }

    @Override
    public String toString() {
        return "PlayerView[of player " + player.number() + ", " + summary() + "]";
    }
}
