package io.github.battleship4j.api;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** Every shape of a few cells joined by their sides: the fixed polyominoes and polyhexes. They are listed when first asked for. */
final class BentShapes {
    private static final class OfSquares {
        static final List<List<Shape>> BY_SIZE = all(Board.Kind.RECTANGLE);
    }

    private static final class OfHexagons {
        static final List<List<Shape>> BY_SIZE = all(Board.Kind.HEX);
    }

    private BentShapes() {}

    /** The straight ones come first. */
    static List<Shape> onSquares(int decks) {
        return OfSquares.BY_SIZE.get(decks - 1);
    }

    static List<Shape> onHexagons(int decks) {
        return OfHexagons.BY_SIZE.get(decks - 1);
    }

    private static List<List<Shape>> all(Board.Kind kind) {
        Board room = ImmutableBoard.create(Limits.BOARD_SIDE, Limits.BOARD_SIDE, kind);
        List<List<Shape>> bySize = new ArrayList<>(List.of(List.of(Shape.line(1))));
        for (int decks = 2; decks <= Limits.BENT_DECKS; decks++) {
            Set<Shape> shapes = new LinkedHashSet<>(ShipClass.of(decks).orientationsOn(kind));
            bySize.get(decks - 2).forEach(smaller -> grow(smaller, shapes, room));
            bySize.add(List.copyOf(shapes));
        }
        return List.copyOf(bySize);
    }

    private static void grow(Shape smaller, Set<Shape> shapes, Board room) {
        // Moved off the corner, so that there is room on every side.
        List<Cell> decks = Ship.of(smaller, Cell.of(2, 2)).cells();
        Set<Cell> tried = new HashSet<>(decks);
        for (Cell deck : decks) {
            for (int side = 0; side < room.sides(); side++) {
                Cell next = new Offset(1, 0)
                        .turned(side, room.kind())
                        .from(deck, room)
                        .orElseThrow();
                if (tried.add(next)) {
                    List<Cell> larger = new ArrayList<>(decks);
                    larger.add(next);
                    shapes.add(room.shapeOf(Ship.of(larger)));
                }
            }
        }
    }
}
