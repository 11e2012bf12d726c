package io.github.battleship4j.rulebook;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import io.github.battleship4j.refusals.Refusals;
import io.github.battleship4j.rules.Rounds;
import io.github.battleship4j.rules.RulesOfPlayer;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The optional rules, the library's and then the user's. At each step it hands the usual result through them in order. */
public final class Rulebook {
    private final RulesOfPlayer first;
    private final RulesOfPlayer second;
    private final boolean hasTurnRules;

    public Rulebook(RuleSet rules) {
        first = RulesOfPlayer.of(rules, Player.FIRST);
        second = RulesOfPlayer.of(rules, Player.SECOND);
        hasTurnRules = first.turnRules().length + second.turnRules().length > 0;
    }

    private RulesOfPlayer of(Player owner) {
        return owner == Player.FIRST ? first : second;
    }

    public Optional<Action> actionOf(Move move) {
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

    public List<Violation> check(Standing record, Move move, @Nullable Supplier<Waters> own) {
        List<Violation> found = List.of();
        for (TurnRule rule : of(move.player()).turnRules()) {
            found = Guard.plus(found, rule, () -> rule.check(move, record));
        }
        if (own == null || !found.isEmpty()) {
            return found;
        }
        for (FleetRule rule : of(move.player()).fleetRules()) {
            found = Guard.plus(found, rule, () -> rule.checkMove(move, own.get()));
        }
        if (move.kind() != Move.Kind.ABILITY) {
            return found;
        }
        Action action = actionOf(move).orElseThrow();
        return takes(action, move)
                ? Guard.plus(found, action, () -> action.checkUse(move, own.get()))
                : List.of(Refusals.wrongCellCount(action, move));
    }

    public boolean waives(Violation.Kind refusal, Move move, Standing record) {
        return Stream.of(of(move.player()).turnRules())
                .anyMatch(rule -> Guard.call(rule, () -> rule.waives(refusal, move, record)));
    }

    public int shots(Standing record) {
        int shots = 1;
        for (TurnRule rule : of(record.turn()).turnRules()) {
            int usual = shots;
            shots = Guard.call(rule, () -> Sanity.shots(rule.shots(record, usual)));
        }
        return shots;
    }

    public Waters beforeMove(Waters start) {
        Waters waters = start;
        for (ShotRule rule : of(start.owner()).shotRules()) {
            waters = changed(
                    rule, waters, 0, usual -> rule.beforeMove(start.reply().move(), usual));
        }
        return waters;
    }

    public Waters perform(Move move, Waters waters) {
        Action action = actionOf(move).orElseThrow();
        return changed(action, waters, 0, before -> action.perform(move, before));
    }

    public Waters shot(Cell cell, Waters before, Waters after) {
        Waters waters = after;
        for (ShotRule rule : of(before.owner()).shotRules()) {
            waters = changed(rule, waters, before.reply().shots().size() + 1, usual -> rule.shot(cell, before, usual));
        }
        return waters;
    }

    public Waters afterMove(Waters before, Waters after) {
        Waters waters = after;
        for (ShotRule rule : of(before.owner()).shotRules()) {
            waters = changed(
                    rule, waters, 0, usual -> rule.afterMove(before.reply().move(), before, usual));
        }
        return waters;
    }

    private static Waters changed(Rule rule, Waters usual, int leastAnswers, UnaryOperator<Waters> step) {
        return Guard.call(rule, () -> Sanity.waters(step.apply(usual), usual, leastAnswers));
    }

    public Standing after(MoveResult heard, Standing before, Standing after) {
        Standing record = after;
        for (TurnRule rule : of(heard.move().player()).turnRules()) {
            record = changed(rule, record, usual -> rule.after(heard, before, usual));
        }
        for (TurnRule rule : of(heard.move().player().opponent()).turnRules()) {
            record = changed(rule, record, usual -> rule.afterEnemy(heard, before, usual));
        }
        return record;
    }

    private static Standing changed(Rule rule, Standing usual, UnaryOperator<Standing> step) {
        return Guard.call(rule, () -> Sanity.standing(step.apply(usual), usual));
    }

    public static boolean takes(Action action, Move move) {
        return action.cellCount() == Action.ANY_CELLS
                ? !move.cells().isEmpty()
                : move.cells().size() == action.cellCount();
    }

    public boolean hasTurnRules() {
        return hasTurnRules;
    }

    /** For each player whose turn begins now. */
    public Standing turnBegins(Standing now) {
        Standing record = now;
        if (now.moveCount() == 0) {
            for (Player owner : Player.values()) {
                for (TurnRule rule : of(owner).turnRules()) {
                    record = changed(rule, record, usual -> rule.gameBegins(owner, usual));
                }
            }
        }
        for (Player owner : Rounds.beginning(now)) {
            for (TurnRule rule : of(owner).turnRules()) {
                record = changed(rule, record, usual -> rule.turnBegins(owner, usual));
            }
        }
        return record;
    }

    public int score(Player owner, Standing now) {
        int score =
                now.sunk(owner.opponent()).stream().mapToInt(ShipClass::points).sum();
        for (TurnRule rule : of(owner).turnRules()) {
            int usual = score;
            score = Guard.call(rule, () -> rule.score(owner, now, usual));
        }
        return score;
    }

    public boolean hides(Ship ship, Waters waters) {
        for (ShotRule rule : of(waters.owner()).shotRules()) {
            if (Guard.call(rule, () -> rule.hides(ship, waters))) {
                return true;
            }
        }
        return false;
    }

    /** The move that a rule demands and a referee makes, if there is one. */
    public Optional<Move> automaticMove(Standing now, Supplier<Waters> own) {
        return now.demand()
                .map(of(now.turn()).actions()::get)
                .filter(Action::isAutomatic)
                .map(action ->
                        Guard.call(action, () -> action.candidates(own.get()).get(0)));
    }
}
