package io.github.battleship4j.sheets;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.engine.GameRecord;
import io.github.battleship4j.views.AnswerFilter;
import io.github.battleship4j.views.Losses;
import io.github.battleship4j.views.Pooling;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Refuses totals that the rules never give for a legal move, and fills in the rest. It cannot tell whether they are true. */
final class TotalsCheck {
    private final RuleSet rules;
    private final Losses before;
    private final Side enemy;
    private final List<Cell> cells;

    TotalsCheck(GameRecord record, Move move) {
        rules = record.rules();
        enemy = rules.side(move.player().opponent());
        before = record.losses(move.player().opponent());
        cells = Pooling.cellsOf(move, record);
    }

    /** Under an added rule, any numbers can be true. */
    Totals inAnyForm(Totals said) {
        requireForm(
                IntStream.of(said.hits(), said.mines(), said.nearMisses(), said.sunk())
                                .allMatch(count -> count >= 0 && count <= Limits.MOVES)
                        && said.outlines().stream().flatMap(List::stream).allMatch(rules::contains),
                "answer.other-waters",
                "an answer names a cell or a ship that these waters have not");
        return Totals.of(cells, said.hits())
                .withMines(said.mines())
                .withNearMisses(said.nearMisses())
                .withSunk(said.sunk())
                .withHitNames(Pooling.inOrderOfClasses(said.hitNames(), enemy))
                .withSunkNames(Pooling.inOrderOfClasses(said.sunkNames(), enemy))
                .withOutlines(said.outlines());
    }

    Totals filledIn(Totals said) {
        checkNumbers(said);
        Totals totals = Totals.of(cells, said.hits())
                .withMines(said.mines())
                .withNearMisses(said.nearMisses())
                .withSunk(said.sunk())
                .withOutlines(said.outlines())
                .withHitNames(names(said.hitNames(), Outcome.HIT, said.hits(), Message.of("what.hit", "hit")))
                .withSunkNames(
                        names(said.sunkNames(), Outcome.SUNK, said.sunk(), Message.of("what.sunk-ship", "sunk ship")));
        for (String name : totals.hitNames().isEmpty() ? List.<String>of() : totals.sunkNames()) {
            requireForm(
                    Collections.frequency(totals.hitNames(), name) >= Collections.frequency(totals.sunkNames(), name),
                    "totals.sunk-without-hit",
                    "the {ship} cannot sink without a hit on it; name that hit too",
                    name);
        }
        boolean shown = AnswerFilter.showsSunkShips(rules);
        requireForm(
                !shown || totals.outlines().size() == totals.sunk(),
                "totals.needs-outlines",
                "each sunk ship needs its cells in the answer");
        requireForm(
                shown || totals.outlines().isEmpty(), "totals.no-outlines", "these rules show no sunk ship's cells");
        checkSinkings(totals);
        return totals;
    }

    private void checkNumbers(Totals said) {
        requireForm(
                IntStream.of(said.hits(), said.mines(), said.nearMisses(), said.sunk())
                        .allMatch(count -> count >= 0),
                "totals.negative",
                "no total is below 0");
        requireForm(said.mines() <= enemy.mineCount(), "totals.mines", "the opponent has not so many mines");
        requireForm(
                said.nearMisses() == 0 || rules.nearMiss() != NearMiss.NONE,
                "totals.no-near-misses",
                "these rules tell no near misses");
        requireForm(
                said.sunk() == 0 || AnswerFilter.tellsSinkings(rules),
                "totals.no-sinkings",
                "these rules tell no sinking, only hits");
        requireForm(
                (long) said.hits() + said.mines() + said.nearMisses() <= cells.size(),
                "totals.more-than-shots",
                "the hits, mines and near misses come to more than the new shots, {shots} in all",
                cells.size());
        requireForm(
                said.sunk() <= said.hits(),
                "totals.more-sunk-than-hit",
                "more ships sink than shots hit; count a shot that sinks among the hits too");
    }

    private List<String> names(List<String> said, Outcome outcome, int count, Message thing) {
        boolean told = AnswerFilter.tellsName(rules, outcome);
        requireForm(
                !told || said.size() == count,
                "totals.needs-names",
                "each {what} needs its ship's name in the answer",
                thing);
        requireForm(told || said.isEmpty(), "totals.no-names", "these rules name no {what}", thing);
        for (String name : said) {
            requireForm(
                    enemy.shipClass(name).isPresent(),
                    "totals.unknown-ship",
                    "the opponent has no class called {ship}",
                    name);
        }
        return Pooling.inOrderOfClasses(said, enemy);
    }

    private void checkSinkings(Totals totals) {
        Losses losses = before;
        for (String name : totals.sunkNames()) {
            requirePossible(
                    losses.hasRoomFor(Optional.of(name), List.of()),
                    "totals.class-sunk",
                    "one {ship} more would sink than the opponent has; one of the answers so far is wrong",
                    name);
            losses = losses.plusSinking(Optional.of(name), List.of());
        }
        for (List<Cell> outline : totals.outlines()) {
            requireForm(
                    !Collections.disjoint(outline, cells)
                            && outline.stream().allMatch(cell -> rules.contains(cell) && !rules.isIsland(cell)),
                    "totals.outline-elsewhere",
                    "a sunk ship lies on the water, and under one of these shots");
            requirePossible(
                    losses.hasRoomFor(Optional.empty(), outline),
                    "totals.unknown-shape",
                    "no ship afloat has the shape of {ship}; one of the answers so far is wrong",
                    Ship.of(outline).format(rules.letters()));
            losses = losses.plusSinking(Optional.empty(), outline);
        }
    }

    private static void requireForm(boolean holds, String key, String template, Object... values) {
        if (!holds) {
            throw AnswerCheck.badAnswer(key, template, values);
        }
    }

    private static void requirePossible(boolean holds, String key, String template, Object... values) {
        if (!holds) {
            throw AnswerCheck.impossible(key, template, values);
        }
    }
}
