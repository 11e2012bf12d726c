package io.github.battleship4j.placement;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.rules.Phrases;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Gives each ship of a fleet its class. */
final class ClassAssignment {
    /** One way in which a class can lie. */
    private record Fit(int classIndex, Shape shape) {}

    private final Board board;
    private final Side side;
    private final Letters letters;
    private final ShipsLie lie;
    private final Map<List<Cell>, List<Fit>> fitsByCells = new HashMap<>();
    private final List<List<Ship>> shipsByClass = new ArrayList<>();
    /** Classes in which a search has found no room, so that many extra ships do not repeat it. */
    private final BitSet staysFull = new BitSet();

    private final List<Ship> classless = new ArrayList<>();
    private final List<Violation> violations = new ArrayList<>();

    ClassAssignment(RuleSet rules, Side side, List<Ship> ships) {
        board = rules.board();
        this.side = side;
        letters = rules.letters();
        lie = rules.shipsLie();
        // Only the shapes that the fleet has are kept, since a bent class has thousands.
        ships.forEach(ship -> fitsByCells.put(board.shapeOf(ship).cells(), new ArrayList<>()));
        for (int index = 0; index < side.ships().size(); index++) {
            shipsByClass.add(new ArrayList<>());
            for (Shape shape : rules.orientations(side.ships().get(index))) {
                List<Fit> fits = fitsByCells.get(shape.cells());
                if (fits != null) {
                    fits.add(new Fit(index, shape));
                }
            }
        }
        // A ship that says more has fewer classes to choose from, so it chooses first.
        List<Ship> inOrder = new ArrayList<>(ships);
        inOrder.sort(Comparator.comparingInt(
                ship -> ship.name().isPresent() ? 0 : ship.vital().isPresent() ? 1 : 2));
        for (Ship ship : inOrder) {
            List<Fit> fits = fitsOf(ship);
            BitSet classesTried = new BitSet();
            if (fits.isEmpty()) {
                refuseShapeOrName(ship);
                classless.add(ship);
            } else if (!assign(ship, classesTried)) {
                staysFull.or(classesTried);
                ShipClass full = classOf(fits.get(0));
                Message fault = Message.of(
                        "fleet.ship-extra",
                        "{piece} is one {ship} too many; the rules give {wanted}",
                        describe(ship),
                        full.name(),
                        full.count());
                refuse(Violation.Kind.SHIP_EXTRA, ship, full.name(), fault);
                classless.add(ship);
            }
        }
        for (int index = 0; index < shipsByClass.size(); index++) {
            for (Ship ship : shipsByClass.get(index)) {
                requireOneVitalCell(ship, index);
                requireHeading(ship, index);
            }
        }
    }

