package io.github.battleship4j.notation.moves;

import static io.github.battleship4j.api.NotationException.Kind.ILLEGAL;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Names;
import io.github.battleship4j.rules.AbilityAction;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.History;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Reads the answer to a whole move of one player, in the form that the move and the rules call for. */
final class AnswerReader {
    private final RuleSet rules;
    private final Player player;
    private final Cells cells;
    private final Names enemyShips;
    private final ShotReader shots;

    AnswerReader(RuleSet rules, Player player) {
        this.rules = rules;
        this.player = player;
        cells = new Cells(rules);
        enemyShips = Names.ofShips(rules, player.opponent());
        shots = new ShotReader(rules, player);
    }

    /** For a line of a saved game, where each answer of a strike names its cell. */
    MoveResult withCells(Move move, Cursor cursor) {
        return asWhole(move, cursor).orElseGet(() -> MoveResult.of(move, shots.answers(cursor, List.of())));
    }

    Optional<ShotResult> toShot(Cell target, Cursor cursor) {
        return shots.after(target, cursor);
    }

    /** Reads the answer to a move that is not answered shot by shot. */
    private Optional<MoveResult> asWhole(Move move, Cursor cursor) {
        Optional<Ability.Kind> looks = abilityOf(move).map(Ability::kind).filter(kind -> !kind.shoots());
        if (looks.isPresent()) {
            MoveResult scanned = scanned(looks.get(), move, cursor);
            cursor.requireEnd();
            return Optional.of(scanned);
        }
        boolean pooled =
                rules.volleyAnswer() == VolleyAnswer.TOTALS && !move.kind().ends();
        return pooled ? Optional.of(totals(move, cursor)) : Optional.empty();
    }

    MoveResult answersTo(Move move, Cursor cursor, GameState before) {
        if (isBareAnswerToAction(move, cursor.copy())) {
            return MoveResult.of(move, shots.answers(cursor, move.cells()));
        }
        if (AddedRules.actionOf(move, rules).isPresent()
                || (AddedRules.mayHaveAnyForm(move, rules) && !cursor.hasItem())) {
            return cursor.takeNone()
                    ? MoveResult.of(move, List.of())
                    : FreeAnswers.items(cursor, MoveResult.of(move, List.of()), rules);
        }
        return asWhole(move, cursor).orElseGet(() -> shotByShot(move, cursor, before));
    }

    /** A word such as {@code miss} is about the aim, and not a note of that name. */
    private boolean isBareAnswerToAction(Move move, Cursor cursor) {
        return AddedRules.actionOf(move, rules)
                        .filter(action -> action.target() == Action.Target.ENEMY)
                        .isPresent()
                && move.cells().size() == 1
                && toShot(move.cells().get(0), cursor).isPresent();
    }

    /** Takes the colon that may stand before them. */
    boolean isAtTotals(Cursor cursor) {
        return rules.volleyAnswer() == VolleyAnswer.TOTALS
                && (cursor.takeSign(":=") || (cursor.hasItem() && !cells.isAt(cursor) && TotalsReader.isAt(cursor)));
    }

    MoveResult totals(Move move, Cursor cursor) {
        return new TotalsReader(cursor, cells, enemyShips).answerTo(move, rules);
    }

    private MoveResult shotByShot(Move move, Cursor cursor, GameState before) {
        List<Cell> targets = AbilityAction.reached(move, History.standingOf(before));
        List<ShotResult> answers = shots.answers(cursor, targets);
        boolean runs = abilityOf(move)
                .filter(ability -> ability.kind() == Ability.Kind.RUN)
                .isPresent();
        if (runs && answers.stream().anyMatch(answer -> answer.outcome() != Outcome.MISS)) {
            targets = targets.subList(0, Math.min(answers.size(), targets.size()));
        }
        if (answers.size() != targets.size()) {
            throw cursor.fault(
                    MISSING,
                    "answer.too-few",
                    "expected {shots} answer{shots:s} (miss, hit, sunk or mine), but found {answers}; the shots are {cells}",
                    targets.size(),
                    answers.size(),
                    cells.format(targets));
        }
        if (!answers.stream().map(ShotResult::cell).collect(Collectors.toList()).equals(targets)) {
            throw cursor.fault(
                    ILLEGAL,
                    "answer.other-cells",
                    "these answers are for other cells; answer {cells} in that order",
                    cells.format(targets));
        }
        return MoveResult.of(move, answers);
    }

    private Optional<Ability> abilityOf(Move move) {
        return move.ability().flatMap(rules.side(player)::ability);
    }

    private MoveResult scanned(Ability.Kind kind, Move move, Cursor cursor) {
        if (kind == Ability.Kind.REVEAL) {
            List<Cell> decks = new ArrayList<>();
            cursor.takeNone();
            while (cursor.hasItem()) {
                decks.add(cells.read(cursor));
                ShotReader.requireNoMoreThanATurn(decks.size(), cursor);
            }
            return MoveResult.ofReveal(move, decks);
        }
        if (kind == Ability.Kind.DETECT && !cursor.atNumber()) {
            return MoveResult.ofScan(move, cursor.yesOrNo() ? 1 : 0);
        }
        Message what = kind == Ability.Kind.RANGE
                ? Message.of("what.steps", "the number of steps to the nearest deck")
                : Message.of("what.scanned", "the number of decks that the scan found");
        return MoveResult.ofScan(move, cursor.number(what, 0, Limits.SHAPE_CELLS));
    }
}
