package io.github.battleship4j.sheets;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.engine.GameRecord;
import io.github.battleship4j.refusals.Refusals;
import io.github.battleship4j.rulebook.Sanity;
import io.github.battleship4j.rules.AbilityAction;
import io.github.battleship4j.views.AddedRules;
import io.github.battleship4j.views.Losses;
import io.github.battleship4j.views.Pooling;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * Takes down the opponent's answers to one legal move. It refuses those that the rules do not allow, fills in what
 * follows from the rest, and cannot tell whether they are true.
 */
final class AnswerCheck {
    private final GameRecord before;
    private final RuleSet rules;
    private final Move move;
    private final Player owner;
    private final boolean strict;

    private AnswerCheck(GameRecord before, Move called, boolean strict) {
        this.before = before;
        this.strict = strict;
        rules = before.rules();
        move = AddedRules.isSecret(called, rules)
                ? before.setup()
                        .rulebook()
                        .asWritten(Move.use(called.player(), called.ability().orElseThrow(), List.of()))
                : before.setup().rulebook().asWritten(called);
        owner = AddedRules.ownerOfWaters(move, before.rules());
    }

    /** Unless it is strict, it lets a class sink more often than the opponent has it, as stored sheets may hold that. */
    static GameRecord after(GameRecord before, MoveResult said, boolean strict) {
        AnswerCheck check = new AnswerCheck(before, said.move(), strict);
        if (AddedRules.mayHaveAnyForm(check.move, before.rules())) {
            return before.after(check.hearAnyForm(said));
        }
        if (!said.notes().isEmpty()) {
            throw badAnswer("answer.no-notes", "no rule of this game adds a note to this answer");
        }
        Optional<Ability.Kind> looks =
                AbilityAction.usedBy(check.move, before).map(Ability::kind).filter(kind -> !kind.shoots());
        if (looks.isPresent()) {
            return before.after(check.hearScan(looks.get(), said));
        }
        boolean asWhole = before.rules().volleyAnswer() == VolleyAnswer.TOTALS
                && !check.move.kind().ends();
        GameRecord next = before.after(asWhole ? check.hearTotals(said) : check.hearShots(said));
        check.requireAFleetLeft(next);
        return next;
    }

    /** Only the audit can tell what an added rule would have said. */
    private MoveResult hearAnyForm(MoveResult said) {
        if (!Sanity.isAbout(said, rules, owner) || (said.totals().isPresent() && !Pooling.applies(move, rules))) {
            throw badAnswer("answer.other-waters", "an answer names a cell or a ship that these waters have not");
        }
        if (!Sanity.isAnswered(said) && AddedRules.actionOf(move, rules).isEmpty()) {
            throw badAnswer("answer.none", "this move needs its answers");
        }
        if (!said.shots().isEmpty() && Pooling.applies(move, rules)) {
            hearTotals(said);
        }
        ShotCheck shots = new ShotCheck(before, owner, false);
        MoveResult heard = said.withMove(move)
                .withShots(said.shots().stream().map(shots::filledIn).collect(Collectors.toList()));
        return said.totals()
                .map(totals -> heard.withTotals(new TotalsCheck(before, move).inAnyForm(totals)))
                .orElse(heard);
    }

    private MoveResult hearScan(Ability.Kind kind, MoveResult answered) {
        List<Cell> covered = AbilityAction.reached(move, before);
        int most = switch (kind) {
            case DETECT -> Math.min(covered.size(), 1);
            case RANGE -> rules.width() + rules.height() - 2;
            default -> covered.size();
        };
        int number = answered.scanned().orElse(-1);
        if (number < 0 || number > most) {
            throw kind == Ability.Kind.RANGE
                    ? badAnswer("answer.steps", "this scan is answered with a number of steps, from 0 to {most}", most)
                    : badAnswer("answer.decks", "this scan is answered with a number of decks, from 0 to {most}", most);
        }
        if (kind != Ability.Kind.REVEAL) {
            if (!answered.revealed().isEmpty()) {
                throw badAnswer("answer.no-cells", "this scan is answered with a number, and shows no cells");
            }
            return MoveResult.ofScan(move, number);
        }
        if (answered.revealed().size() != number || !covered.containsAll(answered.revealed())) {
            throw badAnswer(
                    "answer.revealed", "this scan is answered with the unshot cells of its area that hold a deck");
        }
        return MoveResult.ofReveal(move, answered.revealed());
    }

    private MoveResult hearTotals(MoveResult answered) {
        Totals said = answered.totals()
                .orElseThrow(() -> badAnswer(
                        "answer.needs-totals", "under these rules the shots are answered as a whole, with totals"));
        return MoveResult.ofTotals(move, new TotalsCheck(before, move).filledIn(said));
    }

    private MoveResult hearShots(MoveResult answered) {
        List<ShotResult> shots = answered.shots();
        List<Cell> targets = targetsFor(shots);
        if (answered.scanned().isPresent() || answered.totals().isPresent() || shots.size() != targets.size()) {
            throw badAnswer(
                    "answer.count",
                    "this move needs one answer for each shot, {shots} in all, not {answers}",
                    targets.size(),
                    shots.size());
        }
        return MoveResult.of(move, new ShotCheck(before, owner, strict).hear(targets, shots));
    }

    /** A run ends at the first answer that is no miss. */
    private List<Cell> targetsFor(List<ShotResult> shots) {
        List<Cell> targets = AbilityAction.reached(move, before);
        boolean runs = AbilityAction.usedBy(move, before).map(Ability::kind).equals(Optional.of(Ability.Kind.RUN));
        for (int at = 0; runs && at < Math.min(shots.size(), targets.size()); at++) {
            if (shots.get(at).outcome() != Outcome.MISS) {
                return targets.subList(0, at + 1);
            }
        }
        return targets;
    }

    private void requireAFleetLeft(GameRecord next) {
        Losses left = next.losses(owner);
        if (left.strengthLeft() < 0) {
            throw impossible(
                    "answer.more-than-fleet",
                    "these answers destroy more than the whole fleet; one of the answers so far is wrong");
        }
        if (left.strengthLeft() > 0
                && next.of(owner).shot().size() == next.setup().grid().size()) {
            throw impossible(
                    "answer.no-cell-left",
                    "every cell would be shot with a ship still afloat; one of the answers so far is wrong");
        }
        // Elsewhere such answers do no harm to the turns, and stored sheets may hold them.
        boolean decksMatter =
                rules.shots(owner).kind() == Shots.Kind.PER_DECK || rules.volleyAnswer() == VolleyAnswer.TOTALS;
        if (decksMatter && left.decksLeft() < left.strengthLeft()) {
            throw impossible(
                    "answer.too-few-decks",
                    "these hits leave too few decks for the ships afloat; one of the answers so far is wrong");
        }
    }

    static RuleViolationException badAnswer(String key, String template, Object... values) {
        return Refusals.of(Violation.Kind.BAD_ANSWER, key, template, values);
    }

    static RuleViolationException impossible(String key, String template, Object... values) {
        return Refusals.of(Violation.Kind.IMPOSSIBLE_ANSWERS, key, template, values);
    }
}
