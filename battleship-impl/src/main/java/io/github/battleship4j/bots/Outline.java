package io.github.battleship4j.bots;

import io.github.battleship4j.api.RuleSet;

/** Where a cell lies on the board, as people and programs notice it. Cells are numbered in reading order. */
record Outline(int width, int height) {
    /** On the edge, in a corner, one cell in from the edge, far from the middle, to the right, and low. */
    static final int FEATURES = 6;

    static final int EDGE = 0;
    static final int FAR = 3;

    // How near a cell is to a ship: the first, less the square of their distance. Further than two cells it is 0.
    static final int ON = 4;
    static final int BESIDE = 3;
    static final int AT_CORNER = 2;
    static final int NEAR = 1;

    static Outline of(RuleSet rules) {
        return new Outline(rules.width(), rules.height());
    }

    int cells() {
        return width * height;
    }

    /** Adds a cell's features, times a share, to the first ones. */
    void addTo(double[] features, int cell, double share) {
        int column = cell % width;
        int row = cell / width;
        int fromSide = Math.min(column, width - 1 - column);
        int fromEnd = Math.min(row, height - 1 - row);
        double across = (2.0 * column + 1) / width - 1;
        double down = (2.0 * row + 1) / height - 1;
        features[EDGE] += Math.min(fromSide, fromEnd) == 0 ? share : 0;
        features[1] += fromSide + fromEnd == 0 ? share : 0;
        features[2] += Math.min(fromSide, fromEnd) == 1 ? share : 0;
        features[FAR] += (across * across + down * down) * share;
        features[4] += across * share;
        features[5] += down * share;
    }

    static int nearest(int[] cells, byte[] nearness) {
        int near = 0;
        for (int cell : cells) {
            near = Math.max(near, nearness[cell]);
        }
        return near;
    }

    /** Sets each cell to how near a ship it is, unless it is nearer to another. */
    void markRound(int[] ship, byte[] nearness) {
        for (int deck : ship) {
            markRound(deck, nearness);
        }
    }

    private void markRound(int deck, byte[] nearness) {
        int column = deck % width;
        int row = deck / width;
        for (int down = Math.max(-2, -row); down <= Math.min(2, height - 1 - row); down++) {
            for (int across = Math.max(-2, -column); across <= Math.min(2, width - 1 - column); across++) {
                int near = Math.max(ON - across * across - down * down, NEAR);
                int cell = deck + down * width + across;
                nearness[cell] = (byte) Math.max(nearness[cell], near);
            }
        }
    }

    boolean areBeside(int one, int other) {
        return Math.abs(one % width - other % width) + Math.abs(one / width - other / width) == 1;
    }
}
