package io.github.battleship4j.examples.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Console;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What the standard streams are connected to.
 *
 * @param hasKeyboard whether a person types the input
 * @param hasScreen whether the results go to a screen
 * @param showsErrors whether standard error goes to a screen that can be redrawn
 * @param hasColour whether the results may hold escape sequences
 * @param size asks for the screen's size, which can change while a game is played
 */
record Device(boolean hasKeyboard, boolean hasScreen, boolean showsErrors, boolean hasColour, Supplier<Size> size) {
    static final Device PIPES = new Device(false, false, false, false, () -> Size.ENDLESS);

    /** A number of characters across and of lines down. */
    record Size(int columns, int rows) {
        static final Size USUAL = new Size(80, 24);
        static final Size ENDLESS = new Size(10_000, 10_000);
    }

    /** Java cannot ask about one stream alone, so the launcher lists those that are terminals, such as 012. */
    static Device ofProcess() {
        String terminals = System.getProperty("battleship.terminals");
        return of(terminals != null ? terminals : hasConsole() ? "012" : "", System.getenv());
    }

    static Device of(String terminals, Map<String, String> environment) {
        boolean screen = terminals.contains("1");
        boolean capable = !"dumb".equals(environment.get("TERM"));
        boolean colour =
                screen && capable && environment.getOrDefault("NO_COLOR", "").isEmpty();
        return new Device(
                terminals.contains("0"),
                screen,
                capable && terminals.contains("2"),
                colour,
                screen ? Device::measure : PIPES.size());
    }

    /** From Java 22 a console need not be a terminal, and a method that Java 17 lacks tells which it is. */
    @SuppressWarnings("SystemConsoleNull") // It is null on the other versions.
    private static boolean hasConsole() {
        Console console = System.console();
        try {
            return console != null
                    && Boolean.TRUE.equals(Console.class.getMethod("isTerminal").invoke(console));
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    private static Size measure() {
        ProcessBuilder stty = new ProcessBuilder("stty", "size")
                .redirectInput(Path.of("/dev/tty").toFile())
                .redirectError(ProcessBuilder.Redirect.DISCARD);
        try (InputStream answer = stty.start().getInputStream()) {
            Matcher size = Pattern.compile("([1-9][0-9]{0,3}) ([1-9][0-9]{0,3})\\s*")
                    .matcher(new String(answer.readAllBytes(), UTF_8));
            return size.matches()
                    ? new Size(Integer.parseInt(size.group(2)), Integer.parseInt(size.group(1)))
                    : Size.USUAL;
        } catch (IOException noStty) {
            return Size.USUAL;
        }
    }
}
