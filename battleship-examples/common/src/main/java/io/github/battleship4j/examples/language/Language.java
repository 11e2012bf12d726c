package io.github.battleship4j.examples.language;

import com.ibm.icu.text.MessageFormat;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.PuzzleStep;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.examples.catalogue.Catalogue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A language in which the examples speak. The library's messages bring their own English; all else is in resources. */
public enum Language {
    ENGLISH("en"),
    RUSSIAN("ru");

    /** The resource files that {@link #text} looks in. */
    static final List<String> TEXTS = List.of("common", "command", "web");

    /** The resource files that translate the messages of the library, and of the campaign's rules. */
    static final List<String> MESSAGES = List.of("library", "captions", "campaign");

    private static final Pattern PLAIN_SHIP = Pattern.compile("([0-9]{1,3})-decker");

    private final String tag;

    Language(String tag) {
        this.tag = tag;
    }

    /** {@return the language with a tag such as {@code ru}, if the examples speak it} */
    public static Optional<Language> of(String tag) {
        return Stream.of(values())
                .filter(known -> known.tag.equalsIgnoreCase(tag))
                .findFirst();
    }

    public String tag() {
        return tag;
    }

    /** {@return one of the examples' own texts} Its arguments are numbered from 0, and may be messages or errors. */
    public String text(String key, Object... arguments) {
        String pattern = pattern(TEXTS, key).orElseThrow(() -> new IllegalArgumentException("there is no text " + key));
        return arguments.length == 0
                ? pattern
                : format(pattern)
                        .format(Stream.of(arguments).map(this::argument).toArray());
    }

    /** {@return a message of the library} One with a key that is newer than the resources stays in English. */
    public String say(Message message) {
        if (this == ENGLISH) {
            return message.text();
        }
        Map<String, Object> arguments = new HashMap<>();
        message.arguments().forEach((name, value) -> arguments.put(name, argument(value)));
        return pattern(MESSAGES, message.key())
                .map(pattern -> format(pattern).format(arguments))
                .orElse(message.text());
    }

    Optional<String> pattern(List<String> files, String key) {
        return files.stream()
                .map(this::bundle)
                .filter(bundle -> bundle.containsKey(key))
                .findFirst()
                .map(bundle -> bundle.getString(key));
    }

    public String say(Violation violation) {
        return say(violation.translatable());
    }

    /** {@return the message of any error} Those of the library and of the examples are translated. */
    public String say(RuntimeException error) {
        if (error instanceof NotationException fault) {
            return withPlace(fault);
        }
        if (error instanceof RuleViolationException refusal) {
            return say(refusal.translatable());
        }
        if (error instanceof GaveUpException search) {
            return say(search.translatable());
        }
        return error instanceof Sayable words ? words.in(this) : String.valueOf(error.getMessage());
    }

    public String say(PuzzleStep step) {
        return say(step.translatable());
    }

    private String withPlace(NotationException fault) {
        if (this == ENGLISH) {
            return fault.getMessage();
        }
        Message problem = fault.translatable();
        if (fault.line().isEmpty()) {
            return fault.text().isEmpty() ? say(problem) : text("place.text", fault.text(), problem);
        }
        String line = String.valueOf(fault.line().getAsInt());
        return fault.text().isEmpty()
                ? text("place.line", line, problem)
                : text("place.line-and-text", line, fault.text(), problem);
    }

    /** {@return the rules in sentences} */
    public List<String> explain(RuleSet rules) {
        return Notation.explain(rules).stream().map(this::say).toList();
    }

    /** {@return what a variant of the catalogue is, or what sets a preset apart from the classic game} */
    public String describe(String name) {
        Optional<Catalogue.Variant> variant = Catalogue.variant(name);
        if (variant.isPresent()) {
            return this == ENGLISH
                    ? variant.get().comments().get(0)
                    : bundle("catalogue").getString(name);
        }
        List<String> sentences = new ArrayList<>(explain(RuleSet.preset(name)));
        if (!RuleSet.preset(name).equals(RuleSet.classic())) {
            sentences.removeAll(explain(RuleSet.classic()));
        }
        return String.join(" ", sentences);
    }

    /** {@return the name of a class of ship} Only those that the library gives to plain ships are translated. */
    public String shipName(String name) {
        Matcher plain = PLAIN_SHIP.matcher(name);
        return plain.matches() ? text("name.plain-ship", plain.group(1)) : name;
    }

    /**
     * {@return the notes on an answer in words} One that has no translation stands as its rule spells it.
     *
     * @param mover whose classes a note numbers
     */
    public List<String> notes(Map<String, Integer> notes, Side mover) {
        List<String> words = new ArrayList<>();
        notes.forEach((name, value) -> {
            if (name.equals("class") && value >= 1 && value <= mover.ships().size()) {
                words.add(0, shipName(mover.ships().get(value - 1).name()));
            } else {
                words.add(textOr("note." + name, value, value == 1 ? name : name + " " + value));
            }
        });
        return words;
    }

    /** {@return a player's counters in words, with the secret ones if the view is that player's} */
    public List<String> counters(GameView view, Player owner) {
        Map<String, Integer> secret =
                view instanceof PlayerView own && own.player() == owner ? own.secretCounters() : Map.of();
        return Stream.of(view.counters(owner), secret)
                .flatMap(counters -> counters.entrySet().stream())
                .map(counter -> textOr(
                        "counter." + counter.getKey(), counter.getValue(), counter.getKey() + " " + counter.getValue()))
                .toList();
    }

    private String textOr(String key, int number, String otherwise) {
        return pattern(TEXTS, key).isPresent() ? text(key, number) : otherwise;
    }

    /** The machine's own language is never a fallback, so that the output depends only on what was asked for. */
    public ResourceBundle bundle(String name) {
        return ResourceBundle.getBundle(
                "language." + name,
                Locale.forLanguageTag(tag),
                ResourceBundle.Control.getNoFallbackControl(ResourceBundle.Control.FORMAT_PROPERTIES));
    }

    private MessageFormat format(String pattern) {
        // This English writes 1000 as the library does, without a comma.
        return new MessageFormat(pattern, Locale.forLanguageTag(this == ENGLISH ? "en-US-u-va-posix" : tag));
    }

    private Object argument(Object value) {
        if (value instanceof Collection<?> items) {
            return items.stream().map(item -> argument(item).toString()).collect(Collectors.joining(", "));
        }
        if (value instanceof Message message) {
            return say(message);
        }
        if (value instanceof RuntimeException error) {
            return say(error);
        }
        if (value instanceof Sayable words) {
            return words.in(this);
        }
        return value instanceof Number ? value : shipName(value.toString());
    }
}
