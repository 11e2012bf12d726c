package io.github.battleship4j.notation.moves;

import static io.github.battleship4j.api.NotationException.Kind.WRONG_ANSWER;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.views.AddedRules;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Compares the answers that a stored move gives, and only those, with the true ones. */
public final class GivenAnswers {
    private GivenAnswers() {}

    public static void check(MoveResult said, MoveResult truth, RuleSet rules) {
        if (!MoveReader.hasAnswers(said)) {
            return;
        }
        if (AddedRules.mayHaveAnyForm(said.move(), rules) || !said.notes().isEmpty()) {
            boolean shotsAgree = said.shots().stream()
                    .allMatch(given -> truth.shots().stream()
                            .anyMatch(actual -> actual.cell().equals(given.cell()) && agrees(given, actual)));
            if (!shotsAgree
                    || !agreeAsWholes(said, truth)
                    || !truth.notes().entrySet().containsAll(said.notes().entrySet())) {
                throw wrong(new MoveWriter(rules).line(truth));
            }
            return;
        }
        if (!agreeAsWholes(said, truth)) {
            boolean counts = said.move()
                    .ability()
                    .flatMap(rules.side(said.move().player())::ability)
                    .filter(ability -> ability.kind() == Ability.Kind.SCAN)
                    .isPresent();
            throw counts
                    ? Line.NONE.fault(
                            WRONG_ANSWER,
                            "answer.wrong-scan",
                            "the answer is wrong: the scan finds {decks} deck{decks:s}",
                            truth.scanned().orElseThrow())
                    : wrong(new MoveWriter(rules).answers(truth));
        }
        Map<Cell, ShotResult> byCell = new HashMap<>();
        truth.shots().forEach(shot -> byCell.put(shot.cell(), shot));
        for (ShotResult given : said.shots()) {
            ShotResult actual = byCell.get(given.cell());
            if (actual == null) {
                throw Line.NONE.fault(
                        WRONG_ANSWER,
                        "answer.not-shot",
                        "the strike does not shoot {cell}; remove its answer",
                        rules.letters().format(given.cell()));
            }
            if (given.outcome() == actual.outcome()
                    && given.shipName().isPresent()
                    && actual.shipName().isEmpty()) {
                throw Line.NONE.fault(
                        WRONG_ANSWER,
                        "answer.name-not-told",
                        "these rules tell no name here; write {answer}",
                        new MoveWriter(rules).shot(actual));
            }
            if (!agrees(given, actual)) {
                throw wrong(new MoveWriter(rules).shot(actual));
            }
        }
    }

    private static NotationException wrong(String truth) {
        return Line.NONE.fault(WRONG_ANSWER, "answer.wrong", "the answer is wrong: the fleet gives {answer}", truth);
    }

    private static boolean agreeAsWholes(MoveResult said, MoveResult truth) {
        return said.scanned().equals(truth.scanned())
                && said.revealed().equals(truth.revealed())
                && said.totals()
                        .map(given -> truth.totals()
                                .filter(actual -> agrees(given, actual))
                                .isPresent())
                        .orElse(true);
    }

    private static boolean agrees(Totals given, Totals actual) {
        return given.hits() == actual.hits()
                && given.sunk() == actual.sunk()
                && given.mines() == actual.mines()
                && (given.nearMisses() == 0 || given.nearMisses() == actual.nearMisses())
                && areAmong(given.hitNames(), actual.hitNames())
                && areAmong(given.sunkNames(), actual.sunkNames())
                && actual.outlines().containsAll(given.outlines());
    }

    private static boolean areAmong(List<String> given, List<String> actual) {
        Map<String, Integer> left = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        actual.forEach(name -> left.merge(name, 1, Integer::sum));
        return given.stream().allMatch(name -> left.merge(name, -1, Integer::sum) >= 0);
    }

    private static boolean agrees(ShotResult given, ShotResult actual) {
        return given.outcome() == actual.outcome()
                && actual.notes().entrySet().containsAll(given.notes().entrySet())
                && (!given.isNear() || actual.isNear())
                && (given.nearDecks().isEmpty() || given.nearDecks().equals(actual.nearDecks()))
                && given.shipName()
                        .map(name -> name.equalsIgnoreCase(actual.shipName().orElse("")))
                        .orElse(true)
                && (given.shipCells().isEmpty() || given.shipCells().equals(actual.shipCells()));
    }
}
