package io.github.battleship4j.notation.puzzles;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The last part of a {@link PuzzleLink}: a letter for a usual fleet, or the number of pieces and each piece. */
final class LinkedFleet {
    private static final String STRAIGHT_FLEETS = "cde";
    private static final int SHORTEST_FLEET = 3;
    private static final int BITS = 5;

    private LinkedFleet() {}

    /** None if the text is no fleet. */
    static Optional<List<ShipClass>> read(String text) {
        if (text.matches("/[cde]/?")) {
            return Optional.of(straight(SHORTEST_FLEET + STRAIGHT_FLEETS.indexOf(text.charAt(1))));
        }
        if (text.matches("/[tp]/?")) {
            ShipClass any = ShipClass.of(text.charAt(1) == 't' ? 4 : 5);
            List<ShipClass> shapes = new ArrayList<>(
                    classesOf(RuleSet.classic().withShipsLie(ShipsLie.BENT).orientations(any)));
            shapes.replaceAll(kind -> kind.withCount(1));
            return Optional.of(shapes);
        }
        List<String> words = List.of(text.replaceFirst("/$", "").split("/", -1));
        List<Shape> pieces = new ArrayList<>();
        words.stream().skip(1).limit(Limits.SHIPS).forEach(word -> piece(word).ifPresent(pieces::add));
        boolean isWhole = words.get(0).equals(String.valueOf(pieces.size())) && words.size() == pieces.size() + 1;
        return isWhole ? Optional.of(classesOf(pieces)) : Optional.empty();
    }

    private static List<ShipClass> straight(int longest) {
        return IntStream.range(0, longest)
                .mapToObj(at -> ShipClass.of(longest - at).withCount(at + 1))
                .collect(Collectors.toList());
    }

    private static Optional<Shape> piece(String word) {
        if (!word.matches("[1-9a-z]{2}[0-9a-v]++")) {
            return Optional.empty();
        }
        int width = Character.digit(word.charAt(0), Character.MAX_RADIX);
        int size = width * Character.digit(word.charAt(1), Character.MAX_RADIX);
        List<Cell> decks = new ArrayList<>();
        for (int bit = 0; bit < BITS * (word.length() - 2) && decks.size() <= Limits.SHAPE_CELLS; bit++) {
            if ((Character.digit(word.charAt(2 + bit / BITS), Character.MAX_RADIX) >> (BITS - 1 - bit % BITS) & 1)
                    == 1) {
                if (bit >= size) {
                    return Optional.empty();
                }
                decks.add(Cell.of(bit % width, bit / width));
            }
        }
        return Optional.of(decks)
                .filter(all -> !all.isEmpty() && all.size() <= Limits.SHAPE_CELLS)
                .map(all -> Ship.of(all).shape());
    }

    /** Pieces that turn or mirror into each other are one class. */
    private static List<ShipClass> classesOf(List<Shape> pieces) {
        List<ShipClass> classes = new ArrayList<>();
        Map<Shape, Integer> places = new HashMap<>();
        for (Shape piece : pieces) {
            Integer at = places.get(piece);
            if (at != null) {
                classes.set(at, classes.get(at).withCount(classes.get(at).count() + 1));
            } else {
                ShipClass kind = piece.isStraight()
                        ? ShipClass.of(piece.size())
                        : ShipClass.of("shape-" + Letters.LATIN.label(classes.size()), piece)
                                .withMirrorable(true);
                kind.orientations().forEach(shape -> places.put(shape, classes.size()));
                classes.add(kind);
            }
        }
        return classes;
    }

    static boolean canHold(ShipClass ships) {
        return ships.orientations().contains(ships.shape().mirrored())
                && Math.max(ships.shape().width(), ships.shape().height()) < Character.MAX_RADIX;
    }

    static String write(List<ShipClass> ships) {
        for (int at = 0; at < STRAIGHT_FLEETS.length(); at++) {
            if (ships.equals(straight(SHORTEST_FLEET + at))) {
                return "/" + STRAIGHT_FLEETS.charAt(at);
            }
        }
        List<String> pieces = new ArrayList<>();
        ships.forEach(kind -> pieces.addAll(Collections.nCopies(kind.count(), written(kind.shape()))));
        return pieces.size() + "/" + String.join("/", pieces);
    }

    private static String written(Shape shape) {
        Cell last = shape.cells().get(shape.size() - 1);
        int[] digits = new int[(last.row() * shape.width() + last.column()) / BITS + 1];
        for (Cell deck : shape.cells()) {
            int bit = deck.row() * shape.width() + deck.column();
            digits[bit / BITS] |= 1 << (BITS - 1 - bit % BITS);
        }
        return IntStream.concat(IntStream.of(shape.width(), shape.height()), IntStream.of(digits))
                .mapToObj(digit -> Integer.toString(digit, Character.MAX_RADIX))
                .collect(Collectors.joining());
    }
}
