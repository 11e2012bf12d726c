package io.github.battleship4j.notation.moves;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.views.AddedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The braces that end a move's line, and hold whatever an added rule answers outside the usual forms: shots with their
 * cells, a number, cells shown in brackets, and notes. For instance: <code>{A1 hit, 3, (D4 E4), depth=2}</code>.
 */
final class FreeAnswers {
    private FreeAnswers() {}

    /** Reads a line with the usual reader up to the braces, and adds what they hold. */
    static MoveResult read(Cursor line, RuleSet rules, Function<Cursor, MoveResult> usual) {
        Optional<Cursor> head = AddedRules.anyIn(rules) ? line.takeUpTo('{') : Optional.empty();
        MoveResult result = usual.apply(head.orElse(line));
        if (head.isEmpty()) {
            return result;
        }
        head.get().requireEnd();
        result = items(line, result, rules);
        if (!line.takeSign("}")) {
            throw line.expected("expected.brace", "the brace that closes the answers");
        }
        line.requireEnd();
        return result;
    }

    static MoveResult items(Cursor cursor, MoveResult start, RuleSet rules) {
        Cells cells = new Cells(rules);
        ShotReader reader = new ShotReader(
                rules, AddedRules.ownerOfWaters(start.move(), rules).opponent());
        List<ShotResult> shots = new ArrayList<>(start.shots());
        MoveResult result = start;
        while (cursor.hasItem() && !cursor.copy().takeSign("}")) {
            if (NoteText.isAt(cursor)) {
                result = NoteText.take(cursor, result::withNote);

            } else if (cursor.takeSign("(")) {
                List<Cell> shown = new ArrayList<>();
                while (cursor.hasItem() && !cursor.copy().takeSign(")") && shown.size() < Cells.MOST) {
                    shown.add(cells.read(cursor));
                }
                cursor.takeSign(")");
                result = result.withRevealed(shown);
            } else if (NoteText.isAtNumber(cursor)) {
                result = result.withScanned(NoteText.number(cursor));

            } else {
                shots.add(reader.withCell(cursor));
                ShotReader.requireNoMoreThanATurn(shots.size() / 2, cursor);
            }
        }
        return result.withShots(shots);
    }

    /** Whether the usual forms can say all of a result but its notes. */
    static boolean fitsUsualForm(MoveResult result, RuleSet rules) {
        Move move = result.move();
        Optional<Ability.Kind> kind =
                move.ability().flatMap(rules.side(move.player())::ability).map(Ability::kind);
        if (AddedRules.actionOf(move, rules).isPresent()) {
            return false;
        }
        if (kind.isPresent() && !kind.get().shoots()) {
            int number = result.scanned().orElse(-1);
            return result.shots().isEmpty()
                    && result.totals().isEmpty()
                    && number >= 0
                    && number <= (kind.get() == Ability.Kind.DETECT ? 1 : Limits.SHAPE_CELLS)
                    && result.revealed().size() == (kind.get() == Ability.Kind.REVEAL ? number : 0);
        }
        return result.scanned().isEmpty()
                && result.revealed().isEmpty()
                && (kind.isPresent()
                        || result.totals().isPresent()
                        || result.shots().stream()
                                .map(ShotResult::cell)
                                .collect(Collectors.toList())
                                .equals(move.cells()));
    }
}
