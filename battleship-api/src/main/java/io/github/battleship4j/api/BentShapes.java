package io.github.battleship4j.api;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Every shape of a few cells joined by their sides: the fixed polyominoes. They are listed when first asked for. */
final class BentShapes {
    private static final List<List<Shape>> BY_SIZE = all();

    private BentShapes() {}

    /** The straight ones come first. */
    static List<Shape> of(int decks) {
        return BY_SIZE.get(decks - 1);
    }

    private static List<List<Shape>> all() {
        List<List<Shape>> bySize = new ArrayList<>(List.of(List.of(Shape.line(1))));
        for (int decks = 2; decks <= Limits.BENT_DECKS; decks++) {
            Set<Shape> shapes = new LinkedHashSet<>(ShipClass.of(decks).orientations());
            bySize.get(decks - 2).forEach(smaller -> grow(smaller, shapes));
            bySize.add(List.copyOf(shapes));
        }
        return List.copyOf(bySize);
    }

    private static void grow(Shape smaller, Set<Shape> shapes) {
        // Moved off the corner, so that there is room on every side.
        List<Cell> decks = Ship.of(smaller, Cell.of(1, 1)).cells();
        Set<Cell> tried = new HashSet<>(decks);
        for (Cell deck : decks) {
            for (Cell next : List.of(
                    Cell.of(deck.column() + 1, deck.row()),
                    Cell.of(deck.column(), deck.row() + 1),
                    Cell.of(deck.column() - 1, deck.row()),
                    Cell.of(deck.column(), deck.row() - 1))) {
                if (tried.add(next)) {
                    List<Cell> larger = new ArrayList<>(decks);
                    larger.add(next);
                    shapes.add(Shape.of(larger, Optional.empty()));
                }
            }
        }
    }
}
