package io.github.battleship4j.notation;

import io.github.battleship4j.api.Game;

/** Reads a saved game. */
public final class GameReader {
    private GameReader() {}

    public static Game read(String text) {
        return new SavedGame(new Document(text, Key.OF_GAME)).game();
    }
}
