package io.github.battleship4j.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Rule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Reads and writes the values of rules: items between commas, each a name, perhaps in quotes, and perhaps a number. */
public final class Settings {
    private static final Pattern ITEM = Pattern.compile("(?:\"[^\"]*+\"|[^\",;])++");
    private static final Pattern NUMBERED = Pattern.compile("(.+?)[ \t:=]+([0-9]+)");
    private static final Pattern BARE = Pattern.compile("[^\",;:=#+]*[^\",;:=#+0-9]");

    private Settings() {}

    static List<String> items(String value) {
        List<String> items = new ArrayList<>();
        for (Matcher item = ITEM.matcher(value); item.find(); ) {
            items.add(item.group().trim());
        }
        items.removeIf(String::isEmpty);
        return items;
    }

    static List<String> names(String value, Rule example) {
        List<String> names = items(value);
        names.replaceAll(Settings::unquoted);
        if (names.isEmpty()) {
            throw unlike(example);
        }
        return names;
    }

    static Map<String, Integer> numbered(List<String> items, Rule example) {
        Map<String, Integer> numbers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (String item : items) {
            Matcher parts = match(NUMBERED, item, example);
            if (numbers.put(unquoted(parts.group(1)), number(parts.group(2), example)) != null) {
                throw refusal(Message.of("rule.name-twice", "\"{name}\" stands twice; keep one", parts.group(1)));
            }
        }
        if (numbers.isEmpty()) {
            throw unlike(example);
        }
        return numbers;
    }

    /** A number too large for any limit reads as the largest. */
    static int number(String digits, Rule example) {
        if (!digits.matches("[0-9]+")) {
            throw unlike(example);
        }
        return digits.length() > 9 ? Integer.MAX_VALUE : Integer.parseInt(digits);
    }

    static Matcher match(Pattern form, String value, Rule example) {
        Matcher parts = form.matcher(value);
        if (!parts.matches()) {
            throw unlike(example);
        }
        return parts;
    }

    private static String unquoted(String name) {
        return name.matches("\".*\"") ? name.substring(1, name.length() - 1).replace("\"\"", "\"") : name;
    }

    static String spelled(Collection<String> names) {
        return names.stream().map(Settings::spelled).collect(Collectors.joining(", "));
    }

    static String spelled(Map<String, Integer> numbers) {
        return numbers.entrySet().stream()
                .map(entry -> spelled(entry.getKey()) + " " + entry.getValue())
                .collect(Collectors.joining(", "));
    }

    private static String spelled(String name) {
        return BARE.matcher(name).matches() ? name : '"' + name.replace("\"", "\"\"") + '"';
    }

    /** Names are compared in any case, and their order means nothing. */
    static Set<String> sorted(Collection<String> names) {
        Set<String> sorted = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        sorted.addAll(names);
        return Collections.unmodifiableSet(sorted);
    }

    static Map<String, Integer> sorted(Map<String, Integer> numbers, String key, int least, int most) {
        Map<String, Integer> sorted = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        numbers.forEach((name, number) -> sorted.put(name, inRange(number, key, least, most)));
        return Collections.unmodifiableMap(sorted);
    }

    static int inRange(int number, String key, int least, int most) {
        if (number < least || number > most) {
            throw new RuleViolationException(List.of(Violation.of(
                    Violation.Kind.OUT_OF_RANGE,
                    Message.of(
                            "rule.out-of-range",
                            "this number of {key} must be from {least} to {most}, not {value}",
                            key,
                            least,
                            most,
                            number))));
        }
        return number;
    }

    static RuleViolationException unlike(Rule example) {
        return refusal(Message.of("rule.form", "write it like this: {key}: {value}", example.key(), example.value()));
    }

    private static RuleViolationException refusal(Message message) {
        return new RuleViolationException(List.of(Violation.of(Violation.Kind.BAD_NAME, message)));
    }
}
