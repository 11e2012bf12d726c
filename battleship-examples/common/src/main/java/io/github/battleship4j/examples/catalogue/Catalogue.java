package io.github.battleship4j.examples.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** The variants that ship with the command, as rules files among its resources. */
public final class Catalogue {
    private Catalogue() {}

    /**
     * One file: a title, a comment that says what the game is, more comments on its source, and the rules.
     *
     * @param text the whole file
     */
    public record Variant(String text) {
        public String title() {
            return text.lines().findFirst().orElseThrow().substring("title: ".length());
        }

        /** {@return what the game is, then its source and what we chose} */
        public List<String> comments() {
            return text.lines()
                    .filter(line -> line.startsWith("# "))
                    .map(line -> line.substring(2))
                    .toList();
        }
    }

    public static List<String> names() {
        return read("names.txt").lines().toList();
    }

    public static Optional<Variant> variant(String name) {
        return names().contains(name) ? Optional.of(new Variant(read(name + ".rules"))) : Optional.empty();
    }

    private static String read(String file) {
        try (InputStream bytes = Catalogue.class.getResourceAsStream("/catalogue/" + file)) {
            return new String(Objects.requireNonNull(bytes, file).readAllBytes(), UTF_8);
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