    /**
     * Takes the first class that is still short, and if it can, one that leaves no doubt of the vital cell. Only if all are
     * full does it move other ships to make room, as in a bipartite matching, so the simple case keeps the documented order.
     */
    private boolean assign(Ship ship, BitSet classesTried) {
        List<Fit> fits = fitsOf(ship);
        for (boolean mustBeClear : List.of(true, false)) {
            for (int at = 0; at < fits.size(); at++) {
                if (lacking(fits.get(at).classIndex()) > 0 && (!mustBeClear || isOnlyOfItsClass(fits, at))) {
                    return shipsByClass.get(fits.get(at).classIndex()).add(ship);
                }
            }
        }
        for (Fit fit : fits) {
            if (!classesTried.get(fit.classIndex()) && !staysFull.get(fit.classIndex())) {
                classesTried.set(fit.classIndex());
                List<Ship> members = shipsByClass.get(fit.classIndex());
                for (int at = 0; at < members.size(); at++) {
                    if (assign(members.get(at), classesTried)) {
                        members.set(at, ship);
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean isOnlyOfItsClass(List<Fit> fits, int at) {
        int index = fits.get(at).classIndex();
        return (at == 0 || fits.get(at - 1).classIndex() != index)
                && (at == fits.size() - 1 || fits.get(at + 1).classIndex() != index);
    }

    private void requireOneVitalCell(Ship ship, int classIndex) {
        List<Fit> fits = fitsOf(ship, classIndex);
        if (fits.size() > 1) {
            String example = ship.format(letters) + "@"
                    + letters.format(
                            fitted(ship, classIndex).vital().orElse(ship.cells().get(0)));
            refuse(
                    Violation.Kind.VITAL_CELL_UNCLEAR,
                    ship,
                    classOf(fits.get(0)).name(),
                    Message.of(
                            "fleet.vital-unclear",
                            "{piece} could have its vital cell in more than one place; say which, as in {example}",
                            describe(ship),
                            example));
        }
    }

    private List<Fit> fitsOf(Ship ship, int classIndex) {
        List<Fit> fits = fitsOf(ship);
        fits.removeIf(fit -> fit.classIndex() != classIndex);
        return fits;
    }

    private List<Fit> fitsOf(Ship ship) {
        Shape shape = board.shapeOf(ship);
        List<Fit> fits = new ArrayList<>(fitsByCells.getOrDefault(shape.cells(), List.of()));
        fits.removeIf(fit ->
                shape.vital().isPresent() && !shape.vital().equals(fit.shape().vital()));
        if (ship.name().isPresent()) {
            Optional<String> named = side.shipClass(ship.name().get()).map(ShipClass::name);
            fits.removeIf(fit -> !named.equals(Optional.of(classOf(fit).name())));
        }
        return fits;
    }

    /** With a heading that is refused, it keeps what was given. */
    private Ship fitted(Ship ship, int classIndex) {
        return board.fitted(ship, side.ships().get(classIndex)).orElse(ship);
    }

    private void requireHeading(Ship ship, int classIndex) {
        if (board.fitted(ship, side.ships().get(classIndex)).isEmpty()) {
            refuse(
                    Violation.Kind.WRONG_SHAPE,
                    ship,
                    side.ships().get(classIndex).name(),
                    Message.of(
                            "fleet.heading",
                            "{piece} does not lie with the heading that it is given; turn it, or leave the heading out",
                            describe(ship)));
        }
    }

    private void refuseShapeOrName(Ship ship) {
        Optional<ShipClass> named = ship.name().flatMap(side::shipClass);
        if (ship.name().isPresent() && named.isEmpty()) {
            String name = ship.name().get();
            refuse(
                    Violation.Kind.UNKNOWN_SHIP,
                    ship,
                    name,
                    Message.of(
                            "fleet.unknown-ship",
                            "{piece} is called {ship}, but the classes are {classes}",
                            describe(ship),
                            name,
                            classNames()));
        } else if (named.isPresent()) {
            ShipClass wanted = named.get();
            Message right =
                    wanted.shape().isStraight() && wanted.shape().vital().isEmpty()
                            ? line(wanted.size())
                            : wanted.size() <= 32
                                    ? Message.of("shape.drawn", "drawn {shape}", wanted.shape())
                                    : Message.of("shape.other", "of another shape");
            refuse(
                    Violation.Kind.WRONG_SHAPE,
                    ship,
                    wanted.name(),
                    Message.of(
                            "fleet.wrong-shape",
                            "{piece} is no {ship}, which is {shape}",
                            describe(ship),
                            wanted.name(),
                            right));
        } else {
            Message message = lie == ShipsLie.BENT
                    ? Message.of(
                            "fleet.no-bent-class",
                            "{piece} has the shape of no class; the classes are {classes}, and a bent ship's cells are joined by their sides",
                            describe(ship),
                            classNames())
                    : Message.of(
                            "fleet.no-class",
                            "{piece} has the shape of no class; the classes are {classes}",
                            describe(ship),
                            classNames());
            violations.add(Violation.of(Violation.Kind.WRONG_SHAPE, message).withCells(ship.cells()));
        }
    }

    private Message line(int decks) {
        return switch (lie) {
            case STRAIGHT -> Message.of("shape.straight", "straight and {decks} long", decks);
            case DIAGONAL -> Message.of("shape.diagonal", "straight or diagonal and {decks} long", decks);
            case BENT -> Message.of("shape.bent", "any {decks} cells joined by their sides", decks);
        };
    }

    private Message describe(Ship ship) {
        return Phrases.ship(ship, letters);
    }

    private void refuse(Violation.Kind kind, Ship ship, String name, Message fault) {
        violations.add(Violation.of(kind, fault).withCells(ship.cells()).withName(name));
    }

    private Object classNames() {
        int shown = 8;
        List<String> names =
                side.ships().stream().limit(shown).map(ShipClass::name).collect(Collectors.toList());
        return side.ships().size() > shown ? Message.of("list.and-more", "{items} and more", names) : names;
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
            for (Ship given : ships) {
                Ship ship = fitted(given, index);
                resolved.add(
                        !shipClass.isNamed() && wouldTakeAnEarlierClass(ship, index)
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
