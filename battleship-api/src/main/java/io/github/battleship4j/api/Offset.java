package io.github.battleship4j.api;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/**
 * The way from one cell to another. On hexagons "down" leads down and to the right, so that an offset is the same in
 * every row: these are axial coordinates.
 */
record Offset(int across, int down) {
    /** As if the board had no end. */
    static Offset inPlane(Cell from, Cell to, Board.Kind kind) {
        return new Offset(
                to.column() - slant(to.row(), kind) - from.column() + slant(from.row(), kind), to.row() - from.row());
    }

    /** On a torus, the shorter way round. */
    static Offset between(Cell from, Cell to, Board board) {
        Offset way = inPlane(from, to, board.kind());
        return board.kind() == Board.Kind.TORUS
                ? new Offset(shorter(way.across, board.width()), shorter(way.down, board.height()))
                : way;
    }

    private static int shorter(int steps, int round) {
        int forward = Math.floorMod(steps, round);
        return 2 * forward > round ? forward - round : forward;
    }

    /** The columns that going down so many rows gains. */
    private static int slant(int rows, Board.Kind kind) {
        return kind == Board.Kind.HEX ? rows >> 1 : 0;
    }

    /** Where it leads, unless that is off the board. */
    Optional<Cell> from(Cell start, Board board) {
        int row = start.row() + down;
        int column = start.column() - slant(start.row(), board.kind()) + across + slant(row, board.kind());
        if (board.kind() == Board.Kind.TORUS) {
            return Optional.of(Cell.of(Math.floorMod(column, board.width()), Math.floorMod(row, board.height())));
        }
        return column >= 0 && column < board.width() && row >= 0 && row < board.height()
                ? Optional.of(Cell.of(column, row))
                : Optional.empty();
    }

    int ring(Board.Kind kind) {
        return Math.max(
                Math.max(Math.abs(across), Math.abs(down)), kind == Board.Kind.HEX ? Math.abs(across + down) : 0);
    }

    /** Clockwise, by quarters or by sixths. */
    Offset turned(int turns, Board.Kind kind) {
        return turns == 0
                ? this
                : new Offset(-down, kind == Board.Kind.HEX ? across + down : across).turned(turns - 1, kind);
    }

    Offset mirrored(Board.Kind kind) {
        return new Offset(kind == Board.Kind.HEX ? -across - down : -across, down);
    }

    /** The shape that cells make once their offsets from the first are changed. Its top row is one that is not shifted. */
    static Shape redrawn(List<Cell> cells, Optional<Cell> vital, UnaryOperator<Offset> change, Board.Kind kind) {
        Function<Cell, Offset> changed = cell -> change.apply(inPlane(cells.get(0), cell, kind));
        int top = cells.stream().map(changed).mapToInt(Offset::down).min().orElseThrow();
        // Far enough to the right that no column is negative.
        int margin = Cell.MAX_COORDINATE / 2;
        Function<Cell, Cell> drawn = changed.andThen(
                offset -> Cell.of(margin + offset.across + slant(offset.down - top, kind), offset.down - top));
        return Shape.of(cells.stream().map(drawn).collect(Collectors.toList()), vital.map(drawn));
    }
}
