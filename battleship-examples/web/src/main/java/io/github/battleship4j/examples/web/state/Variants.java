package io.github.battleship4j.examples.web.state;

import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.catalogue.Catalogue;
import io.github.battleship4j.examples.language.Language;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** What the lobby offers: the library's presets, the catalogue and the bots. */
public record Variants(List<Variant> presets, List<Variant> catalogue, List<String> bots) {
    /** The presets first, so that their names win. */
    private static final Map<String, RuleSet> RULES = new LinkedHashMap<>();

    private static final Map<RuleSet, String> NAMES = new HashMap<>();
    private static final Map<Language, Variants> BY_LANGUAGE = new ConcurrentHashMap<>();

    static {
        RuleSet.presetNames().forEach(name -> RULES.put(name, RuleSet.preset(name)));
        for (String name : Catalogue.names()) {
            RULES.putIfAbsent(
                    name,
                    Notation.parseRules(Catalogue.variant(name).orElseThrow().text()));
        }
        RULES.forEach((name, rules) -> NAMES.putIfAbsent(rules, name));
    }

    record Variant(
            RulesCard rules,
            String board,
            List<Poses> classes,
            @Nullable String sentence) {}

    public static Variants in(Language language) {
        return BY_LANGUAGE.computeIfAbsent(
                language,
                absent -> new Variants(
                        listed(RuleSet.presetNames(), language), listed(Catalogue.names(), language), Bots.names()));
    }

    static String nameOf(RuleSet rules) {
        return NAMES.getOrDefault(rules, "custom");
    }

    private static List<Variant> listed(List<String> names, Language language) {
        List<String> described = Catalogue.names();
        return names.stream()
                .map(name -> {
                    RuleSet rules = Objects.requireNonNull(RULES.get(name));
                    return new Variant(
                            RulesCard.of(name, rules, Player.FIRST, language),
                            rules.width() + "×" + rules.height(),
                            Poses.allOf(rules),
                            described.contains(name) ? language.describe(name) : null);
                })
                .toList();
    }
}
