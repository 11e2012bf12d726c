package io.github.battleship4j.notation.moves;

import static io.github.battleship4j.api.NotationException.Kind.AMBIGUOUS;
import static io.github.battleship4j.api.NotationException.Kind.ILLEGAL;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Names;
import io.github.battleship4j.util.Mutable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** Reads the answer to a whole volley, such as {@code 2 hits carrier, 1 sunk carrier, 1 near}, in any order. */
@Mutable
final class TotalsReader {
    private static final Map<String, Outcome> PLURALS =
            Map.of("hits", Outcome.HIT, "misses", Outcome.MISS, "mines", Outcome.MINE);
    private static final Pattern NUMBER = Pattern.compile("[0-9]++");

    private final Cursor cursor;
    private final Cells cells;
    private final Names ships;
    private final Map<Outcome, Integer> counts = new EnumMap<>(Outcome.class);
    private final Set<Outcome> unnumbered = EnumSet.noneOf(Outcome.class);
    private final List<String> hitNames = new ArrayList<>();
    private final List<String> sunkNames = new ArrayList<>();
    private final List<List<Cell>> outlines = new ArrayList<>();
    private int nearMisses;

    TotalsReader(Cursor cursor, Cells cells, Names ships) {
        this.cursor = cursor;
        this.cells = cells;
        this.ships = ships;
    }

    static boolean isAt(Cursor cursor) {
        Cursor ahead = cursor.copy();
        ahead.take(NUMBER);
        return ahead.atWord(OutcomeWords.NEAR) || outcome(ahead).isPresent();
    }

    MoveResult answerTo(Move move, RuleSet rules) {
        if (!cursor.takeNone()) {
            do {
                readItem();
            } while (cursor.hasItem());
        }
        if (unnumbered.containsAll(List.of(Outcome.HIT, Outcome.SUNK))) {
            throw cursor.fault(
                    AMBIGUOUS,
                    "totals.needs-numbers",
                    "give numbers, and count a shot that sinks among the hits too, as in 2 hits, 1 sunk");
        }
        // Where only sinkings are told, they are the hits.
        boolean onlySinkings = !counts.containsKey(Outcome.HIT);
        int hits = count(onlySinkings ? Outcome.SUNK : Outcome.HIT);
        requireAllShotsCounted(move, hits);
        return MoveResult.ofTotals(
                move,
                Totals.of(hits)
                        .withMines(count(Outcome.MINE))
                        .withNearMisses(nearMisses)
                        .withSunk(count(Outcome.SUNK))
                        .withHitNames(onlySinkings && rules.reveal() == Reveal.NAME_ON_HIT ? sunkNames : hitNames)
                        .withSunkNames(sunkNames)
                        .withOutlines(outlines));
    }

    /** Misses need not be told. Where a number of them is, it shows whether the hits were counted as meant. */
    private void requireAllShotsCounted(Move move, int hits) {
        int shots = hits + count(Outcome.MINE) + count(Outcome.MISS);
        boolean numbered = counts.containsKey(Outcome.MISS) && !unnumbered.contains(Outcome.MISS);
        if (numbered
                && move.kind() == Move.Kind.FIRE
                && shots != move.cells().size()
                && shots + nearMisses != move.cells().size()) {
            throw cursor.fault(
                    ILLEGAL,
                    "totals.sum",
                    "these totals come to {sum} shot{sum:s}, not {shots}; count a shot that sinks among the hits too",
                    shots,
                    move.cells().size());
        }
    }

    private void readItem() {
        boolean numbered = cursor.hasItem() && cursor.atNumber();
        int count = numbered ? cursor.number(Message.of("what.total", "a total"), 0, Limits.SHOTS_PER_TURN) : 1;
        if (cursor.takeWord(OutcomeWords.NEAR)) {
            nearMisses = atMostATurn(nearMisses + count);
            if (outcome(cursor.copy()).equals(Optional.of(Outcome.MISS))) {
                outcome(cursor);
            }
            return;
        }
        Outcome outcome = numbered && cursor.atBreak()
                ? Outcome.HIT
                : outcome(cursor)
                        .orElseThrow(() -> cursor.expected(
                                "expected.totals",
                                "totals such as 2 hits, 1 sunk, 1 mine, as these rules answer a volley as a whole"));
        counts.put(outcome, atMostATurn(count(outcome) + count));
        if (!numbered) {
            unnumbered.add(outcome);
        }
        if (outcome == Outcome.HIT || outcome == Outcome.SUNK) {
            ships.takeAmongNumbers(cursor)
                    .ifPresent(name ->
                            (outcome == Outcome.HIT ? hitNames : sunkNames).addAll(Collections.nCopies(count, name)));
            while (outcome == Outcome.SUNK && outlines.size() < Limits.SHOTS_PER_TURN && cursor.takeSign("(")) {
                outlines.add(cells.readOutline(cursor));
            }
            if (!cursor.atBreak() && !cursor.atNumber() && !isAt(cursor)) {
                throw cursor.expected(
                        "expected.ship-or-total",
                        "the name of a ship ({classes}), or a comma and another total",
                        ships.examples());
            }
        }
    }

    private static Optional<Outcome> outcome(Cursor cursor) {
        return OutcomeWords.take(cursor)
                .or(() -> PLURALS.keySet().stream()
                        .filter(cursor::takeWord)
                        .findFirst()
                        .map(PLURALS::get));
    }

    private int count(Outcome outcome) {
        return counts.getOrDefault(outcome, 0);
    }

    private int atMostATurn(int shots) {
        ShotReader.requireNoMoreThanATurn(shots, cursor);
        return shots;
    }
}
