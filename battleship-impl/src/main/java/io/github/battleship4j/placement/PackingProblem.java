package io.github.battleship4j.placement;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.grid.ShapeRange;
import io.github.battleship4j.placement.PieceType.Role;
import io.github.battleship4j.rules.EdgeRule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** What is still to be placed, and the cells that are open to it. */
final class PackingProblem {
    private final PaddedGrid grid;
    private final Edge edge;
    private final long[] open;
    private final List<PieceType> types;

    /** The fleet is what lies there already, legally or not; the ships and mines are to join it. */
    PackingProblem(RuleSet rules, Fleet placed, List<ShipClass> ships, int mines) {
        this(rules, placed, Set.of(), ships, mines);
    }

    /** Some cells of what lies there may be touched. */
    PackingProblem(RuleSet rules, Fleet placed, Set<Cell> touchable, List<ShipClass> ships, int mines) {
        grid = new PaddedGrid(rules);
        edge = rules.edge();
        open = openCells(grid, rules, placed, touchable);
        if (edge == Edge.NONE && mines == 0 && !ships.isEmpty()) {
            // Nothing can use the outer ring, and the bounds are closer without it.
            Bits.keepIfAhead(open, grid.inside(1), 0);
        }
        List<PieceType> found = new ArrayList<>();
        for (Group group : groups(rules, ships, mines)) {
            found.add(new PieceType(orientations(rules, group, found.size()), group.roles()));
        }
        types = List.copyOf(found);
    }

    private static long[] openCells(PaddedGrid grid, RuleSet rules, Fleet placed, Set<Cell> touchable) {
        long[] open = grid.box(0, grid.columns(), grid.rows());
        int[] itself = {0};
        for (Cell island : rules.islands()) {
            Bits.removeAll(open, grid.index(island), itself);
        }
        List<Cell> taken = new ArrayList<>(placed.mines());
        placed.ships().forEach(ship -> taken.addAll(ship.cells()));
        for (Cell cell : taken) {
            if (rules.contains(cell)) {
                Bits.removeAll(
                        open, grid.index(cell), touchable.contains(cell) ? itself : grid.nearSteps(grid.index(cell)));
            }
        }
        return open;
    }

    /** What lets pieces stand in for each other. */
    private record Likeness(Set<Shape> shapes, Edge edge) {}

    private record Group(List<Shape> shapes, Edge edge, List<Role> roles) {}

    /** Most decks first, because the large ships are the hard ones to find room for. */
    private static List<Group> groups(RuleSet rules, List<ShipClass> ships, int mines) {
        Map<Likeness, Group> alike = new LinkedHashMap<>();
        for (int rank = 0; rank < ships.size(); rank++) {
            ShipClass shipClass = ships.get(rank);
            Role role = new Role(rank, shipClass.name(), shipClass.isNamed());
            rolesOf(alike, rules.orientations(shipClass), rules.edge())
                    .addAll(Collections.nCopies(shipClass.count(), role));
        }
        if (mines > 0) {
            rolesOf(alike, List.of(Shape.line(1)), Edge.FREE).addAll(Collections.nCopies(mines, Role.MINE));
        }
        List<Group> groups = new ArrayList<>(alike.values());
        groups.sort(Comparator.comparingInt(group -> -group.shapes().get(0).size()));
        return groups;
    }

    private static List<Role> rolesOf(Map<Likeness, Group> groups, List<Shape> shapes, Edge edge) {
        return groups.computeIfAbsent(
                        new Likeness(new HashSet<>(shapes), edge), key -> new Group(shapes, edge, new ArrayList<>()))
                .roles();
    }

    private List<Orientation> orientations(RuleSet rules, Group group, int type) {
        Optional<Predicate<Ship>> edgeRule = Optional.empty();
        if (group.edge() != Edge.FREE) {
            edgeRule = Optional.of(ship -> new EdgeRule(group.edge()).allows(ship.cells(), rules));
        }
        List<Orientation> orientations = new ArrayList<>();
        for (Shape shape : group.shapes()) {
            for (ShapeRange range : ShapeRange.allOf(shape, rules.board())) {
                orientations.add(new Orientation(grid, open, range, type, edgeRule));
            }
        }
        orientations.removeIf(orientation -> Bits.count(orientation.anchors()) == 0);
        return List.copyOf(orientations);
    }

    PaddedGrid grid() {
        return grid;
    }

    Edge edge() {
        return edge;
    }

    /** A copy that the caller may change. */
    long[] open() {
        return open.clone();
    }

    /** Most decks first. */
    List<PieceType> types() {
        return types;
    }

    PieceType typeOf(Place place) {
        return types.get(place.orientation().type());
    }

    /** The type of each piece, in the order in which they are placed one by one. */
    List<PieceType> pieces() {
        List<PieceType> pieces = new ArrayList<>();
        types.forEach(type -> pieces.addAll(Collections.nCopies(type.count(), type)));
        return pieces;
    }

    /** How many pieces there are of each type, as a copy that the caller may change. */
    int[] counts() {
        return types.stream().mapToInt(PieceType::count).toArray();
    }

    /** Deals each type's roles out in the order of a whole layout. The ships come by class, then by first cell. */
    Fleet fleetOf(List<Place> layout) {
        record Ranked(int rank, Ship ship) {}
        int[] rolesUsed = new int[types.size()];
        List<Ranked> ranked = new ArrayList<>(layout.size());
        List<Cell> mines = new ArrayList<>();
        for (Place place : layout) {
            Role role = typeOf(place).roles().get(rolesUsed[place.orientation().type()]++);
            if (role.isMine()) {
                mines.add(grid.cell(place.anchor()));
            } else {
                Ship ship = place.orientation().shipAt(grid, place.anchor());
                ranked.add(new Ranked(role.rank(), role.assignTo(ship)));
            }
        }
        ranked.sort(Comparator.comparingInt(Ranked::rank)
                .thenComparing(one -> one.ship().cells().get(0)));
        List<Ship> ships = new ArrayList<>(ranked.size());
        ranked.forEach(one -> ships.add(one.ship()));
        return Fleet.of(ships, mines);
    }
}
