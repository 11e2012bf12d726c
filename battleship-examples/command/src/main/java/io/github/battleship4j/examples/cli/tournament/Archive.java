package io.github.battleship4j.examples.cli.tournament;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.bots.Entrant;
import io.github.battleship4j.examples.cli.io.Errors;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.OutputFile;
import io.github.battleship4j.examples.cli.screen.Replay;
import io.github.battleship4j.examples.language.Language;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The folder of {@code --save}. Every file in it is made new, so none is replaced. */
final class Archive {
    private static final String PAGE = "index.html";
    private static final Pattern OURS = Pattern.compile("(?i)index\\.html|[0-9]+-.*-vs-.*\\.(game|log)");
    private static final int LONGEST_NAME = 20;

    private final Path folder;
    private final int pairings;
    private final int games;
    private final Language language;
    private final Page page;
    private final Set<Path> logs = new HashSet<>();

    /** Refuses a folder that cannot be written or holds a tournament, before any game is played. */
    Archive(Path folder, RuleSet rules, int pairings, int games, Language language) {
        this.folder = folder;
        this.pairings = pairings;
        this.games = games;
        this.language = language;
        page = new Page(rules, language);
        try (Stream<Path> files = Files.list(Files.isDirectory(folder) ? folder : Files.createDirectories(folder))) {
            files.filter(file ->
                            OURS.matcher(String.valueOf(file.getFileName())).matches())
                    .min(Comparator.naturalOrder())
                    .ifPresent(file -> {
                        throw Failure.usage("usage.folder-taken", file);
                    });
            if (!Files.isWritable(folder)) {
                throw new AccessDeniedException(folder.toString());
            }
        } catch (IOException error) {
            throw Failure.of("file.unwritable", folder, Errors.reason(error));
        }
    }

    /** {@return a game's pictures, while the page has room for them} Any thread may call it. */
    Optional<Film> film(Game game) {
        return page.hasRoom() ? Optional.of(Film.of(new Replay(game, language))) : Optional.empty();
    }

    String gameName(Pairing pairing, int number) {
        return stem(pairing, 0) + "-" + padded(number, games) + ".game";
    }

    void saveGame(Pairing pairing, int number, Game game, Optional<Film> film) {
        String name = gameName(pairing, number);
        OutputFile.add(folder.resolve(name), Notation.format(game), StandardOpenOption.CREATE_NEW);
        film.ifPresent(pictures -> page.add(pairing, number, name, pictures));
    }

    /** A log is named for its own bot first. */
    void saveLog(Pairing pairing, int side, String lines) {
        boolean isTwin = side == 1 && stem(pairing, 0).equalsIgnoreCase(stem(pairing, 1));
        Path file = folder.resolve(stem(pairing, side) + (isTwin ? "-2" : "") + ".log");
        OutputFile.add(file, lines, logs.add(file) ? StandardOpenOption.CREATE_NEW : StandardOpenOption.APPEND);
    }

    Path savePage(Standings standings, Optional<String> remark) {
        Path file = folder.resolve(PAGE);
        OutputFile.add(file, page.html(standings, remark), StandardOpenOption.CREATE_NEW);
        return file;
    }

    private String stem(Pairing pairing, int side) {
        return padded(pairing.number(), pairings) + "-" + inFileName(pairing.bot(side)) + "-vs-"
                + inFileName(pairing.bot(1 - side));
    }

    private static String padded(int number, int most) {
        return String.format(Locale.ROOT, "%0" + String.valueOf(most).length() + "d", number);
    }

    /** Only letters and digits are kept, and only those that this system can have in a file's name. */
    private String inFileName(Entrant bot) {
        String plain =
                bot.name().replaceAll("[^\\p{L}\\p{Nd}-]+", "_").replaceFirst("(.{" + LONGEST_NAME + "}).+", "$1");
        try {
            return String.valueOf(folder.resolve(plain).getFileName());
        } catch (InvalidPathException unmappable) {
            return plain.replaceAll("\\P{ASCII}+", "_");
        }
    }
}
