package io.github.battleship4j.notation.moves;

import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;
import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Names;
import io.github.battleship4j.notation.text.Words;
import io.github.battleship4j.rules.Armour;
import io.github.battleship4j.views.AddedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the answers to single shots of one player, such as {@code sunk carrier (A1-E1)} and {@code miss near}. */
final class ShotReader {
    /** A word that is no cell. */
    static final Pattern STRAY_WORD = Pattern.compile("\\p{L}{3,}+(?![ \t]*+[-–—,]?+[ \t]*+[0-9])");

    private final RuleSet rules;
    private final Player player;
    private final Cells cells;
    private final Names enemyShips;
    private final boolean hasAddedRules;

    ShotReader(RuleSet rules, Player player) {
        this.rules = rules;
        this.player = player;
        cells = new Cells(rules);
        enemyShips = Names.ofShips(rules, player.opponent());
        hasAddedRules = AddedRules.anyIn(rules);
    }

    /** An answer may leave out its cell where the targets say which it is. */
    List<ShotResult> answers(Cursor cursor, List<Cell> targets) {
        List<ShotResult> answers = new ArrayList<>();
        while (cursor.hasItem()) {
            boolean bare = isAtAnswer(cursor);
            if (bare && answers.size() >= targets.size()) {
                throw targets.isEmpty()
                        ? cursor.fault(
                                MISSING,
                                "answer.needs-cell",
                                "say which cell each answer is for, as in {example} miss",
                                cells.example())
                        : cursor.fault(
                                MALFORMED,
                                "answer.too-many",
                                "there are more answers than the {shots} shot{shots:s}; give one for each",
                                targets.size());
            }
            if (!bare && !cells.isAt(cursor)) {
                throw noAnswer(cursor);
            }
            Cell target = bare ? targets.get(answers.size()) : cells.read(cursor);
            answers.add(after(target, cursor).orElseThrow(() -> noAnswer(cursor)));
            requireNoMoreThanATurn(answers.size(), cursor);
        }
        return answers;
    }

    ShotResult withCell(Cursor cursor) {
        return after(cells.read(cursor), cursor).orElseThrow(() -> noAnswer(cursor));
    }

    private static NotationException noAnswer(Cursor cursor) {
        return cursor.expected("expected.answer", "an answer: miss, hit, sunk or mine");
    }

    /** People also write "B6 - miss" and "B6: miss", and a spreadsheet "B6,miss". */
    private void skipToAnswer(Cursor cursor) {
        Cursor ahead = cursor.copy();
        String signs = Cells.DASHES + "=,;";
        if (ahead.takeSign(signs) && isAtAnswer(ahead)) {
            cursor.takeSign(signs);
        }
    }

    private boolean isAtAnswer(Cursor cursor) {
        return OutcomeWords.isAt(cursor)
                || isAtNear(cursor)
                || ofAddedRule(cursor.copy(), Cell.of(0, 0)).isPresent();
    }

    private boolean isAtNear(Cursor cursor) {
        return rules.nearMiss() != NearMiss.NONE && cursor.atWord(OutcomeWords.NEAR) && !cells.isAt(cursor);
    }

    /** Reads what may follow the word for a miss. */
    private ShotResult miss(Cursor cursor, ShotResult miss) {
        ShotResult told = isAtNear(cursor) && cursor.takeWord(OutcomeWords.NEAR) ? miss.withNear(true) : miss;
        boolean counted = rules.nearMiss() == NearMiss.COUNTED && cursor.atNumber() && !cells.isAt(cursor);
        return counted
                ? told.withNearDecks(
                        cursor.number(Message.of("what.near-decks", "the number of decks next to a miss"), 0, 8))
                : told;
    }

    private Optional<ShotResult> ofAddedRule(Cursor cursor, Cell target) {
        if (hasAddedRules && cursor.takeWord(Words.of(Outcome.UNTOLD))) {
            return Optional.of(ShotResult.of(player, target, Outcome.UNTOLD));
        }
        if (hasAddedRules && cursor.takeWord(Armour.KEY)) {
            ShotResult held = ShotResult.of(player, target, Outcome.HIT).withNote(Armour.KEY, 1);
            return Optional.of(
                    cursor.atBreak()
                            ? held
                            : shipName(cursor).map(held::withShipName).orElse(held));
        }
        return hasAddedRules && cursor.takeWord(OutcomeWords.WASTED)
                ? Optional.of(ShotResult.wasted(player, target))
                : Optional.empty();
    }

    /** Reads what an added rule may have put in square brackets after any answer. */
    private ShotResult withNotes(Cursor cursor, ShotResult answer) {
        ShotResult noted = answer;
        if (hasAddedRules && cursor.takeSign("[")) {
            while (!(cursor.hasItem() && cursor.takeSign("]"))) {
                noted = NoteText.take(cursor, noted::withNote);
            }
        }
        return noted;
    }

    private Optional<ShotResult> answer(Cursor cursor, Cell target) {
        if (isAtNear(cursor)) {
            cursor.takeWord(OutcomeWords.NEAR);
            cursor.takeWord(Words.of(Outcome.MISS));
            return Optional.of(
                    miss(cursor, ShotResult.of(player, target, Outcome.MISS).withNear(true)));
        }
        Optional<Outcome> outcome = OutcomeWords.take(cursor);
        if (outcome.isEmpty()) {
            return Optional.empty();
        }
        ShotResult answer = ShotResult.of(player, target, outcome.get());
        if (answer.outcome() == Outcome.MISS) {
            return Optional.of(miss(cursor, answer));
        }
        if (answer.isHit() && !cursor.atBreak() && !OutcomeWords.isAt(cursor)) {
            answer = shipName(cursor).map(answer::withShipName).orElse(answer);
            if (cursor.takeSign("(")) {
                answer = answer.withShipCells(cells.readOutline(cursor));
            } else if (cursor.peek(STRAY_WORD).isPresent() && !OutcomeWords.isAt(cursor)) {
                throw cursor.expected("expected.ship-name", "the name of a ship ({classes})", enemyShips.examples());
            }
        }
        return Optional.of(answer);
    }

    /** People also put the name in brackets, where an outline would stand. */
    private Optional<String> shipName(Cursor cursor) {
        Cursor ahead = cursor.copy();
        if (!(ahead.takeSign("(") && enemyShips.take(ahead).isPresent() && ahead.takeSign(")"))) {
            return enemyShips.take(cursor);
        }
        cursor.takeSign("(");
        Optional<String> name = enemyShips.take(cursor);
        cursor.takeSign(")");
        return name;
    }

    static void requireNoMoreThanATurn(int shots, Cursor cursor) {
        if (shots > Limits.SHOTS_PER_TURN) {
            throw cursor.fault(
                    OUT_OF_RANGE, "move.too-many-shots", "a move has at most {most} shots", Limits.SHOTS_PER_TURN);
        }
    }

    /** The answer that follows a cell, if any does. */
    Optional<ShotResult> after(Cell target, Cursor cursor) {
        skipToAnswer(cursor);
        return ofAddedRule(cursor, target).or(() -> answer(cursor, target)).map(answer -> withNotes(cursor, answer));
    }
}
