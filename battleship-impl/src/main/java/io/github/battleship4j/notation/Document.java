package io.github.battleship4j.notation;

import static io.github.battleship4j.api.NotationException.Kind.LATER_FORMAT;
import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;
import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;
import static io.github.battleship4j.api.NotationException.Kind.REPEATED;
import static io.github.battleship4j.api.NotationException.Kind.UNKNOWN;

import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A text of {@code key: value} lines, sorted by key. Keys may stand in any order; only the moves keep theirs. */
final class Document {
    /** The latest format. Each reads all that the one before it does, so the number in a text only guards against a later one. */
    static final int FORMAT = 2;

    private static final int MOST_LINES_BELOW = 10_000;
    private static final int MOST_ENTRIES = 20_000;

    private final Lines lines;
    private final List<Key> keys;
    private final List<Entry> entries = new ArrayList<>();
    private final Notices notices = new Notices();

    /** Refuses every key but these, and moves unless the keys are those of a game. */
    Document(String text, List<Key> keys) {
        lines = new Lines(text);
        this.keys = keys;
        checkFormat();
        sortLines();
    }

    /** Comes first, because a later format may have keys that this one would call misspelt. */
    private void checkFormat() {
        for (Line raw : lines) {
            Line line = raw.unquoted();
            Optional<Heading> heading =
                    Heading.of(line).filter(found -> found.name().equals(Key.FORMAT.name()));
            if (heading.isPresent()) {
                String format = new Cursor(line, heading.get().valueStart()).rest();
                if (!format.matches("0*+[1-" + FORMAT + "](\\.0)?")) {
                    throw format.matches("[1-9][0-9.]{0,40}+")
                            ? line.fault(
                                    LATER_FORMAT,
                                    "text.later-format",
                                    "format {format} is later than format {known}, which this library reads; use a newer version of battleship4j",
                                    format,
                                    FORMAT)
                            : line.fault(MALFORMED, "text.format", "the format is a number, as in \"format: 1\"");
                }
                return;
            }
        }
    }

    private void sortLines() {
        Optional<Line> title = Optional.empty();
        Optional<Entry> open = Optional.empty();
        boolean atTop = true;
        for (Line raw : lines) {
            Line line = raw.unquoted();
            Optional<Heading> heading = Heading.of(line);
            if (heading.isEmpty() && open.isPresent() && open.get().below().size() < MOST_LINES_BELOW) {
                open.get().below().add(line);
            } else if (!line.saysNothing()) {
                if (atTop && !isCallersKey(heading) && TitleDetector.isTitle(line)) {
                    title = Optional.of(line);
                } else {
                    open = add(line, heading.orElseThrow(() -> Heading.missing(line)));
                }
                atTop = false;
            }
        }
        if (title.isPresent() && entries.isEmpty()) {
            throw Heading.missing(title.get());
        }
        title.ifPresent(
                line -> TitleDetector.requireNoBareValue(line, key -> entry(key).isPresent()));
        title.ifPresent(notices::ofTitle);
    }

    /** The keys of format 1 are never titles, and those of later formats may have been. */
    private boolean isCallersKey(Optional<Heading> heading) {
        return heading.map(Heading::name)
                .filter(name -> Key.namesOf(keys).contains(name)
                        && !Key.namesOf(Key.OF_VIEW).contains(name))
                .isPresent();
    }

