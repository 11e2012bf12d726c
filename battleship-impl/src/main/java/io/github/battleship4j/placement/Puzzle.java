package io.github.battleship4j.placement;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.placement.Kind.Role;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What is still to be placed, and the cells that are open to it. */
final class Puzzle {
    private final Chart chart;
    private final long[] open;
    private final List<Kind> kinds;

    /** The fleet is what lies there already, legally or not; the ships and mines are to join it. */
    Puzzle(RuleSet rules, Fleet placed, List<ShipClass> ships, int mines) {
        chart = new Chart(rules);
        open = openCells(chart, rules, placed);
        List<Kind> found = new ArrayList<>();
        for (Group group : groups(ships, mines)) {
            found.add(new Kind(poses(rules, group.orientations(), found.size()), group.roles()));
        }
        kinds = List.copyOf(found);
    }

    private static long[] openCells(Chart chart, RuleSet rules, Fleet placed) {
        long[] open = chart.box(0, chart.columns(), chart.rows());
        int[] itself = {0};
        for (Cell island : rules.islands()) {
            Bits.removeAll(open, chart.index(island), itself);
        }
        List<Cell> taken = new ArrayList<>(placed.mines());
        placed.ships().forEach(ship -> taken.addAll(ship.cells()));
        for (Cell cell : taken) {
            if (rules.contains(cell)) {
                Bits.removeAll(open, chart.index(cell), chart.nearSteps());
            }
        }
        return open;
    }

    private record Group(List<Shape> orientations, List<Role> roles) {}

    /** Most decks first, because the large ships are the hard ones to find room for. */
    private static List<Group> groups(List<ShipClass> ships, int mines) {
        Map<Set<Shape>, Group> byOrientations = new LinkedHashMap<>();
        for (int rank = 0; rank < ships.size(); rank++) {
            ShipClass shipClass = ships.get(rank);
            Role role = new Role(rank, shipClass.name(), shipClass.isNamed());
            join(byOrientations, shipClass.orientations(), role, shipClass.count());
        }
        if (mines > 0) {
            join(byOrientations, List.of(Shape.line(1)), Role.MINE, mines);
        }
        List<Group> groups = new ArrayList<>(byOrientations.values());
        groups.sort(
                Comparator.comparingInt(group -> -group.orientations().get(0).size()));
        return groups;
    }

    private static void join(Map<Set<Shape>, Group> groups, List<Shape> orientations, Role role, int count) {
        groups.computeIfAbsent(new HashSet<>(orientations), key -> new Group(orientations, new ArrayList<>()))
                .roles()
                .addAll(Collections.nCopies(count, role));
    }

    private List<Pose> poses(RuleSet rules, List<Shape> orientations, int kind) {
        List<Pose> poses = new ArrayList<>();
        for (Shape shape : orientations) {
            if (shape.width() <= rules.width() && shape.height() <= rules.height()) {
                poses.add(new Pose(chart, open, shape, kind));
            }
        }
        poses.removeIf(pose -> Bits.count(pose.anchors()) == 0);
        return List.copyOf(poses);
    }

    Chart chart() {
        return chart;
    }

    /** A copy that the caller may change. */
    long[] open() {
        return open.clone();
    }

    /** Most decks first. */
    List<Kind> kinds() {
        return kinds;
    }

    Kind kindOf(Place place) {
        return kinds.get(place.pose().kind());
    }

    /** The kind of each piece, in the order in which they are placed one by one. */
    List<Kind> lineUp() {
        List<Kind> lineUp = new ArrayList<>();
        kinds.forEach(kind -> lineUp.addAll(Collections.nCopies(kind.count(), kind)));
        return lineUp;
    }

    /** How many pieces there are of each kind, as a copy that the caller may change. */
    int[] counts() {
        return kinds.stream().mapToInt(Kind::count).toArray();
    }

    /** Deals each kind's roles out in the order of a whole layout. The ships come by class, then by first cell. */
    Fleet fleetOf(List<Place> layout) {
        record Dealt(int rank, Ship ship) {}
        int[] rolesDealt = new int[kinds.size()];
        List<Dealt> dealt = new ArrayList<>(layout.size());
        List<Cell> mines = new ArrayList<>();
        for (Place place : layout) {
            Role role = kindOf(place).roles().get(rolesDealt[place.pose().kind()]++);
            if (role.isMine()) {
                mines.add(chart.cell(place.anchor()));
            } else {
                Ship ship = place.pose().shipAt(chart, place.anchor());
                dealt.add(new Dealt(role.rank(), role.cast(ship)));
            }
        }
        dealt.sort(Comparator.comparingInt(Dealt::rank)
                .thenComparing(one -> one.ship().cells().get(0)));
        List<Ship> ships = new ArrayList<>(dealt.size());
        dealt.forEach(one -> ships.add(one.ship()));
        return Fleet.of(ships, mines);
    }
}
