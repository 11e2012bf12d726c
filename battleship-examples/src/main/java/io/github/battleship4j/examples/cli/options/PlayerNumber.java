package io.github.battleship4j.examples.cli.options;

import io.github.battleship4j.api.Player;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Reads a player on the command line as saved games write one. */
public final class PlayerNumber implements ITypeConverter<Player> {
    @Override
    public Player convert(String text) {
        return switch (text) {
            case "1" -> Player.FIRST;
            case "2" -> Player.SECOND;
            default -> throw new TypeConversionException("a player is 1 or 2, not '" + text + "'");
        };
    }
}
