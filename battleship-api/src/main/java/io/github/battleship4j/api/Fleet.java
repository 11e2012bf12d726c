package io.github.battleship4j.api;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.immutables.value.Value;
import org.jspecify.annotations.Nullable;

/**
 * Where one player's ships and mines lie. It may be partial or illegal; a {@link Placement} or a {@link Game} judges it.
 * Fleets are equal when they hold the same ships and mines, in any order. The order matters only where two classes share
 * a shape and the ships have no names; the fleet that a game holds has those names filled in.
 */
@Value.Immutable
@ValueStyle
public abstract class Fleet {
    private static final Comparator<Ship> BY_PLACE =
            Comparator.comparing((Ship ship) -> ship.cells().get(0)).thenComparing(Ship::toString);

    Fleet() {}

    /**
     * Something that an added rule lets a player hide or buy with the fleet, and that is as secret as the ships.
     *
     * @param name what the rule calls it
     * @param cell where it is, if it has a place
     */
    public record Extra(String name, Optional<Cell> cell) {
        /**
         * Checks the name.
         *
         * @param name what the rule calls it
         * @param cell where it is, if it has a place
         */
        public Extra {
            name = Require.name(name);
            Objects.requireNonNull(cell);
        }

        /**
         * {@return an extra with no place, such as a purchase}
         *
         * @param name what the rule calls it
         */
        public static Extra of(String name) {
            return new Extra(name, Optional.empty());
        }

        /**
         * {@return an extra on a cell}
         *
         * @param name what the rule calls it
         * @param cell where it is
         */
        public static Extra at(String name, Cell cell) {
            return new Extra(name, Optional.of(cell));
        }
    }

    /**
     * {@return a fleet of these ships and no mines}
     *
     * @param ships none for an empty board
     */
    public static Fleet of(Ship... ships) {
        return of(List.of(ships), List.of());
    }

    /**
     * {@return a fleet of these ships and mines}
     *
     * @param ships in the order in which those without a name take their classes
     * @param mines in any order
     */
    public static Fleet of(List<Ship> ships, Collection<Cell> mines) {
        List<Cell> sorted = new ArrayList<>(mines);
        Collections.sort(sorted);
        return ImmutableFleet.create(List.copyOf(ships), List.copyOf(sorted), List.of());
    }

    /** {@return the ships} */
    public abstract List<Ship> ships();

    /** {@return the mines, in reading order} */
    public abstract List<Cell> mines();

    /** {@return what is hidden or bought under added rules, by name and then by place} */
    public abstract List<Extra> extras();

    /**
     * {@return the cells of the extras of one name}
     *
     * @param name as the rule spells it
     */
    public final List<Cell> cellsOf(String name) {
        Objects.requireNonNull(name);
        List<Cell> cells = new ArrayList<>();
        extras().stream()
                .filter(extra -> extra.name().equals(name))
                .forEach(extra -> extra.cell().ifPresent(cells::add));
        return List.copyOf(cells);
    }

    /**
     * {@return this fleet with other extras}
     *
     * @param extras in any order; one that is bought twice stands twice
     */
    public final Fleet withExtras(Collection<Extra> extras) {
        List<Extra> sorted = new ArrayList<>(extras);
        sorted.sort(Comparator.comparing(Extra::name)
                .thenComparing(extra -> extra.cell().orElse(Cell.of(0, 0))));
        return ImmutableFleet.copyOf(this).replaceExtras(List.copyOf(sorted));
    }

    /**
     * {@return this fleet with one more extra}
     *
     * @param extra usually one of {@link Placement#extras}
     */
    public final Fleet plusExtra(Extra extra) {
        List<Extra> more = new ArrayList<>(extras());
        more.add(extra);
        return withExtras(more);
    }

    /**
     * {@return the ship that covers a cell, if there is one}
     *
     * @param cell any cell
     */
    public final Optional<Ship> shipAt(Cell cell) {
        Objects.requireNonNull(cell);
        return ships().stream().filter(ship -> ship.cells().contains(cell)).findFirst();
    }

    /**
     * {@return this fleet with one more ship}
     *
     * @param ship the ship to add
     */
    public final Fleet plus(Ship ship) {
        List<Ship> ships = new ArrayList<>(ships());
        ships.add(ship);
        return of(ships, mines()).withExtras(extras());
    }

    /**
     * {@return this fleet with one more mine}
     *
     * @param cell where it lies
     */
    public final Fleet plusMine(Cell cell) {
        List<Cell> mines = new ArrayList<>(mines());
        mines.add(cell);
        return of(ships(), mines).withExtras(extras());
    }

    /**
     * {@return this fleet without whatever ship or mine covers a cell}
     *
     * @param cell any cell; water changes nothing
     */
    public final Fleet minus(Cell cell) {
        List<Ship> ships = new ArrayList<>(ships());
        ships.removeIf(ship -> ship.cells().contains(cell));
        List<Cell> mines = new ArrayList<>(mines());
        mines.removeIf(cell::equals);
        return of(ships, mines).withExtras(extras());
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof Fleet fleet
                && mines().equals(fleet.mines())
                && extras().equals(fleet.extras())
                && (ships().equals(fleet.ships()) || sortedShips().equals(fleet.sortedShips()));
    }

    @Override
    public final int hashCode() {
        return 31 * sortedShips().hashCode() + mines().hashCode();
    }

    private List<Ship> sortedShips() {
        List<Ship> sorted = new ArrayList<>(ships());
        sorted.sort(BY_PLACE);
        return sorted;
    }
}
