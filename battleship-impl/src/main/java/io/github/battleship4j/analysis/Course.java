package io.github.battleship4j.analysis;

import java.util.Arrays;

/**
 * The order in which a sweep visits cells: in rows along the shorter side. A piece is placed when the sweep reaches its
 * first cell, its start. A frontier is some words of bits for the cells ahead that are taken, counted from the beginning of
 * the row, and then some words with a counter for each scan.
 */
final class Course {
    final Puzzle puzzle;
    final int width;
    final int rows;
    final int cellWords;
    final int words;

    /** The bit at which each demand's counter begins, if it is a scan. */
    final int[] counterAt;

    /** The last start of a spot that covers each place, or -1. After that the cell no longer matters. */
    final int[] lastStartOver;

    final int[] lastStartFor;

    private final boolean transposed;
    private final boolean folds;
    private final int[] firstSpotAt;
    private final int[] nextSpot;
    private final int[] startsAfter;

    /** If it may fold, only sums over a cell and its mirror image are right. */
    Course(Puzzle puzzle, boolean mayFold) {
        this.puzzle = puzzle;
        Spots spots = puzzle.spots;
        transposed = puzzle.sea.width() > puzzle.sea.height();
        width = Math.min(puzzle.sea.width(), puzzle.sea.height());
        rows = Math.max(puzzle.sea.width(), puzzle.sea.height());
        firstSpotAt = noneOf(width * rows);
        lastStartOver = noneOf(width * rows);
        lastStartFor = noneOf(puzzle.demands.length);
        nextSpot = new int[spots.count()];
        int reach = 1;
        for (int spot = 0; spot < spots.count(); spot++) {
            noteStartOf(spot);
            Pose pose = spots.pose(spot);
            reach = Math.max(reach, (transposed ? pose.width : pose.height) + (pose.halo.length > 0 ? 1 : 0));
        }
        startsAfter = new int[width * rows];
        for (int place = width * rows - 2; place >= 0; place--) {
            startsAfter[place] = startsAfter[place + 1] + (firstSpotAt[place + 1] >= 0 ? 1 : 0);
        }
        cellWords = wordsFor(reach * width);
        folds = mayFold && cellWords <= 2 && width < Long.SIZE && new Symmetry(puzzle).hasFlip(transposed);
        counterAt = new int[puzzle.demands.length];
        words = wordsFor(layOutCounters());
    }

    private static int[] noneOf(int length) {
        int[] none = new int[length];
        Arrays.fill(none, -1);
        return none;
    }

    private static int wordsFor(int bits) {
        return (bits + Long.SIZE - 1) / Long.SIZE;
    }

    private void noteStartOf(int spot) {
        Pose pose = puzzle.spots.pose(spot);
        int corner = puzzle.spots.corner(spot);
        int start = Integer.MAX_VALUE;
        for (int deck : pose.decks) {
            start = Math.min(start, placeOf(corner + deck));
        }
        nextSpot[spot] = firstSpotAt[start];
        firstSpotAt[start] = spot;
        for (int deck : pose.decks) {
            int place = placeOf(corner + deck);
            lastStartOver[place] = Math.max(lastStartOver[place], start);
            for (int demand : puzzle.demandsAt[corner + deck]) {
                lastStartFor[demand] = Math.max(lastStartFor[demand], start);
            }
        }
    }

    private int layOutCounters() {
        int bit = cellWords * Long.SIZE;
        for (int demand = 0; demand < counterAt.length; demand++) {
            if (puzzle.demands[demand].isScan) {
                int bits = counterBits(puzzle.demands[demand]);
                counterAt[demand] = bit % Long.SIZE + bits > Long.SIZE ? wordsFor(bit) * Long.SIZE : bit;
                bit = counterAt[demand] + bits;
            }
        }
        return bit;
    }

    /** Room for the count, and one bit above it that shows when there are too many. */
    static int counterBits(Demand scan) {
        return Integer.SIZE - Integer.numberOfLeadingZeros(scan.decks) + 1;
    }

    /** When a cell is visited, or -1 for the margin. */
    int placeOf(int cell) {
        int column = puzzle.sea.column(cell);
        int row = puzzle.sea.row(cell);
        if (!puzzle.sea.contains(column, row)) {
            return -1;
        }
        return transposed ? column * width + row : row * width + column;
    }

    /**
     * Between two rows of a symmetric board, a frontier and its mirror image have the same future. This replaces both by the one
     * that is emptier towards the row's end, so that frontiers merge again soon. It nearly halves the work.
     */
    void fold(long[] frontier) {
        if (!folds) {
            return;
        }
        long low = frontier[0];
        long high = cellWords > 1 ? frontier[1] : 0;
        long imageLow = 0;
        long imageHigh = 0;
        for (int bit = 0; (low | high) != 0; bit += width) {
            long row = Long.reverse(low) >>> -width;
            imageLow |= bit < Long.SIZE ? row << bit : 0;
            imageHigh |= bit < Long.SIZE ? row >>> 1 >>> (Long.SIZE - 1 - bit) : row << bit;
            low = low >>> width | high << -width;
            high >>>= width;
        }
        int order = cellWords > 1 ? Long.compareUnsigned(imageHigh, frontier[1]) : 0;
        if (order < 0 || (order == 0 && Long.compareUnsigned(imageLow, frontier[0]) < 0)) {
            frontier[cellWords - 1] = imageHigh;
            frontier[0] = imageLow;
        }
    }

    int[] spotsStartingAt(int place) {
        Ints found = new Ints();
        for (int spot = firstSpotAt[place]; spot >= 0; spot = nextSpot[spot]) {
            found.add(spot);
        }
        return found.toArray();
    }

    /** At how many later places something can start. */
    int startsAfter(int place) {
        return startsAfter[place];
    }
}
