package io.github.battleship4j.examples.cli.screen;

import static io.github.battleship4j.examples.cli.screen.Messages.count;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Puts a move and its answers into words for a player. */
public final class MoveText {
    private MoveText() {}

    /** {@return such as "B6 sunk (3-decker)" or "A1 B2: 1 hit (carrier)"} The plain misses of a strike are counted. */
    public static String of(MoveResult result, RuleSet rules) {
        Move move = result.move();
        if (move.kind() == Move.Kind.RESIGN) {
            return "resigned";
        }
        Optional<Ability> ability = Moves.abilityOf(move, rules);
        String call = ability.isPresent() || result.totals().isPresent() ? call(move, rules) + ": " : "";
        if (result.totals().isPresent()) {
            return call + of(result.totals().get());
        }
        if (result.scanned().isPresent()) {
            return call + finding(ability.map(Ability::kind).orElse(Ability.Kind.SCAN), result, rules);
        }
        StringJoiner answers = new StringJoiner(", ");
        int misses = 0;
        for (ShotResult shot : result.shots()) {
            if (ability.isPresent() && shot.outcome() == Outcome.MISS && !shot.isNear()) {
                misses++;
            } else {
                answers.add(rules.letters().format(shot.cell()) + " " + Messages.word(shot.outcome())
                        + detail(shot, rules));
            }
        }
        return call + (misses == 0 ? answers : answers.add(count(misses, "miss")));
    }

    /** {@return such as "3 hits (carrier x2, tug), tug sunk, 1 near miss"} */
    static String of(Totals totals) {
        StringJoiner parts = new StringJoiner(", ");
        String hits = totals.hits() == 0 ? "no hit" : count(totals.hits(), "hit");
        parts.add(hits + (totals.hitNames().isEmpty() ? "" : " (" + names(totals.hitNames()) + ")"));
        if (totals.sunk() > 0) {
            parts.add((totals.sunkNames().isEmpty()
                            ? count(totals.sunk(), "ship")
                            : names(totals.sunkNames()).replace(", ", " and "))
                    + " sunk");
        }
        if (totals.mines() > 0) {
            parts.add(count(totals.mines(), "mine"));
        }
        if (totals.nearMisses() > 0) {
            parts.add(count(totals.nearMisses(), "near miss"));
        }
        return parts.toString();
    }

    private static String call(Move move, RuleSet rules) {
        String written = Notation.format(move, rules);
        // What follows the name is the aim, and the direction of an ability that turns.
        String aim = Messages.cells(move.cells(), rules);
        return move.ability()
                .map(name -> name + " at " + written.substring(written.lastIndexOf(aim)))
                .orElse(written);
    }

    private static String names(List<String> names) {
        return names.stream()
                .distinct()
                .map(name -> Collections.frequency(names, name) == 1
                        ? name
                        : name + " x" + Collections.frequency(names, name))
                .collect(Collectors.joining(", "));
    }

    private static String finding(Ability.Kind kind, MoveResult result, RuleSet rules) {
        int number = result.scanned().getAsInt();
        return switch (kind) {
            case DETECT -> number == 0 ? "nothing there" : "a deck is there";
            case RANGE ->
                number == 0 ? "a deck is right there" : "the nearest deck is " + count(number, "step") + " away";
            case REVEAL ->
                count(number, "deck") + (number == 0 ? "" : ", at " + Messages.cells(result.revealed(), rules));
            case SCAN, STRIKE, RUN -> count(number, "deck");
        };
    }

    private static String detail(ShotResult shot, RuleSet rules) {
        if (shot.isWasted()) {
            return " (shot before)";
        }
        if (shot.isNear()) {
            return shot.nearDecks().isPresent()
                    ? " (next to " + count(shot.nearDecks().getAsInt(), "deck") + ")"
                    : " (next to a ship)";
        }
        if (shot.outcome() == Outcome.MINE && rules.turnsLostToMine() > 0) {
            return " (" + count(rules.turnsLostToMine(), "turn") + " lost)";
        }
        if (shot.shipName().isPresent()) {
            return " (" + shot.shipName().get() + ")";
        }
        return shot.shipCells().isEmpty() ? "" : " (" + count(shot.shipCells().size(), "deck") + ")";
    }
}
