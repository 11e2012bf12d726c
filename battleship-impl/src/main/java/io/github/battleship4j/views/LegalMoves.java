package io.github.battleship4j.views;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Waters;
import io.github.battleship4j.rulebook.Guard;
import io.github.battleship4j.rules.AbilityAction;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lists the moves of a view's player. */
public final class LegalMoves {
    private LegalMoves() {}

    static List<Move> of(PlayerView view) {
        if (view.phase() != Phase.PLAYING || view.turn() != view.player()) {
            return List.of();
        }
        List<Move> moves = volleys(view);
        moves.addAll(abilities(view));
        for (Action action : AddedRules.actions(view.rules(), view.player())) {
            moves.addAll(
                    view.rules().side(view.player()).ability(action.key()).isPresent()
                            ? List.of()
                            : uses(action, view));
        }
        return Collections.unmodifiableList(moves);
    }

    private static List<Move> volleys(PlayerView view) {
        List<Cell> targets = view.targets();
        int size = view.shotsThisTurn();
        List<Move> moves = new ArrayList<>();
        if (size == 0 || size > targets.size()) {
            return moves;
        }
        if (isFew(targets.size(), size)) {
            int[] chosen = IntStream.range(0, size).toArray();
            do {
                moves.add(Move.fire(
                        view.player(),
                        IntStream.of(chosen).mapToObj(targets::get).collect(Collectors.toList())));
            } while (advance(chosen, targets.size()));
        } else {
            for (int first = 0; first < targets.size(); first += size) {
                int start = Math.min(first, targets.size() - size);
                moves.add(Move.fire(view.player(), targets.subList(start, start + size)));
            }
        }
        if (!view.rules().added(view.player()).isEmpty() && size > 1) {
            moves.removeIf(move -> !view.check(move).isEmpty());
        }
        return moves;
    }

    private static boolean isFew(int targets, int size) {
        long count = 1;
        for (int at = 0; at < Math.min(size, targets - size) && count <= Limits.LISTED_MOVES; at++) {
            count = count * (targets - at) / (at + 1);
        }
        return count <= Limits.LISTED_MOVES && count * size <= 10L * Limits.LISTED_MOVES;
    }

    /** Steps to the next choice of ascending numbers, if there is one. */
    private static boolean advance(int[] chosen, int bound) {
        int at = chosen.length - 1;
        while (at >= 0 && chosen[at] == bound - chosen.length + at) {
            at--;
        }
        for (int next = at; at >= 0 && next < chosen.length; next++) {
            chosen[next] = next == at ? chosen[at] + 1 : chosen[next - 1] + 1;
        }
        return at >= 0;
    }

    /** Two uses have the same effect if they reach the same cells, for a run in the same order. */
    private static List<Move> abilities(PlayerView view) {
        RuleSet rules = view.rules();
        List<Move> moves = new ArrayList<>();
        for (Ability ability : view.demand().isPresent() ? List.<Ability>of() : view.abilitiesLeft(view.player())) {
            Set<List<Cell>> effects = new HashSet<>();
            for (Cell aim : rules.board().cells()) {
                for (int turns = 0;
                        turns < (ability.isTurnable() ? rules.board().sides() : 1);
                        turns++) {
                    Move move = Move.use(view.player(), ability.name(), aim, turns);
                    List<Cell> reached = ability.kind() == Ability.Kind.RANGE
                            ? move.cells()
                            : AbilityAction.reached(move, History.standingOf(view));
                    List<Cell> effect =
                            ability.kind() == Ability.Kind.RUN ? reached : List.copyOf(new TreeSet<>(reached));
                    if (!effects.contains(effect) && view.check(move).isEmpty()) {
                        effects.add(effect);
                        moves.add(move);
                    }
                }
            }
        }
        return moves;
    }

    public static List<Move> uses(Action action, PlayerView view) {
        List<Move> moves = new ArrayList<>(candidates(action, view));
        moves.removeIf(move -> !isLegal(move, view));
        return moves;
    }

    public static List<Move> candidates(Action action, PlayerView view) {
        Move any = Move.use(view.player(), action.key(), List.of());
        Waters own = KnownFleets.waters(view, view.player()).orElseThrow().inMove(History.standingOf(view), any);
        return Guard.call(action, () -> List.copyOf(action.candidates(own)));
    }

    /** A rule that fails is not passed over in silence. */
    public static boolean isLegal(Move move, PlayerView view) {
        return KnownFleets.waters(view, view.player())
                .orElseThrow()
                .check(History.standingOf(view), move)
                .isEmpty();
    }
}
