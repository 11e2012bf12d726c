package io.github.battleship4j.examples.cli.screen;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.examples.moves.Actions;
import java.util.List;
import java.util.Optional;

/** Which cells a move concerns, however it was answered. */
public final class Moves {
    private Moves() {}

    public static Optional<Ability> abilityOf(Move move, RuleSet rules) {
        return move.ability().flatMap(rules.side(move.player())::ability);
    }

    /** {@return the cells that a move calls, or that its ability covers} */
    public static List<Cell> cellsCovered(Move move, RuleSet rules) {
        List<Cell> area = Actions.areaOf(move, rules);
        return area.isEmpty() ? move.cells() : area;
    }

    /** {@return the moves that touched a player's waters} */
    public static List<MoveResult> on(Player owner, List<MoveResult> history, RuleSet rules) {
        return history.stream()
                .filter(made -> Actions.ownerOfWaters(made.move(), rules) == owner)
                .toList();
    }

    /** {@return the cells that a move shot at} */
    public static List<Cell> cellsShot(MoveResult result) {
        if (result.move().kind() == Move.Kind.FIRE) {
            return result.move().cells();
        }
        return result.totals()
                .map(Totals::cells)
                .orElseGet(() -> result.shots().stream()
                        .filter(shot -> shot.shooter() == result.move().player())
                        .map(ShotResult::cell)
                        .toList());
    }

    public static List<MoveResult> of(Player player, List<MoveResult> history) {
        return history.stream().filter(made -> made.move().player() == player).toList();
    }

    public static int shotCount(Player player, List<MoveResult> history) {
        return of(player, history).stream()
                .mapToInt(made -> cellsShot(made).size())
                .sum();
    }
}
