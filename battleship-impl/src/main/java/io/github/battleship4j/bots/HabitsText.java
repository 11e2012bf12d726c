package io.github.battleship4j.bots;

import static io.github.battleship4j.api.NotationException.Kind.ILLEGAL;
import static io.github.battleship4j.api.NotationException.Kind.LATER_FORMAT;
import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;
import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;
import static io.github.battleship4j.api.NotationException.Kind.UNKNOWN;

import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.Lines;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Habits as lines of a key and its numbers. A class goes by its place in the rules, so the text holds no name. */
public final class HabitsText {
    private static final int FORMAT = 2;
    private static final int MOST_FLEETS = 1_000_000_000;
    private static final Pattern ENTRY = Pattern.compile("([a-z-]++)[ \t]*+([0-9]{0,3}+)[ \t]*+[:=]([0-9x,; \t]*+)");
    private static final Pattern NUMBER = Pattern.compile("[0-9]++");

    private HabitsText() {}

    static String write(HabitCounts habits) {
        StringBuilder text = new StringBuilder();
        linesOf(habits)
                .forEach((key, numbers) -> text.append(key)
                        .append(numbers.length == 0 ? ":" : ": ")
                        .append(Arrays.stream(numbers)
                                .mapToObj(String::valueOf)
                                .collect(Collectors.joining(key.equals("board") ? "x" : " ")))
                        .append('\n'));
        return text.toString();
    }

    /** The arrays of counts are the habits' own. */
    private static Map<String, long[]> linesOf(HabitCounts habits) {
        Map<String, long[]> lines = new LinkedHashMap<>();
        // Without games it is what the first format held, which earlier releases can read.
        lines.put("habits", new long[] {habits.recent().games().isEmpty() ? 1 : FORMAT});

        lines.put("decks", habits.classes().stream().mapToLong(ShipClass::size).toArray());
        lines.put("ships", habits.classes().stream().mapToLong(ShipClass::count).toArray());
        lines.put("fleets", new long[] {habits.fleetCount()});
        for (int number = 0; number < habits.classes().size(); number++) {
            for (Trait trait : Trait.values()) {
                lines.put(trait.name().toLowerCase(Locale.ROOT) + " " + (number + 1), habits.of(number, trait));
            }
        }
        if (!habits.recent().games().isEmpty()) {
            RecentGamesText.write(habits.recent(), lines);
        }
        // It must agree with the rules, so as the last line it shows a file that was cut.
        lines.put("board", new long[] {habits.rules().width(), habits.rules().height()});
        return lines;
    }

    public static HabitCounts read(String text, RuleSet rules, Player owner) {
        HabitCounts habits = HabitCounts.none(rules, owner);
        Map<String, long[]> missing = linesOf(habits);
        long[] format = Objects.requireNonNull(missing.get("habits"));
        long[] fleets = Objects.requireNonNull(missing.get("fleets"));
        RecentGamesText games = new RecentGamesText(habits.recent());
        for (Line line : new Lines(text)) {
            String content =
                    line.text().split("#", -1)[0].replace('"', ' ').trim().toLowerCase(Locale.ROOT);
            Matcher entry = ENTRY.matcher(content);
            if (entry.matches()) {
                String key = (entry.group(1) + " " + entry.group(2)).trim();
                long[] given = numbersIn(line, entry.group(3));
                if (missing.containsKey(key) || !games.take(line, key, given)) {
                    fill(line, key, given, missing.remove(key));
                }
            } else if (!content.matches("[,; \t]*+") && !missing.containsKey("habits")) {
                throw line.fault(
                        MALFORMED, "habits.line", "a line of habits is a key and numbers, as in \"fleets: 20\"");
            }
        }
        if (!missing.isEmpty()) {
            throw missing(missing.keySet().iterator().next());
        }
        if (fleets[0] > MOST_FLEETS) {
            throw Line.NONE.fault(
                    OUT_OF_RANGE,
                    "habits.too-many",
                    "habits count at most {most} fleets, not {count}",
                    MOST_FLEETS,
                    fleets[0]);
        }
        return habits.with((int) fleets[0], games.read(format[0] == FORMAT));
    }

    static NotationException missing(String key) {
        return Line.NONE.fault(
                MISSING,
                "habits.line-missing",
                "the line \"{key}:\" is missing; give a whole file of habits, as the library writes it",
                key);
    }

    private static long[] numbersIn(Line line, String text) {
        List<String> found = new ArrayList<>();
        for (Matcher number = NUMBER.matcher(text); number.find(); ) {
            found.add(number.group());
        }
        if (found.stream().anyMatch(digits -> digits.length() > 15)) {
            throw line.fault(OUT_OF_RANGE, "habits.digits", "a count has at most 15 digits");
        }
        return found.stream().mapToLong(Long::parseLong).toArray();
    }

    static NotationException unknown(Line line, String key) {
        return line.fault(
                UNKNOWN,
                "habits.key",
                "\"{key}\" stands twice, or is no key of habits under these rules; remove the line",
                key);
    }

    static void requireCount(Line line, long[] given, int wanted) {
        if (given.length != wanted) {
            throw line.fault(
                    MALFORMED, "habits.numbers", "this line has {wanted} numbers, not {count}", wanted, given.length);
        }
    }

    private static void fill(Line line, String key, long[] given, long @Nullable [] numbers) {
        if (numbers == null) {
            throw unknown(line, key);
        }
        if (key.equals("habits") && (given.length != 1 || given[0] < 1 || given[0] > FORMAT)) {
            throw line.fault(
                    LATER_FORMAT,
                    "habits.format",
                    "this library reads habits of format {format}; use a newer version of battleship4j",
                    FORMAT);
        }
        if (List.of("board", "decks", "ships").contains(key) && !Arrays.equals(given, numbers)) {
            throw line.fault(
                    ILLEGAL,
                    "habits.other-rules",
                    "these habits are of another board or fleet, for the rules have {key} {numbers}; keep a file for each",
                    key,
                    Arrays.toString(numbers));
        }
        requireCount(line, given, numbers.length);
        System.arraycopy(given, 0, numbers, 0, given.length);
    }
}
