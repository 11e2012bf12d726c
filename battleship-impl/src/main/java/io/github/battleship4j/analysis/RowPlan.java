package io.github.battleship4j.analysis;

/** The masks with which one row of a {@link Course} changes frontiers. */
final class RowPlan {
    private final Course course;
    private final int first;
    private final Option[][] options;
    private final long[] starts;
    /** For each column and for the row's end, the bits that still matter on arriving there. */
    private final long[][] matters;

    /** The bits that must equal {@link #wanted} by the time they no longer matter. */
    private final long[] demanded;

    private final long[] wanted;
    /** Added to the counters, it carries into {@link #tooMany} where one is above its scan's count. */
    private final long[] headroom;

    private final long[] tooMany;

    /** A piece that can start at some column. */
    static final class Option {
        final int spot;
        final Stock.Change change;
        private final long[] decks;
        /** The cells that it takes with its halo, and what it adds to the counters. */
        private final long[] effect;

        private Option(int spot, Stock.Change change, int words) {
            this.spot = spot;
            this.change = change;
            decks = new long[words];
            effect = new long[words];
        }
    }

    RowPlan(Course course, Stock stock, int row) {
        this.course = course;
        first = row * course.width;
        options = new Option[course.width][];
        starts = new long[course.cellWords];
        for (int column = 0; column < course.width; column++) {
            int[] spots = course.spotsStartingAt(first + column);
            options[column] = new Option[spots.length];
            for (int option = 0; option < spots.length; option++) {
                options[column][option] = optionFor(spots[option], stock);
                write(starts, column, 1);
            }
        }
        matters = new long[course.width + 1][course.words];
        demanded = new long[course.words];
        wanted = new long[course.words];
        headroom = new long[course.words];
        tooMany = new long[course.words];
        noteCells();
        noteDemands();
        for (int column = course.width - 1; column >= 0; column--) {
            for (int word = 0; word < course.words; word++) {
                matters[column][word] |= matters[column + 1][word];
            }
        }
    }

    private Option optionFor(int spot, Stock stock) {
        Puzzle puzzle = course.puzzle;
        Pose pose = puzzle.spots.pose(spot);
        int corner = puzzle.spots.corner(spot);
        Option option = new Option(spot, stock.changes[pose.kind], course.words);
        for (int deck : pose.decks) {
            write(option.decks, course.placeOf(corner + deck) - first, 1);
            write(option.effect, course.placeOf(corner + deck) - first, 1);
            for (int demand : puzzle.demandsAt[corner + deck]) {
                if (puzzle.demands[demand].isScan && !pose.isMine) {
                    option.effect[course.counterAt[demand] >> 6] += 1L << course.counterAt[demand];
                }
            }
        }
        for (int near : pose.halo) {
            if (course.placeOf(corner + near) >= first) {
                write(option.effect, course.placeOf(corner + near) - first, 1);
            }
        }
        return option;
    }

    private void noteCells() {
        int end = Math.min(course.cellWords * Long.SIZE, course.lastStartOver.length - first);
        for (int bit = 0; bit < end; bit++) {
            mattersUntil(course.lastStartOver[first + bit], bit, 1);
        }
    }

    private void noteDemands() {
        for (int number = 0; number < course.puzzle.demands.length; number++) {
            Demand demand = course.puzzle.demands[number];
            if (demand.isScan) {
                int bit = course.counterAt[number];
                long top = 1L << (Course.counterBits(demand) - 1);
                mattersUntil(course.lastStartFor[number], bit, 2 * top - 1);
                write(demanded, bit, 2 * top - 1);
                write(wanted, bit, demand.decks);
                write(headroom, bit, top - 1 - demand.decks);
                write(tooMany, bit, top);
            } else {
                // No spot's halo covers a hit, so a hit that is taken lies under a ship.
                int bit = course.placeOf(demand.cells[0]) - first;
                if (bit >= 0 && bit < course.cellWords * Long.SIZE) {
                    write(demanded, bit, 1);
                    write(wanted, bit, 1);
                }
            }
        }
    }

    private void mattersUntil(int lastStart, int bit, long bits) {
        if (lastStart >= first) {
            write(matters[Math.min(lastStart - first, course.width)], bit, bits);
        }
    }

    private static void write(long[] words, int bit, long value) {
        words[bit >> 6] |= value << bit;
    }

    Option[] optionsAt(int column) {
        return options[column];
    }

    /** Writes the frontier with a piece added, and returns whether it fits. */
    boolean place(Option option, long[] frontier, long[] result) {
        for (int word = 0; word < course.cellWords; word++) {
            if ((frontier[word] & option.decks[word]) != 0) {
                return false;
            }
            result[word] = frontier[word] | option.effect[word];
        }
        for (int word = course.cellWords; word < result.length; word++) {
            result[word] = frontier[word] + option.effect[word];
            if (((result[word] + headroom[word]) & tooMany[word]) != 0) {
                return false;
            }
        }
        return true;
    }

    /** Once nothing is left to place, free cells make no difference. Taking them all lets such frontiers merge. */
    void takeAllButHits(long[] frontier) {
        for (int word = 0; word < course.cellWords; word++) {
            frontier[word] |= ~demanded[word];
        }
    }

    /** The first column from this one on where there is something to decide, or else the width. */
    int nextChoice(long[] frontier, int column) {
        long ahead = -1L << column;
        for (int word = column >> 6; word << 6 < course.width; word++) {
            long open = starts[word] & ~frontier[word] & ahead;
            if (open != 0) {
                return (word << 6) + Long.numberOfTrailingZeros(open);
            }
            ahead = -1L;
        }
        return course.width;
    }

    /** Forgets what stops mattering between two columns, and returns false if that leaves a demand unmet. */
    boolean advance(long[] frontier, int from, int to) {
        long[] before = matters[from];
        long[] after = matters[to];
        for (int word = 0; word < frontier.length; word++) {
            if (((frontier[word] ^ wanted[word]) & demanded[word] & before[word] & ~after[word]) != 0) {
                return false;
            }
            frontier[word] &= after[word];
        }
        return true;
    }
}
