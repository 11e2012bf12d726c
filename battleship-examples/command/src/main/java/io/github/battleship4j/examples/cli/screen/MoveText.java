package io.github.battleship4j.examples.cli.screen;

import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.moves.Actions;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Puts a move and its answers into words for a player. */
public record MoveText(RuleSet rules, Language language) {
    /** {@return such as "B6 sunk (3-decker)" or "A1 B2: 1 hit (carrier)"} The plain misses of a strike are counted. */
    public String of(MoveResult result) {
        Move move = result.move();
        if (move.kind().ends()) {
            return language.text("move." + Messages.word(move.kind()))
                    + move.reason().map(why -> " (" + why + ")").orElse("");
        }
        Optional<Ability> ability = Moves.abilityOf(move, rules)
                .filter(used -> Actions.usedBy(move, rules).isEmpty());
        List<String> answers = new ArrayList<>();
        int misses = 0;
        for (ShotResult shot : result.shots()) {
            if (ability.isPresent()
                    && shot.outcome() == Outcome.MISS
                    && !shot.isNear()
                    && shot.notes().isEmpty()
                    && Moves.cellsCovered(move, rules).contains(shot.cell())) {
                misses++;
            } else {
                answers.add(of(shot, move));
            }
        }
        if (misses > 0) {
            answers.add(language.text("move.misses", misses));
        }
        result.totals().ifPresent(totals -> answers.add(of(totals)));
        if (result.scanned().isPresent()) {
            answers.add(ability.map(used -> finding(used.kind(), result))
                    .orElse(String.valueOf(result.scanned().getAsInt())));
        }
        if (ability.isEmpty()
                && !result.revealed().isEmpty()
                && !result.revealed().equals(move.cells())) {
            answers.add(
                    language.text("move.revealed", result.revealed().size(), Messages.cells(result.revealed(), rules)));
        }
        answers.addAll(language.notes(result.notes(), rules.side(move.player())));
        if (move.kind() == Move.Kind.FIRE && !result.shots().isEmpty()) {
            return String.join(", ", answers);
        }
        return call(move) + (answers.isEmpty() ? "" : ": " + String.join(", ", answers));
    }

    private String of(ShotResult shot, Move move) {
        List<String> details = new ArrayList<>(detail(shot, move).stream().toList());
        details.addAll(language.notes(shot.notes(), rules.side(move.player())));
        return rules.letters().format(shot.cell()) + " " + language.text("outcome." + Messages.word(shot.outcome()))
                + (details.isEmpty() ? "" : " (" + String.join("; ", details) + ")");
    }

    /** {@return such as "3 hits (carrier x2, tug), tug sunk, 1 near miss"} */
    String of(Totals totals) {
        StringJoiner parts = new StringJoiner(", ");
        String hits = totals.hits() == 0 ? language.text("move.no-hit") : language.text("move.hits", totals.hits());
        parts.add(hits + (totals.hitNames().isEmpty() ? "" : " (" + names(totals.hitNames(), ", ") + ")"));
        if (totals.sunk() > 0) {
            parts.add(
                    totals.sunkNames().isEmpty()
                            ? language.text("move.sunk", totals.sunk())
                            : language.text(
                                    "move.sunk-names",
                                    names(totals.sunkNames(), " " + language.text("move.and") + " ")));
        }
        if (totals.mines() > 0) {
            parts.add(language.text("count.mines", totals.mines()));
        }
        if (totals.nearMisses() > 0) {
            parts.add(language.text("move.near-misses", totals.nearMisses()));
        }
        return parts.toString();
    }

    private String call(Move move) {
        String written = Notation.format(move, rules);
        // What follows the name is the aim, and the direction of an ability that turns.
        String aim = Messages.cells(move.cells(), rules);
        return move.ability()
                .filter(name -> move.cells().size() == 1)
                .map(name -> language.text("move.aimed", name, written.substring(written.lastIndexOf(aim))))
                .orElse(written);
    }

    private String names(List<String> names, String between) {
        return names.stream()
                .distinct()
                .map(name -> language.shipName(name)
                        + (Collections.frequency(names, name) == 1 ? "" : " x" + Collections.frequency(names, name)))
                .collect(Collectors.joining(between));
    }

    private String finding(Ability.Kind kind, MoveResult result) {
        int number = result.scanned().getAsInt();
        return switch (kind) {
            case DETECT -> language.text(number == 0 ? "move.nothing" : "move.detected");
            case RANGE -> language.text(number == 0 ? "move.no-steps" : "move.steps", number);
            case REVEAL ->
                language.text(
                        number == 0 ? "count.decks" : "move.revealed",
                        number,
                        Messages.cells(result.revealed(), rules));
            case SCAN, STRIKE, RUN -> language.text("count.decks", number);
        };
    }

    private Optional<String> detail(ShotResult shot, Move move) {
        if (shot.isWasted()) {
            return Optional.of(language.text("move.wasted"));
        }
        if (shot.isNear()) {
            return Optional.of(
                    shot.nearDecks().isPresent()
                            ? language.text("move.near-decks", shot.nearDecks().getAsInt())
                            : language.text("move.near"));
        }
        if (Actions.paysForMine(shot, move, rules) && rules.turnsLostToMine() > 0) {
            return Optional.of(language.text("move.turns-lost", rules.turnsLostToMine()));
        }
        return shot.shipName()
                .map(language::shipName)
                .or(() -> shot.shipCells().isEmpty()
                        ? Optional.empty()
                        : Optional.of(
                                language.text("count.decks", shot.shipCells().size())));
    }
}
