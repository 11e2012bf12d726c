package io.github.battleship4j.examples.moves;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.rule.Action;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The moves that added rules bring, as a screen needs to know them. */
public final class Actions {
    private Actions() {}

    /** {@return the actions that a player makes, which leaves out the automatic ones} */
    public static List<Action> of(RuleSet rules, Player player) {
        return all(rules, player).filter(action -> !action.isAutomatic()).toList();
    }

    private static Stream<Action> all(RuleSet rules, Player player) {
        return rules.added(player).stream().filter(Action.class::isInstance).map(Action.class::cast);
    }

    public static Optional<Action> usedBy(Move move, RuleSet rules) {
        return move.ability()
                .flatMap(name -> all(rules, move.player())
                        .filter(action -> action.key().equalsIgnoreCase(name))
                        .findFirst());
    }

    /** {@return whose waters a move touches} */
    public static Player ownerOfWaters(Move move, RuleSet rules) {
        boolean isOwn = usedBy(move, rules)
                .filter(action -> action.target() != Action.Target.ENEMY)
                .isPresent();
        return isOwn ? move.player() : move.player().opponent();
    }

    public static boolean isAutomatic(Move move, RuleSet rules) {
        return usedBy(move, rules).filter(Action::isAutomatic).isPresent();
    }

    /** {@return the history with the cells of the viewer's own secret moves} */
    public static List<MoveResult> historyOf(GameView view) {
        if (!(view instanceof PlayerView own) || own.secretMoves().isEmpty()) {
            return view.history();
        }
        Iterator<Move> secret = own.secretMoves().iterator();
        List<MoveResult> history = new ArrayList<>();
        for (MoveResult heard : view.history()) {
            boolean isSecret = heard.move().player() == own.player()
                    && usedBy(heard.move(), view.rules())
                            .filter(action -> action.target() == Action.Target.OWN_IN_SECRET)
                            .isPresent();
            history.add(isSecret ? heard.withMove(secret.next()) : heard);
        }
        return history;
    }

    /** {@return the cells that a move's action or ability covers, an ability's in firing order; none if it uses neither} */
    public static List<Cell> areaOf(Move move, RuleSet rules) {
        if (move.cells().size() != 1) {
            return List.of();
        }
        Cell aim = move.cells().get(0);
        return usedBy(move, rules)
                .map(action -> action.covers(aim, rules))
                .filter(cells -> !cells.isEmpty())
                .or(() -> move.ability()
                        .flatMap(rules.side(move.player())::ability)
                        .map(ability -> ability.cellsAt(aim, move.quarterTurns(), rules)))
                .orElse(List.of());
    }

    /** {@return whether a shot costs its shooter the price of a mine} A rule that notes or answers a mine has its own. */
    public static boolean paysForMine(ShotResult shot, Move move, RuleSet rules) {
        return shot.outcome() == Outcome.MINE
                && shot.notes().isEmpty()
                && shot.shooter() == move.player()
                && !isAutomatic(move, rules);
    }

    /** {@return whether a game may end on points, because the shots or the moves are limited} */
    public static boolean areLimited(RuleSet rules) {
        return Stream.of(Player.values())
                .anyMatch(player -> rules.ammunition(player).isPresent()
                        || rules.added(player).stream()
                                .anyMatch(rule -> rule.key().equals("move-limit")));
    }
}
