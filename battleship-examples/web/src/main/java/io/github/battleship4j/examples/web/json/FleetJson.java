package io.github.battleship4j.examples.web.json;

import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.examples.web.games.ServerLimits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A fleet, whole or partial, as the page sends and receives it. */
public record FleetJson(List<ShipJson> ships, List<Cell> mines) {
    record ShipJson(
            List<Cell> cells,
            @JsonSetter(nulls = Nulls.SET) @Nullable String name,
            @JsonSetter(nulls = Nulls.SET) @Nullable Cell vital) {
        static ShipJson of(Ship ship) {
            return new ShipJson(
                    ship.cells(), ship.name().orElse(null), ship.vital().orElse(null));
        }

        Ship toShip() {
            Ship ship = name == null ? Ship.of(cells) : Ship.of(cells).withName(name);
            return vital == null ? ship : ship.withVital(vital);
        }
    }

    /** Names every ship, also one that goes by its length, so that the page need not work out its class. */
    public static FleetJson of(Fleet fleet) {
        List<ShipJson> ships = fleet.ships().stream()
                .map(ship -> ship.name().isPresent()
                        ? ship
                        : ship.withName(ShipClass.of(ship.size()).name()))
                .map(ShipJson::of)
                .toList();
        return new FleetJson(ships, fleet.mines());
    }

    public Fleet toFleet() {
        ServerLimits.checkPieces(ships.size(), "ships");
        ServerLimits.checkPieces(mines.size(), "mines");
        return Fleet.of(ships.stream().map(ShipJson::toShip).toList(), mines);
    }
}
