package io.github.battleship4j.examples.cli.options;

import io.github.battleship4j.Bots;
import java.util.Iterator;
import java.util.Locale;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The values of a {@code --bot} option: picocli lists them in the help, and any other is wrong usage. */
public final class BotNames implements ITypeConverter<String>, Iterable<String> {
    @Override
    public String convert(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        if (!Bots.names().contains(name)) {
            throw new TypeConversionException("there is no bot '" + text + "'; choose from " + String.join(", ", this));
        }
        return name;
    }

    @Override
    public Iterator<String> iterator() {
        return Bots.names().iterator();
    }
}
