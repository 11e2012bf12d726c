package io.github.battleship4j.analysis;

/** A ship or a mine at its place. */
record Piece(Pose pose, int corner) {}
