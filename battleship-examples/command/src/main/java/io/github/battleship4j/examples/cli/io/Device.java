package io.github.battleship4j.examples.cli.io;

import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jline.terminal.spi.SystemStream;

/**
 * What the standard streams are connected to.
 *
 * @param hasKeyboard whether a person types the input
 * @param hasScreen whether the results go to a screen
 * @param showsErrors whether standard error goes to a screen that can be redrawn
 * @param hasColour whether the results may hold escape sequences
 * @param size asks for the screen's size, which can change while a game is played
 * @param editor shows a prompt and reads the reply, where keyboard and screen allow editing it
 */
public record Device(
        boolean hasKeyboard,
        boolean hasScreen,
        boolean showsErrors,
        boolean hasColour,
        Supplier<Size> size,
        Optional<Function<String, Optional<String>>> editor) {
    public static final Device PIPES = of(stream -> false, Map.of());

    /** A number of characters across and of lines down. */
    public record Size(int columns, int rows) {
        static final Size USUAL = new Size(80, 24);
        static final Size ENDLESS = new Size(10_000, 10_000);
    }

    /** {@return the device on which some streams are terminals} */
    public static Device of(Predicate<SystemStream> isTerminal, Map<String, String> environment) {
        SystemConsole console = new SystemConsole();
        boolean keyboard = isTerminal.test(SystemStream.Input);
        boolean screen = isTerminal.test(SystemStream.Output);
        boolean capable = !"dumb".equals(environment.get("TERM"));
        return new Device(
                keyboard,
                screen,
                capable && isTerminal.test(SystemStream.Error),
                screen && capable && environment.getOrDefault("NO_COLOR", "").isEmpty(),
                screen ? console::size : () -> Size.ENDLESS,
                keyboard && screen && capable ? Optional.of(console::readLine) : Optional.empty());
    }
}
