package io.github.battleship4j.notation.text;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;
import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;
import static io.github.battleship4j.api.NotationException.Kind.REPEATED;
import static io.github.battleship4j.api.NotationException.Kind.UNKNOWN;

import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.util.Memo;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** A text of {@code key: value} lines, sorted by key. Keys may stand in any order; only the moves keep theirs. */
public final class Document {
    private static final int MOST_LINES_BELOW = 10_000;
    private static final int MOST_ENTRIES = 20_000;
    private static final Pattern QUOTE = Pattern.compile("[\"“„«]");

    private final Lines lines;
    private final OptionalInt format;
    private final List<Key> ruleKeys;
    private final List<Key> keys;
    private final List<Entry> entries = new ArrayList<>();
    private final Memo<Vocabulary> vocabulary = new Memo<>();

    /** Refuses every key but these, and moves unless the keys are those of a game. */
    public Document(String text, List<Key> ruleKeys, List<Key> otherKeys) {
        lines = new Lines(text);
        format = Format.checked(lines);
        this.ruleKeys = ruleKeys;
        keys = Key.joined(ruleKeys, otherKeys);
        sortLines();
    }

    private void sortLines() {
        Optional<Line> title = Optional.empty();
        Optional<Entry> open = Optional.empty();
        boolean atTop = true;
        for (Line raw : lines) {
            Line line = raw.unquoted();
            if (Format.isEnd(line)) {
                break;
            }
            Optional<Heading> heading = Heading.of(line);
            if (heading.isEmpty() && open.isPresent() && open.get().below().size() < MOST_LINES_BELOW) {
                open.get().below().add(line);
            } else if (!line.saysNothing()) {
                if (atTop && isTitle(line, heading)) {
                    title = Optional.of(line);
                } else {
                    open = add(line, heading.orElseThrow(() -> keyMissing(line)));
                }
                atTop = false;
            }
        }
        if (title.isPresent() && entries.isEmpty()) {
            throw keyMissing(title.get());
        }
        title.ifPresent(line -> titles().requirePlain(line, keysGiven()::contains));
    }

    /** Earlier formats had no added rules, so their titles may start with the key of one. A tag is known by its quotes. */
    private boolean isTitle(Line line, Optional<Heading> heading) {
        List<Key> ofFormat = new ArrayList<>(keys);
        if (Format.isEarlier(format)) {
            ofFormat.removeIf(key -> key.seat() == Key.Seat.OPTIONAL && !ruleKeys.contains(key));
        }
        if (heading.isEmpty()
                || new Cursor(line, heading.get().valueStart()).peek(QUOTE).isEmpty()) {
            ofFormat.remove(Key.TAG);
        }
        boolean isKey = heading.isPresent()
                && Key.namesOf(ofFormat).contains(heading.get().name());
        return !isKey && new TitleDetector(ofFormat, vocabulary()).isTitle(line);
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
        if (Key.namesOf(Key.OF_GAME).contains(name) || name.equals(Key.TAG.name())) {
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
                        "there is no key \"{key}\"; the keys are {keys}, and a comment starts with #. A rule of your own must be handed to the reader, or to the command with --plug",
                        name,
                        names));
    }

    /** The number that the text names. */
    public OptionalInt format() {
        return format;
    }

    List<String> keysGiven() {
        return entries.stream().map(entry -> entry.key().name()).collect(Collectors.toList());
    }

    public Vocabulary vocabulary() {
        return vocabulary.get(() -> new Vocabulary(ruleKeys));
    }

    private TitleDetector titles() {
        return new TitleDetector(keys, vocabulary());
    }

    /** The fault of a line that has no heading. */
    private NotationException keyMissing(Line line) {
        return titles().keyMeant(line)
                .map(key -> line.fault(
                        MALFORMED,
                        "text.colon-missing",
                        "did you mean \"{key}:\"? A line is a key, a colon and a value, as in \"board: 10x10\"; a comment starts with #",
                        key))
                .orElseGet(() -> line.fault(
                        MALFORMED,
                        "text.no-key",
                        "a line is a key, a colon and a value, as in \"board: 10x10\"; a comment starts with #"));
    }

    /** Refuses whatever stands below, comments apart, after the lines that a drawing has taken. */
    public void requireNothingBelow(Entry entry, int taken) {
        for (Line stray : entry.below().subList(taken, entry.below().size())) {
            if (!stray.saysNothing()) {
                throw keyMissing(stray);
            }
        }
    }

    public Optional<Entry> entry(Key key) {
        return entry(key, Optional.empty());
    }

    public Optional<Entry> entry(Key key, Optional<Player> player) {
        return entries(key, player).stream().findFirst();
    }

    public List<Entry> entries(Key key, Optional<Player> player) {
        return entries.stream()
                .filter(entry -> entry.key().equals(key) && entry.player().equals(player))
                .collect(Collectors.toList());
    }

    /** In the order of their lines. */
    public List<Entry> entries(List<Key> wanted) {
        return entries.stream().filter(entry -> wanted.contains(entry.key())).collect(Collectors.toList());
    }

    /** The last line that gives one of these keys, for either player. */
    public Optional<Line> lastLineOf(List<String> wanted) {
        return entries.stream()
                .filter(entry -> wanted.contains(entry.key().name()))
                .map(Entry::line)
                .reduce((earlier, later) -> later);
    }

    public <T> Optional<T> read(Key key, Function<Cursor, T> reader) {
        return entry(key).map(entry -> entry.read(reader));
    }

    /** One step of a game, from the text of a move. */
    public interface Step<S> {
        S after(S state, Player player, Cursor move);
    }

    /** Folds the moves, in order, into a game or a sheet. */
    public <S> S replay(S start, Step<S> step) {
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
