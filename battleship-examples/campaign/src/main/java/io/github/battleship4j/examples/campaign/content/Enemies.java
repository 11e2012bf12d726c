package io.github.battleship4j.examples.campaign.content;

import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/** The ships, monsters and weapons that missions name, each as a rules file spells it. */
final class Enemies {
    private static final Map<String, String> DEFINITIONS = Map.ofEntries(
            Map.entry("skiff", "1"),
            Map.entry("lugger", "2"),
            Map.entry("raider", "3"),
            Map.entry("galleon", "4"),
            Map.entry("flagship", "5"),
            Map.entry("ironclad", "##/##"),
            Map.entry("eel", "@##"),
            Map.entry("crab", "#.#/#@#"),
            Map.entry("jellyfish", "@#/#."),
            Map.entry("ray", ".@./###/.#."),
            Map.entry("serpent", "@#../.### mirrored"),
            Map.entry("turtle", ".@./###/#.#"),
            Map.entry("tentacle", "@#"),
            Map.entry("kraken", "#.#/.@./#.#"),
            Map.entry("leviathan", "..#.#/@####/..#.#"),
            Map.entry("grapeshot", "strike 3x1"),
            Map.entry("bombard", "strike 2x2"),
            Map.entry("barrage", "strike 3x3"),
            Map.entry("fire-ship", "run row"),
            Map.entry("spy", "reveal 3x2"),
            Map.entry("bite", "strike 2x2"),
            Map.entry("whirlpool", "strike ###/#.#/###"));

    private Enemies() {}

    /** {@return a list such as {@code raider x2, skiff} with each name's definition put in} */
    static String spell(String list) {
        return Arrays.stream(list.split(", ")).map(Enemies::spellOne).collect(Collectors.joining(", "));
    }

    private static String spellOne(String entry) {
        String name = entry.split(" ", 2)[0];
        return name + " " + Objects.requireNonNull(DEFINITIONS.get(name), name) + entry.substring(name.length());
    }
}