    /** Returns the entry if a drawing may follow it. */
    private Optional<Entry> add(Line line, Heading heading) {
        if (heading.isMove()) {
            if (!keys.contains(Key.FLEET)) {
                throw line.fault(
                        MALFORMED, "rules.with-move", "a move belongs in a saved game; a rules file holds only rules");
            }
            return Optional.empty();
        }
        Key key = keyOf(line, heading);
        Entry entry = new Entry(key, heading.player(line), line, heading.valueStart(), new ArrayList<>());
        if (key.seat() == Key.Seat.NEVER && entry.player().isPresent()) {
            throw line.fault(
                    MALFORMED, "text.key-for-both", "{key} is the same for both players; write \"{key}:\"", key.name());
        }
        if (key.seat() == Key.Seat.ALWAYS && entry.player().isEmpty()) {
            throw line.fault(MISSING, "text.key-needs-player", "say whose it is, as in \"{key} 1:\"", key.name());
        }
        Optional<Entry> earlier = key.isRepeatable() ? Optional.empty() : entry(key, entry.player());
        if (earlier.isPresent()) {
            throw line.fault(
                    REPEATED,
                    "text.key-twice",
                    "line {line} gives {key} already; keep one of the two",
                    earlier.get().line().number(),
                    key.spelt(entry.player()));
        }
        if (entries.size() == MOST_ENTRIES) {
            throw line.fault(
                    OUT_OF_RANGE, "rules.too-long", "no rules need more than {most} lines, the limit", MOST_ENTRIES);
        }
        entries.add(entry);
        return key.takesDrawing() ? Optional.of(entry) : Optional.empty();
    }

    private Key keyOf(Line line, Heading heading) {
        String name = heading.name();
        if (name.equals(Key.MINE_COUNT.name())) {
            return Key.MINES;
        }
        if (name.equals(Key.MINES.name()) && !heading.seat().isEmpty()) {
            // A number alone is never a cell.
            boolean count = new Cursor(line, heading.valueStart()).rest().matches("[0-9]++");
            if (!count && keys.contains(Key.MINE_CELLS)) {
                return Key.MINE_CELLS;
            }
        }
        return keys.stream().filter(key -> key.name().equals(name)).findFirst().orElseThrow(() -> unknown(line, name));
    }

    private NotationException unknown(Line line, String name) {
        if (Key.namesOf(Key.OF_GAME).contains(name)) {
            return line.fault(
                    UNKNOWN, "text.key-of-game", "{key} belongs in a saved game; a rules file holds only rules", name);
        }
        if (Key.namesOf(Key.OF_VIEW).contains(name)) {
            return line.fault(
                    UNKNOWN,
                    "text.key-of-view",
                    "{key} belongs in one player's view; a saved game holds both fleets instead",
                    name);
        }
        List<String> names = Key.namesOf(keys);
        return Words.nearest(name, names)
                .map(near -> line.fault(
                        UNKNOWN,
                        "text.misspelt-key",
                        "there is no key \"{key}\"; did you mean \"{near}\"?",
                        name,
                        near))
                .orElseGet(() -> line.fault(
                        UNKNOWN,
                        "text.unknown-key",
                        "there is no key \"{key}\"; the keys are {keys}, and a comment starts with #",
                        name,
                        names));
    }

    Notices notices() {
        return notices;
    }

    Optional<Entry> entry(Key key) {
        return entry(key, Optional.empty());
    }

    Optional<Entry> entry(Key key, Optional<Player> player) {
        return entries(key, player).stream().findFirst();
    }

    List<Entry> entries(Key key, Optional<Player> player) {
        return entries.stream()
                .filter(entry -> entry.key().equals(key) && entry.player().equals(player))
                .collect(Collectors.toList());
    }

    /** The last line that gives one of these keys, for either player. */
    Optional<Line> lastLineOf(List<String> wanted) {
        return entries.stream()
                .filter(entry -> wanted.contains(entry.key().name()))
                .map(Entry::line)
                .reduce((earlier, later) -> later);
    }

    <T> Optional<T> read(Key key, Function<Cursor, T> reader) {
        return entry(key).map(entry -> entry.read(reader));
    }

    /** One step of a game, from the text of a move. */
    interface Step<S> {
        S after(S state, Player player, Cursor move);
    }

    /** Folds the moves, in order, into a game or a sheet. */
    <S> S replay(S start, Step<S> step) {
        S state = start;
        for (Line raw : lines) {
            Line line = raw.unquoted();
            Optional<Heading> heading = Heading.of(line).filter(Heading::isMove);
            if (heading.isPresent()) {
                S before = state;
                Cursor move = new Cursor(line, heading.get().valueStart());
                state = line.blame(
                        () -> step.after(before, heading.get().player(line).orElseThrow(), move));
            }
        }
        return state;
    }
}
