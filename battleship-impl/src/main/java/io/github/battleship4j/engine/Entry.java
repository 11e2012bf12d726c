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
 * the turn that it replaced, so undoing it costs no more than making it.
 */
abstract sealed class Entry {
    final @Nullable Entry previous;
    final Turn turnBefore;

    private Entry(GameRecord before) {
        previous = before.last();
        turnBefore = before.turn();
    }

    abstract MoveResult result();

    abstract Player player();

    abstract List<ShotResult> shots();

    abstract Optional<ShotResult> lastShot();

    abstract Score scoreBefore(Table table, Score after);

    /** The commonest move, kept in 24 bytes. */
    static final class SingleShot extends Entry {
        private final ShotResult shot;

        SingleShot(GameRecord before, ShotResult shot) {
            super(before);
            this.shot = shot;
        }

        @Override
        MoveResult result() {
            return MoveResult.of(Move.fire(player(), List.of(shot.cell())), shots());
        }

        @Override
        Player player() {
            return shot.shooter();
        }

        @Override
        List<ShotResult> shots() {
            return List.of(shot);
        }

        @Override
        Optional<ShotResult> lastShot() {
            return Optional.of(shot);
        }

        @Override
        Score scoreBefore(Table table, Score after) {
            return after.weakened(player().opponent(), -table.blowsOf(shot));
        }
    }

    static final class AnyMove extends Entry {
        private final MoveResult result;
        private final Score scoreBefore;

        AnyMove(GameRecord before, MoveResult result) {
            super(before);
            this.result = result;
            scoreBefore = before.score();
        }

        @Override
        MoveResult result() {
            return result;
        }

        @Override
        Player player() {
            return result.move().player();
        }

        @Override
        List<ShotResult> shots() {
            return result.shots();
        }

        @Override
        Optional<ShotResult> lastShot() {
            return shots().isEmpty() ? Optional.empty() : Optional.of(shots().get(shots().size() - 1));
        }

        @Override
        Score scoreBefore(Table table, Score after) {
            return scoreBefore;
        }
    }
}
