package io.github.battleship4j.inference;

import io.github.battleship4j.api.Shape;
import io.github.battleship4j.util.IntList;
import java.util.Arrays;

/** One way for a type of piece to lie, as steps from the top left corner of the box round it. */
public final class Stencil {
    private static final int NO_VITAL_DECK = -1;

    private final ShipType type;
    private final boolean isMine;
    private final Shape shape;
    private final int width;
    private final int height;
    private final int[] decks;
    private final int[] halo;
    private final int vitalDeck;

    /** Only for a shape that fits the board: the steps of a wider one would wrap. */
    Stencil(ShipType type, Shape shape, CellIndex board, int[] stepsTooNear) {
        this.type = type;
        isMine = type.isMine();
        this.shape = shape;
        width = shape.width();
        height = shape.height();
        decks = board.indexes(shape.cells());
        Arrays.setAll(decks, deck -> decks[deck] - board.index(0, 0));
        IntList near = new IntList();
        for (int deck : decks) {
            for (int step : stepsTooNear) {
                if (Arrays.binarySearch(decks, deck + step) < 0) {
                    near.add(deck + step);
                }
            }
        }
        near.sortDistinct();
        halo = near.toArray();
        vitalDeck = shape.vital().map(shape.cells()::indexOf).orElse(NO_VITAL_DECK);
    }

    public ShipType type() {
        return type;
    }

    public boolean isMine() {
        return isMine;
    }

    public Shape shape() {
        return shape;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** In reading order. */
    public int[] decks() {
        return decks;
    }

    /** The cells round it that must stay empty. */
    public int[] halo() {
        return halo;
    }

    public boolean hasVitalDeck() {
        return vitalDeck != NO_VITAL_DECK;
    }

    /** Whether the ship cannot sink until the deck with this number is hit. */
    public boolean mustBeHit(int deck) {
        return vitalDeck == NO_VITAL_DECK || vitalDeck == deck;
    }
}
