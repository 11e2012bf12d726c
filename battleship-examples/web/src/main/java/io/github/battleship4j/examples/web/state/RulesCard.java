package io.github.battleship4j.examples.web.state;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.examples.language.Language;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A rule set for people to read; the page does not interpret it.
 *
 * @param name the preset or the variant of the catalogue that these rules equal, or {@code custom}
 * @param facts the rules in sentences
 * @param names of the ships and abilities, which the sentences spell as the file does
 * @param text the rules as a file
 * @param volleys whether a turn of the player's can have several shots
 * @param unequal whether the sentences tell the players apart
 * @param signs of the marks that need explaining in such a game
 */
public record RulesCard(
        String name,
        List<String> facts,
        List<String> names,
        String text,
        boolean volleys,
        boolean unequal,
        String signs) {
    /** Every state has one, and its sentences cost as much as the boards. */
    private static final Cache<Key, RulesCard> CARDS =
            Caffeine.newBuilder().maximumSize(64).build();

    private record Key(RuleSet rules, Player player, Language language) {}

    public static RulesCard of(RuleSet rules, Player player, Language language) {
        return CARDS.get(
                new Key(rules, player, language), absent -> of(Variants.nameOf(rules), rules, player, language));
    }

    static RulesCard of(String name, RuleSet rules, Player player, Language language) {
        Player other = player.opponent();
        boolean equal = rules.side(player).equals(rules.side(other))
                && rules.shots(player).equals(rules.shots(other))
                && rules.ammunition(player).equals(rules.ammunition(other))
                && rules.added(player).stream()
                        .map(Rule::explain)
                        .toList()
                        .equals(rules.added(other).stream().map(Rule::explain).toList());
        String signs = Stream.of(Mark.values())
                .filter(mark -> isExplained(mark, rules))
                .map(mark -> String.valueOf(Signs.of(mark)))
                .collect(Collectors.joining());
        List<String> names = Stream.concat(
                        namesInAddedRules(rules, language),
                        Stream.of(rules.side(player), rules.side(other))
                                .flatMap(side -> Stream.concat(
                                        side.ships().stream()
                                                .filter(ShipClass::isNamed)
                                                .map(ShipClass::name),
                                        side.abilities().stream().map(Ability::name))))
                .distinct()
                .toList();
        boolean volleys = !rules.shots(player).equals(Shots.of(1));
        return new RulesCard(name, language.explain(rules), names, Notation.format(rules), volleys, !equal, signs);
    }

    /** A price list names moves, defences and mines by their keys, which in English are words already. */
    private static Stream<String> namesInAddedRules(RuleSet rules, Language language) {
        return Stream.of(Player.values())
                .filter(owner -> language != Language.ENGLISH)
                .flatMap(owner -> rules.added(owner).stream())
                .flatMap(rule -> Stream.of(rule.key(), "mine"));
    }

    private static boolean isExplained(Mark mark, RuleSet rules) {
        boolean hasAddedRules =
                Stream.of(Player.values()).anyMatch(owner -> !rules.added(owner).isEmpty());
        return switch (mark) {
            case BLANK, SHIP, MINE -> false;
            case STALE -> hasAddedRules;
            case FOUND ->
                hasAddedRules
                        || Stream.of(Player.values())
                                .flatMap(owner -> rules.side(owner).abilities().stream())
                                .anyMatch(ability -> ability.kind() == Ability.Kind.REVEAL);
            case MISS, HIT, SUNK -> true;
            case DOT -> rules.touching() != Touching.FREE;
            case ISLAND -> !rules.islands().isEmpty();
            case SPENT_MINE ->
                Stream.of(Player.values()).anyMatch(owner -> rules.side(owner).mineCount() > 0);
            case FIRED -> hasAddedRules || rules.volleyAnswer() == VolleyAnswer.TOTALS;
            case NEAR_MISS -> rules.nearMiss() != NearMiss.NONE && rules.volleyAnswer() != VolleyAnswer.TOTALS;
        };
    }
}
