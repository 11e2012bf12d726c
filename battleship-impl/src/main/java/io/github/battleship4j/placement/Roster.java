package io.github.battleship4j.placement;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Violation;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Gives each ship of a fleet its class. */
final class Roster {
    /** One way in which a class can lie. */
    private record Fit(int classIndex, Shape shape) {}

    private final Side side;
    private final Letters letters;
    private final Map<List<Cell>, List<Fit>> fitsByCells = new HashMap<>();
    private final List<List<Ship>> shipsByClass = new ArrayList<>();
    private final List<Ship> classless = new ArrayList<>();
    private final List<Violation> violations = new ArrayList<>();

    Roster(Side side, List<Ship> ships, Letters letters) {
        this.side = side;
        this.letters = letters;
        for (int index = 0; index < side.ships().size(); index++) {
            shipsByClass.add(new ArrayList<>());
            for (Shape shape : side.ships().get(index).orientations()) {
                fitsByCells
                        .computeIfAbsent(shape.cells(), cells -> new ArrayList<>())
                        .add(new Fit(index, shape));
            }
        }
        // A ship that says more has fewer classes to choose from, so it chooses first.
        List<Ship> inOrder = new ArrayList<>(ships);
        inOrder.sort(Comparator.comparingInt(
                ship -> ship.name().isPresent() ? 0 : ship.vital().isPresent() ? 1 : 2));
        for (Ship ship : inOrder) {
            if (!enrol(ship)) {
                classless.add(ship);
            }
        }
    }

    /** Returns false, with the reason noted, if no class takes the ship. */
    private boolean enrol(Ship ship) {
        Optional<ShipClass> named = ship.name().flatMap(side::shipClass);
        if (ship.name().isPresent() && named.isEmpty()) {
            String name = ship.name().get();
            refuse(
                    Violation.Kind.UNKNOWN_SHIP,
                    ship,
                    name,
                    "is called " + name + ", but the classes are " + classNames());
            return false;
        }
        List<Fit> fits = fitsOf(ship);
        named.ifPresent(wanted -> fits.removeIf(fit -> !classOf(fit).name().equals(wanted.name())));
        if (fits.isEmpty()) {
            refuseShape(ship, named);
            return false;
        }
        Optional<Fit> open =
                fits.stream().filter(fit -> lacking(fit.classIndex()) > 0).findFirst();
        if (open.isEmpty()) {
            ShipClass full = classOf(fits.get(0));
            refuse(
                    Violation.Kind.SHIP_EXTRA,
                    ship,
                    full.name(),
                    "is one " + full.name() + " too many; the rules give " + full.count());
            return false;
        }
        Fit chosen = open.get();
        if (fits.stream().filter(fit -> fit.classIndex() == chosen.classIndex()).count() > 1) {
            String example = ship.format(letters) + "@"
                    + letters.format(laidAs(ship, chosen).vital().orElseThrow());
            refuse(
                    Violation.Kind.VITAL_CELL_UNCLEAR,
                    ship,
                    classOf(chosen).name(),
                    "could have its vital cell in more than one place; say which, as in " + example);
        }
        shipsByClass.get(chosen.classIndex()).add(laidAs(ship, chosen));
        return true;
    }

    private List<Fit> fitsOf(Ship ship) {
        Shape shape = ship.shape();
        List<Fit> fits = new ArrayList<>(fitsByCells.getOrDefault(shape.cells(), List.of()));
        fits.removeIf(fit ->
                shape.vital().isPresent() && !shape.vital().equals(fit.shape().vital()));
        return fits;
    }

    private static Ship laidAs(Ship ship, Fit fit) {
        Cell first = ship.cells().get(0);
        return Ship.of(
                fit.shape(), Cell.of(first.column() - fit.shape().cells().get(0).column(), first.row()));
    }

    private void refuseShape(Ship ship, Optional<ShipClass> named) {
        if (named.isPresent()) {
            ShipClass wanted = named.get();
            String right = wanted.shape().isStraight() && wanted.shape().vital().isEmpty()
                    ? "straight and " + wanted.size() + " long"
                    : wanted.size() <= 32 ? "drawn " + wanted.shape() : "of another shape";
            refuse(Violation.Kind.WRONG_SHAPE, ship, wanted.name(), "is no " + wanted.name() + ", which is " + right);
        } else {
            String message =
                    Spacing.describe(ship, letters) + " has the shape of no class; the classes are " + classNames();
            violations.add(Violation.of(Violation.Kind.WRONG_SHAPE, message).withCells(ship.cells()));
        }
    }

    private void refuse(Violation.Kind kind, Ship ship, String name, String fault) {
        violations.add(Violation.of(kind, Spacing.describe(ship, letters) + " " + fault)
                .withCells(ship.cells())
                .withName(name));
    }

    private String classNames() {
        int shown = 8;
        String names = side.ships().stream().limit(shown).map(ShipClass::name).collect(Collectors.joining(", "));
        return side.ships().size() > shown ? names + " and more" : names;
    }

    private ShipClass classOf(Fit fit) {
        return side.ships().get(fit.classIndex());
    }

    private int lacking(int classIndex) {
        return side.ships().get(classIndex).count()
                - shipsByClass.get(classIndex).size();
    }

    List<Violation> violations() {
        return violations;
    }

    List<ShipClass> shipsLeft() {
        List<ShipClass> left = new ArrayList<>();
        for (int index = 0; index < shipsByClass.size(); index++) {
            if (lacking(index) > 0) {
                left.add(side.ships().get(index).withCount(lacking(index)));
            }
        }
        return List.copyOf(left);
    }

    List<Ship> resolved() {
        List<Ship> resolved = new ArrayList<>();
        for (int index = 0; index < shipsByClass.size(); index++) {
            ShipClass shipClass = side.ships().get(index);
            List<Ship> ships = new ArrayList<>(shipsByClass.get(index));
            ships.sort(Comparator.comparing(ship -> ship.cells().get(0)));
            for (Ship ship : ships) {
                resolved.add(
                        shipClass.isNamed() || wouldTakeAnEarlierClass(ship, index)
                                ? ship.withName(shipClass.name())
                                : ship);
            }
        }
        resolved.addAll(classless);
        return resolved;
    }

    /** Only in a partial fleet: a plain 3-decker beside a three-deck class that is still short. */
    private boolean wouldTakeAnEarlierClass(Ship ship, int classIndex) {
        return fitsOf(ship).stream().anyMatch(fit -> fit.classIndex() < classIndex && lacking(fit.classIndex()) > 0);
    }
}
