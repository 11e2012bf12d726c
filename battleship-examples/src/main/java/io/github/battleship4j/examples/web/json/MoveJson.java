package io.github.battleship4j.examples.web.json;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A move with its answers.
 *
 * @param cells what was called: the targets, or an ability's aim
 * @param area the cells that an ability covered
 * @param scanned how many decks a scan found
 */
public record MoveJson(
        int number,
        boolean yours,
        Move.Kind kind,
        @Nullable String ability,
        List<Cell> cells,
        List<Cell> area,
        List<ShotJson> shots,
        @Nullable Integer scanned) {
    record ShotJson(Cell cell, Outcome outcome, @Nullable String ship, boolean wasted) {}

    public static MoveJson of(int number, MoveResult result, PlayerView view) {
        Move move = result.move();
        return new MoveJson(
                number,
                move.player() == view.player(),
                move.kind(),
                move.ability().orElse(null),
                move.cells(),
                areaOf(move, view.rules()),
                result.shots().stream()
                        .map(shot -> new ShotJson(
                                shot.cell(), shot.outcome(), shot.shipName().orElse(null), shot.isWasted()))
                        .toList(),
                result.scanned().isPresent() ? result.scanned().getAsInt() : null);
    }

    /** The cells that a move's ability covers; none if it uses none. */
    public static List<Cell> areaOf(Move move, RuleSet rules) {
        return move.ability()
                .flatMap(rules.side(move.player())::ability)
                .map(ability -> ability.area().cellsAt(move.cells().get(0), rules))
                .orElse(List.of());
    }
}
