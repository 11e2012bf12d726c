package io.github.battleship4j.examples.cli.play;

import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.OutputFile;
import io.github.battleship4j.examples.cli.io.Terminal;
import io.github.battleship4j.examples.cli.io.TextFile;
import io.github.battleship4j.examples.language.Sayable;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where a game or a memory is written, if anywhere. A failed write is told, and tried again at the next move. Where a write
 * would lose what someone else put in the file, it goes to a new file beside it.
 */
public final class SaveFile {
    private static final Pattern ENTRY = Pattern.compile("(?i)(?!title)[^#]*[:=].*");

    private final Terminal terminal;
    private final String command;
    private @Nullable Path file;
    /** The text that may be replaced: what was last written, or what was read if nothing of it would be lost. */
    private @Nullable String replaceable;
    /** The comments that someone put at the top. */
    private String remarks = "";

    private @Nullable Failure fault;
    private @Nullable Sayable untold;

    public SaveFile(Terminal terminal, String command, @Nullable Path file) {
        this.terminal = terminal;
        this.command = command;
        this.file = file;
    }

    /** {@return what is saved there, unless the file is missing or empty} Anything else must be readable. */
    <T> Optional<T> read(Function<String, T> parser, Function<T, String> writer) {
        if (file == null || OutputFile.isVacant(file)) {
            return Optional.empty();
        }
        try {
            if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
                throw Failure.of("save.device", file);
            }
            return Optional.of(TextFile.parse(file, text -> {
                T saved = parser.apply(text);
                compare(text, writer.apply(saved));
                return saved;
            }));
        } catch (Failure unreadable) {
            throw Failure.of("save.untouched", unreadable);
        }
    }

    private void compare(String found, String rewritten) {
        Set<String> kept = rewritten.lines().collect(Collectors.toCollection(HashSet::new));
        List<String> opening = openingComments(found).stream()
                .filter(line -> !kept.contains(line))
                .toList();
        kept.addAll(opening);
        remarks = opening.stream().map(line -> line + "\n").collect(Collectors.joining());
        boolean losesNothing = lines(found).allMatch(line -> kept.contains(line) || isBareEntry(line, rewritten));
        replaceable = losesNothing ? found : null;
    }

    /** A key and its value with no comment are written again, if in other words. A # is no comment in a ship's shape. */
    private static boolean isBareEntry(String line, String rewritten) {
        return ENTRY.matcher(line).matches()
                && Stream.of(line.split("[\\h,]", -1))
                        .allMatch(word ->
                                !word.contains("#") || (word.matches("[#@./]{2,}") && rewritten.contains(word)));
    }

    static List<String> openingComments(String text) {
        return lines(text).takeWhile(line -> line.startsWith("#")).toList();
    }

    private static Stream<String> lines(String text) {
        return text.lines().map(String::strip).filter(line -> !line.isEmpty());
    }

    /** It throws, so that nobody begins a game in the belief that it is being kept. */
    void writeOrThrow(Supplier<String> text) {
        Path wanted = file;
        if (wanted != null) {
            Path place = isReplaceable(wanted) ? wanted : beside(wanted);
            store(place, text.get());
            if (!place.equals(wanted)) {
                untold = Sayable.of("save.beside", wanted, place);
            }
        }
    }

    private boolean isReplaceable(Path place) {
        try {
            return OutputFile.isVacant(place)
                    || (Files.isRegularFile(place) && TextFile.text(place).equals(replaceable));
        } catch (Failure unreadable) {
            return false;
        }
    }

    /** {@return the first of game-2.txt, game-3.txt and so on that is not there} */
    private static Path beside(Path taken) {
        return IntStream.iterate(2, number -> number + 1)
                .mapToObj(number -> taken.resolveSibling(
                        String.valueOf(taken.getFileName()).replaceFirst("(?<=.)(\\.[^.]*)?$", "-" + number + "$1")))
                .filter(place -> !Files.exists(place, LinkOption.NOFOLLOW_LINKS))
                .findFirst()
                .orElseThrow();
    }

    private void store(Path place, String text) {
        OutputFile.writeSecret(place, remarks + text);
        replaceable = remarks + text;
        file = place;
        if (fault != null) {
            fault = null;
            untold = null;
        }
    }

    @Nullable
    Path path() {
        return file;
    }

    public void write(Supplier<String> text) {
        try {
            writeOrThrow(text);
        } catch (Failure failed) {
            fault = failed;
            untold = Sayable.of("save.failed", failed);
        }
    }

    /** Saves in another file from now on, unless that would overwrite something. */
    void moveTo(String name, String text) {
        if (name.isEmpty()) {
            throw Failure.of("save.where");
        }
        Path other = TextFile.path(name);
        if (other.equals(file) ? !isReplaceable(other) : !OutputFile.isVacant(other)) {
            throw Failure.of("save.taken", name);
        }
        store(other, text);
        terminal.tell("save.done", other);
    }

    /** Tells once of a failed write, or of one that went elsewhere. Told at once, it would be drawn over. */
    public void tellNews() {
        if (untold != null) {
            terminal.message(untold.in(terminal.language()));
            untold = null;
        }
    }

    /** Says how an unfinished game goes on. Throws a {@link Failure} if the latest move could not be saved. */
    public void close(boolean isOver) {
        if (fault != null) {
            throw Failure.of("save.lost", fault);
        }
        tellNews();
        if (!isOver && file == null) {
            terminal.tell("save.none");
        } else if (!isOver && file != null) {
            terminal.tell("save.resume", command + (terminal.plugged().isEmpty() ? "" : " --plug …"), file);
        }
    }
}
