package io.github.battleship4j.api;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.immutables.value.Value;

/**
 * What one player brings to a game: ships, mines and abilities. It is checked when it joins a {@link RuleSet}, so that
 * all that is wrong is reported at once.
 */
@Value.Immutable
@ValueStyle
public abstract class Side {
    Side() {}

    /**
     * {@return a side with these ships, no mines and no abilities}
     *
     * @param ships the classes, in the order in which unnamed ships of one shape take them; a class that is given twice
     *     has its counts added
     */
    public static Side of(List<ShipClass> ships) {
        return ImmutableSide.create(merged(ships), 0, List.of());
    }

    private static List<ShipClass> merged(List<ShipClass> ships) {
        Map<ShipClass, ShipClass> bySingleShip = new LinkedHashMap<>();
        for (ShipClass shipClass : ships) {
            bySingleShip.merge(
                    shipClass.withCount(1), shipClass, (one, more) -> one.withCount(one.count() + more.count()));
        }
        return List.copyOf(bySingleShip.values());
    }

    /** {@return the classes of this player's own fleet} */
    public abstract List<ShipClass> ships();

    /** {@return how many mines this player hides} */
    public abstract int mineCount();

    /** {@return what this player may use against the other} */
    public abstract List<Ability> abilities();

    /** {@return the number of ships of all classes} */
    public final int shipCount() {
        int count = 0;
        for (ShipClass shipClass : ships()) {
            count += shipClass.count();
        }
        return count;
    }

    /**
     * {@return the class of that name, if there is one}
     *
     * @param name in any case
     */
    public final Optional<ShipClass> shipClass(String name) {
        Objects.requireNonNull(name);
        return ships().stream()
                .filter(ship -> ship.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /**
     * {@return the ability of that name, if there is one}
     *
     * @param name in any case
     */
    public final Optional<Ability> ability(String name) {
        Objects.requireNonNull(name);
        return abilities().stream()
                .filter(ability -> ability.name().equalsIgnoreCase(name))
                .findFirst();
    }

    /**
     * {@return this side with other ships}
     *
     * @param ships as {@link #of} takes them
     */
    public final Side withShips(List<ShipClass> ships) {
        return ImmutableSide.copyOf(this).replaceShips(merged(ships));
    }

    /**
     * {@return this side with another number of mines}
     *
     * @param mines 0 for none
     */
    public final Side withMines(int mines) {
        return ImmutableSide.copyOf(this).replaceMineCount(mines);
    }

    /**
     * {@return this side with other abilities}
     *
     * @param abilities all of them; the present ones are dropped
     */
    public final Side withAbilities(List<Ability> abilities) {
        return ImmutableSide.copyOf(this).replaceAbilities(List.copyOf(abilities));
    }
}
