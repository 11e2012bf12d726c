package io.github.battleship4j.inference;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.grid.ShapeRange;
import java.util.BitSet;

/**
 * One way for a type of piece to lie, as steps from the top left corner of the box round it.
 *
 * @param decks in reading order
 * @param halo the cells round it that must stay empty
 * @param vitalDeck the number of the deck where one hit sinks it, or -1
 */
@SuppressWarnings("ArrayRecordComponent") // Stencils are never compared, and searches read these arrays all the time.
public record Stencil(
        ShipType type,
        boolean isMine,
        ShapeRange range,
        int width,
        int height,
        int[] decks,
        int[] halo,
        int vitalDeck) {
    static Stencil of(ShipType type, ShapeRange range, CellIndex board, Touching touching) {
        Shape shape = range.shape();
        // On the board, with its margin, no neighbour has a negative number.
        int corner = board.index(range.firstCorner());
        int[] decks = new int[shape.size()];
        BitSet near = new BitSet(corner + board.step(shape.width(), shape.height()) + 1);
        for (int deck = 0; deck < decks.length; deck++) {
            Cell cell = shape.cells().get(deck);
            decks[deck] = corner + board.step(cell.column(), cell.row());
        }
        for (int deck : decks) {
            for (int step : board.stepsTooNear(deck, touching)) {
                near.set(deck + step);
            }
        }
        for (int deck = 0; deck < decks.length; deck++) {
            near.clear(decks[deck]);
            decks[deck] -= corner;
        }
        int[] halo = new int[near.cardinality()];
        for (int at = 0, cell = -1; at < halo.length; at++) {
            cell = near.nextSetBit(cell + 1);
            halo[at] = cell - corner;
        }
        int vitalDeck =
                shape.vital().isPresent() ? shape.cells().indexOf(shape.vital().get()) : -1;
        return new Stencil(type, type.isMine(), range, shape.width(), shape.height(), decks, halo, vitalDeck);
    }

    /** The decks in plain columns and rows. */
    public Shape shape() {
        return range.shape();
    }

    /** Whether the deck with this number is what a puzzle gives. */
    public boolean has(int deck, Puzzle.Part part) {
        return part == Puzzle.Part.SHIP
                || part
                        == Puzzle.Part.of(
                                Ship.of(shape(), Cell.of(0, 0)), shape().cells().get(deck));
    }

    public boolean hasVitalDeck() {
        return vitalDeck >= 0;
    }

    /** Whether the ship cannot sink until the deck with this number is hit. */
    public boolean mustBeHit(int deck) {
        return vitalDeck < 0 || vitalDeck == deck;
    }
}
