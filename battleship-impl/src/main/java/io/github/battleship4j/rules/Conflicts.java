package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Rule;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Collects the reasons why one rule cannot be played with the others, each with its cure. */
record Conflicts(Rule rule, RuleSet rules, Player owner, List<Message> found) {
    private static final int MOST_CELLS = 2_500;

    Conflicts(Rule rule, RuleSet rules, Player owner) {
        this(rule, rules, owner, new ArrayList<>());
    }

    Conflicts when(boolean holds, Message message) {
        found.addAll(holds ? List.of(message) : List.of());
        return this;
    }

    Conflicts needsClasses(Collection<String> names) {
        return needsNames(names, rules.side(owner).ships().stream().map(ShipClass::name));
    }

    /** Of a player's abilities, or of the moves that added rules give. */
    Conflicts needsMoves(Collection<String> names, Player mover) {
        return needsNames(
                names,
                Stream.concat(
                        rules.side(mover).abilities().stream().map(Ability::name),
                        rules.added(mover).stream()
                                .filter(Action.class::isInstance)
                                .map(Rule::key)));
    }

    Conflicts needsNames(Collection<String> names, Stream<String> known) {
        Set<String> all = Settings.sorted(known.collect(Collectors.toList()));
        for (String name : names) {
            when(
                    !all.contains(name),
                    Message.of(
                            "rule.unknown-name",
                            "{key} names \"{name}\", which is none of these: {names}; correct it, or give the rule to one player, as in \"{key} 1:\"",
                            rule.key(),
                            name,
                            all.isEmpty() ? Message.of("list.none", "none") : all));
        }
        return this;
    }

    Conflicts needsEachAnswer() {
        return when(
                rules.volleyAnswer() == VolleyAnswer.TOTALS,
                Message.of(
                        "rule.needs-each",
                        "{key} tells of single cells, which volley-answer: totals keeps secret; use volley-answer: each",
                        rule.key()));
    }

    /** A game keeps a map of the board for each move of a ship. */
    Conflicts needsSmallBoard() {
        return when(
                rules.width() * rules.height() > MOST_CELLS,
                Message.of(
                        "rule.board-too-large",
                        "under {key} a board has at most {most} cells; make it smaller",
                        rule.key(),
                        MOST_CELLS));
    }

    Conflicts needsSinkings() {
        return when(
                rules.reveal() == Reveal.HIT_ONLY,
                Message.of(
                        "rule.needs-sinkings",
                        "{key} needs sinkings to be told, which these answers keep secret; use answers: sinking",
                        rule.key()));
    }

    /** For a line of a rules file under which the public state would not follow from the answers. */
    Conflicts excludes(boolean isInForce, String line) {
        return when(
                isInForce,
                Message.of(
                        "rule.excludes",
                        "under {key} the answers would not show both players how the game stands with {other}; drop one of the two",
                        rule.key(),
                        line));
    }
}
