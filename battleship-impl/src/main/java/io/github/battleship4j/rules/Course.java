package io.github.battleship4j.rules;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import java.util.LinkedHashMap;
import java.util.Map;

/** A ship's move in words. It is the same from every cell, so it tells nothing of where the ship lies. */
final class Course {
    private Course() {}

    /** The steps in each of at most two directions, by the shortest way. */
    static Map<String, Integer> of(Cell from, Cell to, Board board) {
        Map<String, Integer> legs = new LinkedHashMap<>();
        int down = to.row() - from.row();
        if (board.kind() != Board.Kind.HEX) {
            add(legs, shorter(to.column() - from.column(), board.width(), board), "right", "left");
            add(legs, shorter(down, board.height(), board), "down", "up");
            return legs;
        }
        // A step down goes half a cell to one side.
        int halfCells = 2 * (to.column() - from.column()) + to.row() % 2 - from.row() % 2;
        int slanted = Integer.signum(halfCells) * Math.min(Math.abs(halfCells), Math.abs(down));
        add(legs, (halfCells - slanted) / 2, "right", "left");
        String way = down > 0 ? "down" : "up";
        add(legs, (Math.abs(down) + slanted) / 2, way + "-right", "");
        add(legs, (Math.abs(down) - slanted) / 2, way + "-left", "");
        return legs;
    }

    private static int shorter(int steps, int round, Board board) {
        int forward = Math.floorMod(steps, round);
        return board.kind() != Board.Kind.TORUS ? steps : 2 * forward > round ? forward - round : forward;
    }

    private static void add(Map<String, Integer> legs, int steps, String forward, String back) {
        if (steps != 0) {
            legs.put(steps > 0 ? forward : back, Math.abs(steps));
        }
    }
}
