package io.github.battleship4j.testing;

/** How large a generated game is. */
public enum Size {
    /** At most 16 cells, two ships and one mine a side, so that every layout can be listed. */
    TINY(1, 5, 2, 16, 2, 3, 1),
    /** Up to the size of a paper game. */
    SMALL(1, 11, 8, 110, 7, 6, 3),
    /** Past 128 cells, and often past 512, where cells are stored another way. */
    LARGE(3, 70, 129, 700, 10, 6, 5);

    final int shortestSide;
    final int longestSide;
    final int fewestCells;
    final int mostCells;
    final int mostShips;
    final int mostDecks;
    final int mostMines;

    Size(
            int shortestSide,
            int longestSide,
            int fewestCells,
            int mostCells,
            int mostShips,
            int mostDecks,
            int mostMines) {
        this.shortestSide = shortestSide;
        this.longestSide = longestSide;
        this.fewestCells = fewestCells;
        this.mostCells = mostCells;
        this.mostShips = mostShips;
        this.mostDecks = mostDecks;
        this.mostMines = mostMines;
    }
}
