package io.github.battleship4j.inference;

/** A ship or a mine at its place. */
public record Piece(Stencil stencil, int corner) {}
