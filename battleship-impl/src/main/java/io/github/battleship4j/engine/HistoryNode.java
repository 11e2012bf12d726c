package io.github.battleship4j.engine;

import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShotResult;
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

    Resources resourcesBefore(GameSetup setup, Resources after);

    /** The commonest move, kept in 24 bytes. */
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
