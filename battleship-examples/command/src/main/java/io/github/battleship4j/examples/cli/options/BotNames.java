package io.github.battleship4j.examples.cli.options;

import io.github.battleship4j.Bots;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The values of a {@code --bot} option: any other is wrong usage. */
public final class BotNames implements ITypeConverter<String> {
    /** For a help text. */
    public static final String CHOICES =
            "random, hunter, density or admiral, or level-1 to level-10, each weakest first";

    @Override
    public String convert(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        if (!Bots.names().contains(name)) {
            throw new TypeConversionException(
                    "there is no bot '" + text + "'; choose from " + String.join(", ", Bots.names()));
        }
        return name;
    }
}
