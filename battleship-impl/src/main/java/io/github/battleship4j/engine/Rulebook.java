package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import io.github.battleship4j.guard.Guard;
import io.github.battleship4j.guard.Sanity;
import io.github.battleship4j.refusals.Refusals;
import io.github.battleship4j.rules.RulesOfPlayer;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The optional rules, the library's and then the user's. At each step it hands the usual result through them in order. */
public final class Rulebook {
    private final RulesOfPlayer first;
    private final RulesOfPlayer second;

    Rulebook(RuleSet rules) {
        first = RulesOfPlayer.of(rules, Player.FIRST);
        second = RulesOfPlayer.of(rules, Player.SECOND);
    }

    private RulesOfPlayer of(Player owner) {
        return owner == Player.FIRST ? first : second;
    }

    Optional<Action> actionOf(Move move) {
        return move.ability().map(of(move.player()).actions()::get);
    }

    /** A legal move as the history keeps it, with its name spelled as in the rules. */
    public Move asWritten(Move move) {
        if (move.kind() != Move.Kind.ABILITY) {
            return move;
        }
        String key = actionOf(move).orElseThrow().key();
        return move.cells().size() == 1
                ? Move.use(move.player(), key, move.cells().get(0), move.quarterTurns())
                : Move.use(move.player(), key, move.cells());
    }

    List<Violation> check(GameRecord record, Move move, @Nullable HiddenFleet own) {
        List<Violation> found = List.of();
        for (TurnRule rule : of(move.player()).turnRules()) {
            found = Guard.plus(found, rule, () -> rule.check(move, record));
        }
        if (own == null || !found.isEmpty()) {
            return found;
        }
        for (FleetRule rule : of(move.player()).fleetRules()) {
            found = Guard.plus(found, rule, () -> rule.checkMove(move, own.inMove(record, move)));
        }
        if (move.kind() != Move.Kind.ABILITY) {
            return found;
        }
        Action action = actionOf(move).orElseThrow();
        return move.cells().size() == action.cellCount()
                ? Guard.plus(found, action, () -> action.checkUse(move, own.inMove(record, move)))
                : List.of(Refusals.wrongCellCount(action, move));
    }

    boolean waives(Violation.Kind refusal, Move move, GameRecord record) {
        return Stream.of(of(move.player()).turnRules())
                .anyMatch(rule -> Guard.call(rule, () -> rule.waives(refusal, move, record)));
    }

    int shots(GameRecord record) {
        int shots = 1;
        for (TurnRule rule : of(record.turn()).turnRules()) {
            int usual = shots;
            shots = Guard.call(rule, () -> Sanity.shots(rule.shots(record, usual)));
        }
        return shots;
    }

    HiddenFleet beforeMove(HiddenFleet start) {
        HiddenFleet waters = start;
        for (ShotRule rule : of(start.owner()).shotRules()) {
            waters = changed(
                    rule, waters, 0, usual -> rule.beforeMove(start.reply().move(), usual));
        }
        return waters;
    }

    HiddenFleet perform(Move move, HiddenFleet waters) {
        Action action = actionOf(move).orElseThrow();
        return changed(action, waters, 0, before -> action.perform(move, before));
    }

    HiddenFleet shot(Cell cell, HiddenFleet before, HiddenFleet after) {
        HiddenFleet waters = after;
        for (ShotRule rule : of(before.owner()).shotRules()) {
            waters = changed(rule, waters, before.reply().shots().size() + 1, usual -> rule.shot(cell, before, usual));
        }
        return waters;
    }

    HiddenFleet afterMove(HiddenFleet before, HiddenFleet after) {
        HiddenFleet waters = after;
        for (ShotRule rule : of(before.owner()).shotRules()) {
            waters = changed(
                    rule, waters, 0, usual -> rule.afterMove(before.reply().move(), before, usual));
        }
        return waters;
    }

    private static HiddenFleet changed(Rule rule, HiddenFleet usual, int leastAnswers, UnaryOperator<Waters> step) {
        return (HiddenFleet) Guard.call(rule, () -> Sanity.waters(step.apply(usual), usual, leastAnswers));
    }

    GameRecord after(MoveResult heard, GameRecord before, GameRecord after) {
        GameRecord record = after;
        for (TurnRule rule : of(heard.move().player()).turnRules()) {
            record = changed(rule, record, usual -> rule.after(heard, before, usual));
        }
        for (TurnRule rule : of(heard.move().player().opponent()).turnRules()) {
            record = changed(rule, record, usual -> rule.afterEnemy(heard, before, usual));
        }
        return record;
    }

    private static GameRecord changed(Rule rule, GameRecord usual, UnaryOperator<Standing> step) {
        return (GameRecord) Guard.call(rule, () -> Sanity.standing(step.apply(usual), usual));
    }
}
