package io.github.battleship4j.notation.fleets;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Names;
import io.github.battleship4j.notation.text.Words;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.views.Losses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lists a fleet, with names and vital cells only where reading it back needs them. */
public final class FleetWriter {
    private final RuleSet rules;
    private final Player owner;
    private final Cells cells;
    private final Names names;
    private final Names.Quoting quoting;

    public FleetWriter(RuleSet rules, Player owner, Names.Quoting quoting) {
        this.quoting = quoting;
        this.rules = rules;
        this.owner = owner;
        cells = new Cells(rules);
        names = Names.ofShips(rules, owner);
    }

    /** One line, mines included. */
    public String line(Fleet fleet) {
        return pieces(fleet) + (fleet.extras().isEmpty() ? "" : " " + Key.EXTRAS.name() + ": " + extras(fleet));
    }

    private String extras(Fleet fleet) {
        Names known = Names.ofExtras(rules, owner);
        return fleet.extras().stream()
                .map(extra -> known.use(extra.name(), quoting)
                        + extra.cell().map(cell -> " " + cells.format(cell)).orElse(""))
                .collect(Collectors.joining(", "));
    }

    private String pieces(Fleet fleet) {
        String ships = ships(fleet, listed -> FleetReader.settled(listed, rules, owner));
        if (fleet.mines().isEmpty()) {
            return ships;
        }
        return (fleet.ships().isEmpty() ? "" : ships + " ") + Key.MINES.name() + ": " + cells.format(fleet.mines());
    }

    /** The lines of a saved game. */
    public String lines(Fleet fleet, boolean whole) {
        Optional<Player> player = Optional.of(owner);
        String ships =
                ships(fleet, listed -> FleetCheck.of(rules, owner, listed).resolved());
        return (whole ? Key.FLEET : Key.PLACING).line(player, ships)
                + (fleet.mines().isEmpty() ? "" : Key.MINE_CELLS.line(player, cells.format(fleet.mines())))
                + (fleet.extras().isEmpty() ? "" : Key.EXTRAS.line(player, extras(fleet)));
    }

    private String ships(Fleet fleet, UnaryOperator<Fleet> readBack) {
        if (fleet.ships().isEmpty()) {
            return Words.NONE;
        }
        List<Ship> shortest = shortest(fleet, readBack);
        return IntStream.range(0, shortest.size())
                .mapToObj(at -> ship(shortest.get(at), fleet.ships().get(at)))
                .collect(Collectors.joining(" "));
    }

    /** Drops every name if that reads back the same, or else those that no other class could take, or else none. */
    private List<Ship> shortest(Fleet fleet, UnaryOperator<Fleet> readBack) {
        for (boolean keepDoubtful : new boolean[] {false, true}) {
            List<Ship> ships = new ArrayList<>(fleet.ships());
            ships.replaceAll(ship -> shortened(ship, keepDoubtful));
            if (readBack.apply(Fleet.of(ships, fleet.mines()).withExtras(fleet.extras()))
                    .equals(fleet)) {
                return ships;
            }
        }
        return fleet.ships();
    }

    private Ship shortened(Ship ship, boolean keepDoubtfulName) {
        Optional<ShipClass> named = ship.name().flatMap(rules.side(owner)::shipClass);
        if (named.isEmpty()) {
            return ship;
        }
        Ship bare = Ship.of(ship.cells());
        List<Cell> outline = rules.board().shapeOf(bare).cells();
        long ways = rules.orientations(named.get()).stream()
                .filter(shape -> shape.cells().equals(outline))
                .count();
        Ship placed = ways > 1 ? ship.vital().map(bare::withVital).orElse(bare) : bare;
        boolean doubtful = keepDoubtfulName
                && rules.side(owner).ships().stream()
                                .filter(other -> other.size() == ship.size())
                                .count()
                        > 1;
        return doubtful ? placed.withName(named.get().name()) : placed;
    }

    /** A heading is written only if reading would give another: by the ends from stern to bow, or else by its word. */
    private String ship(Ship shortened, Ship whole) {
        List<Cell> backwards = new ArrayList<>(whole.cells());
        Collections.reverse(backwards);
        String place = cells.format(whole);
        String heading = "";
        int turns = inGame(whole, whole).heading();
        if (headingOf(whole.cells(), whole) != turns) {
            if (place.contains("-") && headingOf(backwards, whole) == turns) {
                place = cells.format(backwards.get(0)) + "-"
                        + cells.format(whole.cells().get(0));
            } else {
                heading = ">" + cells.directions().get(turns % rules.board().sides());
            }
        }
        return shortened.name().map(name -> names.use(name, quoting) + " ").orElse("")
                + place
                + shortened.vital().map(vital -> "@" + cells.format(vital)).orElse("")
                + heading;
    }

    private int headingOf(List<Cell> listed, Ship whole) {
        Ship bare = Ship.of(listed);
        return inGame(whole.vital().map(bare::withVital).orElse(bare), whole).heading();
    }

    private Ship inGame(Ship ship, Ship named) {
        return rules.side(owner)
                .shipClass(Losses.classNameOf(named))
                .filter(ships -> ships.size() == ship.size())
                .flatMap(ships -> rules.board().fitted(ship, ships))
                .orElse(ship);
    }
}
