package io.github.battleship4j.examples.cli.options;

import io.github.battleship4j.Bots;
import io.github.battleship4j.examples.cli.io.Failure;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;

/** The values of a {@code --bot} option: any other is wrong usage. */
public final class BotNames implements ITypeConverter<String> {
    /** For a help text. */
    public static final String CHOICES =
            "random, hunter, density or admiral, or level-1 to level-10, each weakest first, or champion";

    @Override
    public String convert(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        if (!Bots.names().contains(name)) {
            throw Failure.usage("usage.bot", text, Bots.names());
        }
        return name;
    }
}
