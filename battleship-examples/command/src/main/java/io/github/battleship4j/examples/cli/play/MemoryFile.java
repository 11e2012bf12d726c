package io.github.battleship4j.examples.cli.play;

import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Habits;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.cli.io.Failure;
import io.github.battleship4j.examples.cli.io.Terminal;
import java.nio.file.Files;
import java.nio.file.Path;

/** Where {@code play} keeps the person's habits from game to game. */
final class MemoryFile {
    private final Terminal terminal;
    private final Path file;
    private final SaveFile store;
    private final RuleSet rules;
    private final Habits atStart;

    /** Throws a {@link Failure} if the file cannot be read, or could not be written when the game ends. */
    MemoryFile(Terminal terminal, Path file, RuleSet rules) {
        this.terminal = terminal;
        this.file = file;
        this.rules = rules;
        store = new SaveFile(terminal, "play", file);
        atStart = read();
        Path place = Files.exists(file) ? file : file.toAbsolutePath().getParent();
        if (place == null || !Files.isWritable(place)) {
            throw Failure.of("memory.unwritable", file);
        }
    }

    Habits habits() {
        return atStart;
    }

    String summary() {
        return terminal.language().text("memory.summary", atStart.fleetCount(), file);
    }

    /** Reads the file anew, since another game may have ended meanwhile. */
    void add(Game finished) {
        Habits habits = read().plus(finished.viewFor(SavedPlay.BOT));
        store.writeOrThrow(habits::toString);
        store.tellNews();
        terminal.tell("memory.added", String.valueOf(store.path()), habits.fleetCount());
    }

    private Habits read() {
        return store.read(text -> Bots.parseHabits(text, rules, SavedPlay.PERSON), Habits::toString)
                .orElseGet(() -> Bots.habits(rules, SavedPlay.PERSON));
    }
}
