package io.github.battleship4j.notation;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Side;
import java.util.List;
import java.util.stream.Stream;

/**
 * The words of format 1, which decide what a stored text means: which names stand bare, and which first line is a title.
 * They never change. A later word must count only where format 1 could not have had a name or a title.
 */
final class FormatOne {
    static final List<String> KEYS = words(
            "format title base board letters islands ships add-ships touching after-hit shots answers mines"
                    + " mine-count turns-lost repeated-shot abilities add-abilities first solo fleet placing view enemy-ready");

    static final List<String> PRESETS =
            words("classic large sparse singles mines milton-bradley salvo german planes arsenal");

    /** The values of keys, besides presets. */
    static final List<String> VALUES =
            words("yes no per-ship none corners free again pass hit-only sinking name-on-sinking name-on-hit"
                    + " outline-on-sinking refused wasted strike scan");

    /** A name that holds one of these is written in quotes. */
    static final List<String> RESERVED = words("none x х and и mirrored strike scan resign mines fleet ships"
            + " miss мимо hit wounded ранен ранил sunk killed убит убил mine мина");

    private FormatOne() {}

    /** Whether format 1 can say these rules. Only those that it cannot are written in a later one. */
    static boolean canSay(RuleSet rules) {
        return RuleTable.ROWS.stream().allMatch(rule -> canSay(rule, rules))
                && Stream.of(Player.values()).map(rules::side).allMatch(FormatOne::canSay);
    }

    private static boolean canSay(Rule<?> rule, RuleSet rules) {
        if (!KEYS.contains(rule.name())) {
            return !rule.isNeededFor(rules);
        }
        String value = rule.value(rules, Player.FIRST);
        return value.equals(rule.value(rules, Player.SECOND)) && (VALUES.contains(value) || value.matches("[0-9]++"));
    }

    private static boolean canSay(Side side) {
        return side.ships().stream().allMatch(ships -> ships.shots() == 1 && ships.points() == ships.size())
                && side.abilities().stream().allMatch(FormatOne::canSay);
    }

    static boolean canSay(Ability ability) {
        return VALUES.contains(Words.of(ability.kind()))
                && !ability.isUnlimited()
                && !ability.isTurnable()
                && ability.from().isEmpty();
    }

    private static List<String> words(String text) {
        return List.of(text.split(" "));
    }
}
