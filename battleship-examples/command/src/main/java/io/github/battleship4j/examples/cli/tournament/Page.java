package io.github.battleship4j.examples.cli.tournament;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.util.RawValue;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.web.Json;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.commons.io.IOUtils;

/** One HTML file with the standings and the replays. All that it shows is one JSON value, which its script sets as text. */
final class Page {
    /** Games that end after the page has this many characters are only in their files. */
    private static final int LONGEST = 30_000_000;

    private final RuleSet rules;
    private final Language language;
    /** The lines of all pictures, each once, with the number by which the games name it. */
    private final Map<String, Integer> lines = new LinkedHashMap<>();

    private final Map<Pairing, List<RawValue>> games = new TreeMap<>(Comparator.comparingInt(Pairing::number));
    private final AtomicInteger length = new AtomicInteger();

    Page(RuleSet rules, Language language) {
        this.rules = rules;
        this.language = language;
    }

    boolean hasRoom() {
        return length.get() < LONGEST;
    }

    void add(Pairing pairing, int number, String file, Film film) {
        Map<String, Object> game = new TreeMap<>();
        game.put(
                "title",
                number + ". " + film.result() + (film.isForfeited() ? " " + language.text("page.by-fault") : ""));
        game.put("file", file);
        game.put("moves", film.moves());
        game.put("frames", film.frames().stream().map(this::numbersOf).toList());
        String json = json(game);
        length.addAndGet(json.length());
        games.computeIfAbsent(pairing, key -> new ArrayList<>()).add(new RawValue(json));
    }

    /** {@return the count of moves, and then a number for each new line, or a negative length and a start for each run} */
    private List<Integer> numbersOf(Film.Frame frame) {
        List<Integer> numbers = new ArrayList<>(List.of(frame.moves()));
        for (Object part : frame.parts()) {
            numbers.addAll(
                    part instanceof Film.Run run
                            ? List.of(-run.length(), run.start())
                            : List.of(numberOf(part.toString())));
        }
        return numbers;
    }

    private int numberOf(String line) {
        if (lines.putIfAbsent(line, lines.size()) == null) {
            length.addAndGet(line.length());
        }
        return Objects.requireNonNull(lines.get(line));
    }

    String html(Standings standings, Optional<String> remark) {
        Map<String, Object> data = new TreeMap<>();
        Map<String, String> words = new TreeMap<>();
        for (String word : List.of(
                "title", "replay", "pairing", "game", "move", "back", "forward", "play", "pause", "rules", "file")) {
            words.put(word, language.text("page." + word));
        }
        words.put("cross", language.text("standings.cross"));
        words.put("remark", remark.orElse("") + (hasRoom() ? "" : " " + language.text("page.full")));
        data.put("language", language.tag());
        data.put("words", words);
        data.put("rules", language.explain(rules));
        data.put("ranking", standings.ranking(language).cells("–"));
        data.put("cross", standings.crossTable(language).cells("–"));
        data.put("lines", lines.keySet());
        data.put(
                "pairings",
                games.entrySet().stream()
                        .map(entry -> new TreeMap<>(Map.of(
                                "title",
                                entry.getKey().bot(0).name() + " – "
                                        + entry.getKey().bot(1).name(),
                                "games",
                                entry.getValue())))
                        .toList());
        // Without a "<" no name can end the element that holds the data.
        return resource("results.html")
                .replace("/* results.css */", resource("results.css"))
                .replace("/* results.js */", resource("results.js"))
                .replace("\"DATA\"", json(data).replace("<", "\\u003c"));
    }

    private static String json(Object tree) {
        try {
            return Json.MAPPER.writeValueAsString(tree);
        } catch (JsonProcessingException impossible) {
            throw new UncheckedIOException(impossible);
        }
    }

    private static String resource(String name) {
        try {
            return IOUtils.resourceToString("/tournament/" + name, UTF_8);
        } catch (IOException missing) {
            throw new UncheckedIOException(missing);
        }
    }
}
