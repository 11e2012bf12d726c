package io.github.battleship4j.inference;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.views.Losses;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Turns a layout into a fleet with names for its ships, and back. */
public final class FleetMapper {
    private FleetMapper() {}

    /** Wrecks keep the names that were told, and the other names of each type are dealt at random. */
    public static Fleet fleetOf(FleetProblem problem, int[] layout, SplitMix64 random) {
        List<Piece> pieces = new ArrayList<>(problem.settled());
        for (int id : layout) {
            pieces.add(new Piece(
                    problem.candidates().stencil(id), problem.candidates().corner(id)));
        }
        List<List<String>> unused = new ArrayList<>();
        for (ShipType type : problem.types()) {
            List<String> names = new ArrayList<>();
            type.classes().forEach(ships -> names.addAll(Collections.nCopies(ships.count(), ships.name())));
            unused.add(names);
        }
        Map<Integer, String> told = toldNames(problem.evidence(), pieces, random);
        told.forEach(
                (at, name) -> unused.get(pieces.get(at).stencil().type().id()).remove(name));
        List<ShipClass> classes =
                problem.rules().side(problem.evidence().owner()).ships();
        List<List<Ship>> ships = new ArrayList<>();
        classes.forEach(kind -> ships.add(new ArrayList<>()));
        List<Cell> mines = new ArrayList<>();
        for (int at = 0; at < pieces.size(); at++) {
            Piece piece = pieces.get(at);
            Cell corner = problem.board().cell(piece.corner());
            if (piece.stencil().isMine()) {
                mines.add(corner);
            } else {
                List<String> names = unused.get(piece.stencil().type().id());
                String name = told.containsKey(at) ? told.get(at) : names.remove(random.below(names.size()));
                ShipClass kind = piece.stencil().type().classCalled(name);
                ships.get(classes.indexOf(kind))
                        .add(problem.rules()
                                .board()
                                .fitted(Ship.of(piece.stencil().shape(), corner), kind)
                                .orElseThrow());
            }
        }
        // In a game's order, which saves a sampler the check of a whole fleet.
        List<Ship> sorted = new ArrayList<>();
        for (List<Ship> ofClass : ships) {
            ofClass.sort(Comparator.comparing(ship -> ship.cells().get(0)));
            sorted.addAll(ofClass);
        }
        return Fleet.of(sorted, mines);
    }

    /** By the place of each piece in the list. */
    private static Map<Integer, String> toldNames(Evidence evidence, List<Piece> pieces, SplitMix64 random) {
        Map<Integer, String> told = new HashMap<>();
        Map<Integer, List<String>> unclaimed = new HashMap<>();
        for (int at = 0; at < pieces.size(); at++) {
            Piece piece = pieces.get(at);
            int cell = evidence.sinkingCell(piece.stencil(), piece.corner());
            if (cell >= 0) {
                List<String> names = unclaimed.computeIfAbsent(
                        evidence.ageOf(cell),
                        age -> new ArrayList<>(evidence.ships().namesSunkAt(cell)));
                List<String> fitting = new ArrayList<>(names);
                fitting.removeIf(name -> !piece.stencil().type().answersTo(name));
                if (!fitting.isEmpty()) {
                    String name = fitting.get(random.below(fitting.size()));
                    names.remove(name);
                    told.put(at, name);
                }
            }
        }
        return told;
    }

    /** Only for the pieces that are not settled, in a problem that has their candidates. */
    public static int[] layoutOf(FleetProblem problem, Fleet fleet) {
        IntList layout = new IntList();
        for (Ship ship : fleet.ships()) {
            String name = Losses.classNameOf(ship);
            int type = 0;
            while (!problem.types().get(type).answersTo(name)) {
                type++;
            }
            layout.add(candidateOf(problem, type, ship));
        }
        for (Cell mine : fleet.mines()) {
            layout.add(candidateOf(problem, problem.types().size() - 1, Ship.of(mine)));
        }
        layout.sort();
        return layout.toArray();
    }

    private static int candidateOf(FleetProblem problem, int type, Ship ship) {
        Candidates candidates = problem.candidates();
        Shape shape = ship.shape();
        Cell first = ship.cells().get(0);
        int column = first.column() - shape.cells().get(0).column();
        int id = candidates.firstOf(type);
        while (!(candidates.stencil(id).shape().equals(shape)
                && candidates.stencil(id).range().contains(column, first.row()))) {
            id = candidates.firstFrom(candidates.stencilNumber(id) + 1, 0);
        }
        int corner = problem.board().index(column, first.row());
        return candidates.firstFrom(candidates.stencilNumber(id), corner);
    }
}
