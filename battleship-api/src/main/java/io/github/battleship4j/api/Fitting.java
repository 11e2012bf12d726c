package io.github.battleship4j.api;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/** Finds how a class's drawing is turned to make a ship. */
record Fitting(Ship given, ShipClass ships, Board board) {
    private record Way(int heading, List<Cell> parts, Optional<Cell> vital) {}

    Optional<Ship> ship() {
        Optional<String> name = Optional.of(ships.name()).filter(any -> ships.isNamed());
        boolean isPlain = ships.isPlainLine()
                && board.kind() == Board.Kind.RECTANGLE
                && given.givenHeading().isEmpty();
        List<Way> ways = isPlain ? List.of() : ways();
        if (ways.isEmpty()) {
            // It is bent or diagonal, or its own cells say all.
            return Optional.<Ship>of(ImmutableShip.copyOf(given).replaceName(name))
                    .filter(ship -> ship.heading() < board.sides());
        }
        ways.removeIf(way -> given.givenHeading().orElse(way.heading()) != way.heading());
        // Of the ways that are left, the cell that was given first may be the stern.
        List<Cell> stern = given.parts().isEmpty() ? List.of() : given.parts().subList(0, 1);
        return ways.stream()
                .filter(way -> way.parts().subList(0, 1).equals(stern))
                .findFirst()
                .or(() -> ways.stream().findFirst())
                .map(way -> ImmutableShip.create(
                        given.cells(), name, way.vital(), OptionalInt.of(way.heading()), way.parts()));
    }

    private List<Way> ways() {
        Set<Cell> cells = new HashSet<>(given.cells());
        List<Way> ways = new ArrayList<>();
        for (int way = 0; way < (ships.isMirrorable() ? 2 : 1) * board.sides(); way++) {
            for (Cell first : given.cells()) {
                laid(first, way % board.sides(), way >= board.sides(), cells)
                        .filter(found ->
                                given.vital().isEmpty() || given.vital().equals(found.vital()))
                        .ifPresent(ways::add);
            }
        }
        return ways;
    }

    private Optional<Way> laid(Cell first, int turns, boolean isMirrored, Set<Cell> cells) {
        List<Cell> drawn = ships.shape().cells();
        List<Cell> parts = new ArrayList<>();
        // From the far end, which rules most starts out at once.
        for (int at = drawn.size() - 1; at >= 0; at--) {
            Offset offset = Offset.inPlane(drawn.get(0), drawn.get(at), board.kind());
            Optional<Cell> part = (isMirrored ? offset.mirrored(board.kind()) : offset)
                    .turned(turns, board.kind())
                    .from(first, board)
                    .filter(cells::contains);
            if (part.isEmpty()) {
                return Optional.empty();
            }
            parts.add(part.get());
        }
        Collections.reverse(parts);
        return Optional.of(new Way(
                turns, List.copyOf(parts), ships.shape().vital().map(vital -> parts.get(drawn.indexOf(vital)))));
    }
}
