package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One line of the history: a move with its answers. It links to the line before, so all later games share it, and keeps
 * the turn that it replaced, so undoing it costs no more than making it. Compare {@link #result}s, never nodes: a
 * record's own {@code equals} would recurse through the whole game.
 */
sealed interface HistoryNode {
    @Nullable
    HistoryNode previous();

    Turn turnBefore();

    MoveResult result();

    List<ShotResult> shots();

    Optional<ShotResult> lastShot();

    Player player();

    Optional<Totals> totals();

    Resources resourcesBefore(GameSetup setup, Resources after);

    /** The cells that this move was the first to shoot. */
    default List<Cell> newlyShot() {
        List<Cell> cells = new ArrayList<>(totals().map(Totals::cells).orElse(List.of()));
        for (ShotResult shot : shots()) {
            if (!shot.isWasted()) {
                cells.add(shot.cell());
            }
        }
        return cells;
    }

    /** A single shot under plain rules, kept in 24 bytes. */
    record SingleShot(@Nullable HistoryNode previous, Turn turnBefore, ShotResult shot) implements HistoryNode {
        @Override
        public MoveResult result() {
            return MoveResult.of(Move.fire(player(), List.of(shot.cell())), shots());
        }

        @Override
        public Player player() {
            return shot.shooter();
        }

        @Override
        public Optional<Totals> totals() {
            return Optional.empty();
        }

        @Override
        public List<ShotResult> shots() {
            return List.of(shot);
        }

        @Override
        public Optional<ShotResult> lastShot() {
            return Optional.of(shot);
        }

        @Override
        public Resources resourcesBefore(GameSetup setup, Resources after) {
            return after.weakened(player().opponent(), -setup.damageOf(shot));
        }
    }

    record AnyMove(@Nullable HistoryNode previous, Turn turnBefore, Resources resourcesBefore, MoveResult result)
            implements HistoryNode {
        @Override
        public Player player() {
            return result.move().player();
        }

        @Override
        public Optional<Totals> totals() {
            return result.totals();
        }

        @Override
        public List<ShotResult> shots() {
            return result.shots();
        }

        @Override
        public Optional<ShotResult> lastShot() {
            return shots().isEmpty() ? Optional.empty() : Optional.of(shots().get(shots().size() - 1));
        }

        @Override
        public Resources resourcesBefore(GameSetup setup, Resources after) {
            return resourcesBefore;
        }
    }
}
