package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Touching;
import java.util.Arrays;
import java.util.Set;
import java.util.TreeSet;

/** One way for a kind of piece to lie, as steps from the top left corner of the box round it. */
final class Pose {
    final int kind;
    final boolean isMine;
    final Shape shape;
    final int width;
    final int height;

    /** In reading order. */
    final int[] decks;

    /** The cells round it that must stay empty. */
    final int[] halo;

    /** The step to the vital deck, or -1. */
    final int vital;

    /** Only for a shape that fits the board: the steps of a wider one would wrap. */
    Pose(int kind, boolean isMine, Shape shape, Sea sea, Touching touching) {
        this.kind = kind;
        this.isMine = isMine;
        this.shape = shape;
        width = shape.width();
        height = shape.height();
        decks = new int[shape.size()];
        for (int deck = 0; deck < decks.length; deck++) {
            decks[deck] = stepTo(shape.cells().get(deck), sea);
        }
        halo = haloOf(decks, sea, touching);
        vital = shape.vital().isPresent() ? stepTo(shape.vital().get(), sea) : -1;
    }

    private static int stepTo(Cell cell, Sea sea) {
        return sea.step(cell.column(), cell.row());
    }

    private static int[] haloOf(int[] decks, Sea sea, Touching touching) {
        int farthest = switch (touching) {
            case NONE -> 2;
            case CORNERS -> 1;
            case FREE -> 0;
        };
        Set<Integer> near = new TreeSet<>();
        for (int down = -1; down <= 1; down++) {
            for (int across = -1; across <= 1; across++) {
                if (Math.abs(across) + Math.abs(down) <= farthest) {
                    for (int deck : decks) {
                        near.add(deck + sea.step(across, down));
                    }
                }
            }
        }
        Ints halo = new Ints();
        for (int step : near) {
            if (Arrays.binarySearch(decks, step) < 0) {
                halo.add(step);
            }
        }
        return halo.toArray();
    }
}
