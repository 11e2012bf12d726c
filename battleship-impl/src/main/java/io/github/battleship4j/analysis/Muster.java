package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Turns a layout into a fleet with names for its ships, and back. */
final class Muster {
    private Muster() {}

    /** Ships keep the names that were told, and the other names of each kind are dealt at random. */
    static Fleet fleetOf(Puzzle puzzle, int[] layout, SplitMix64 random) {
        List<Piece> pieces = new ArrayList<>(puzzle.settled);
        for (int spot : layout) {
            pieces.add(new Piece(puzzle.spots.pose(spot), puzzle.spots.corner(spot)));
        }
        List<List<String>> unused = new ArrayList<>();
        for (Kind kind : puzzle.kinds) {
            List<String> names = new ArrayList<>();
            kind.classes().forEach(ships -> names.addAll(Collections.nCopies(ships.count(), ships.name())));
            unused.add(names);
        }
        for (Piece piece : pieces) {
            toldName(puzzle.answers, piece).ifPresent(unused.get(piece.pose().kind)::remove);
        }
        List<Ship> ships = new ArrayList<>();
        List<Cell> mines = new ArrayList<>();
        for (Piece piece : pieces) {
            Cell corner = Cell.of(puzzle.sea.column(piece.corner()), puzzle.sea.row(piece.corner()));
            if (piece.pose().isMine) {
                mines.add(corner);
            } else {
                List<String> names = unused.get(piece.pose().kind);
                String name = toldName(puzzle.answers, piece).orElseGet(() -> names.remove(random.below(names.size())));
                ships.add(Ship.of(piece.pose().shape, corner).withName(name));
            }
        }
        return FleetCheck.of(puzzle.rules, puzzle.owner, Fleet.of(ships, mines)).resolved();
    }

    /** Only for a puzzle without answers, in which no piece is settled. */
    static int[] layoutOf(Puzzle puzzle, Fleet fleet) {
        Ints layout = new Ints();
        for (Ship ship : fleet.ships()) {
            String name = ship.name().orElseGet(() -> ShipClass.of(ship.size()).name());
            int kind = 0;
            while (!puzzle.kinds.get(kind).answersTo(name)) {
                kind++;
            }
            layout.add(spotOf(puzzle, kind, ship));
        }
        for (Cell mine : fleet.mines()) {
            layout.add(spotOf(puzzle, puzzle.kinds.size() - 1, Ship.of(mine)));
        }
        layout.sort();
        return layout.toArray();
    }

    private static int spotOf(Puzzle puzzle, int kind, Ship ship) {
        Spots spots = puzzle.spots;
        Shape shape = ship.shape();
        int spot = spots.firstOf(kind);
        while (!spots.pose(spot).shape.equals(shape)) {
            spot = spots.firstFrom(spots.poseNumber(spot) + 1, 0);
        }
        int corner = puzzle.sea.index(ship.cells().get(0)) - spots.pose(spot).decks[0];
        return spots.firstFrom(spots.poseNumber(spot), corner);
    }

    private static Optional<String> toldName(Answers answers, Piece piece) {
        for (int deck : piece.pose().decks) {
            int cell = piece.corner() + deck;
            if (answers.isHit(cell) && answers.shotAt(cell).shipName().isPresent()) {
                return answers.shotAt(cell).shipName();
            }
        }
        return Optional.empty();
    }
}
