package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShotResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * One line of the history: a move with its answers. It links to the line before, so all later games share it, and keeps
 * the turn and the score that it replaced, so undoing it costs no more than making it.
 */
abstract sealed class Entry {
    final @Nullable Entry previous;
    final Turn turnBefore;
    final Score scoreBefore;

    private Entry(GameRecord before) {
        previous = before.last();
        turnBefore = before.turn();
        scoreBefore = before.score();
    }

    /** Any move, with the cells that it shot and their answers. */
    static Entry of(GameRecord before, Move move, List<Cell> targets, List<Answer> answers, OptionalInt scanned) {
        return move.kind() == Move.Kind.FIRE && targets.size() == 1
                ? new SingleShot(before, targets.get(0), answers.get(0))
                : new AnyMove(before, move, List.copyOf(targets), List.copyOf(answers), scanned);
    }

    abstract Move move();

    abstract Player player();

    abstract List<Cell> targets();

    abstract List<Answer> answers();

    abstract OptionalInt scanned();

    abstract Optional<ShotResult> lastShot();

    final MoveResult toResult() {
        if (scanned().isPresent()) {
            return MoveResult.ofScan(move(), scanned().getAsInt());
        }
        List<Cell> targets = targets();
        List<Answer> answers = answers();
        List<ShotResult> shots = new ArrayList<>(targets.size());
        for (int shot = 0; shot < targets.size(); shot++) {
            shots.add(answers.get(shot).toResult(player(), targets.get(shot)));
        }
        return MoveResult.of(move(), shots);
    }

    final boolean saysTheSameAs(Entry other) {
        return move().equals(other.move())
                && answers().equals(other.answers())
                && scanned().equals(other.scanned());
    }

    /** The commonest move, kept in 32 bytes. */
    static final class SingleShot extends Entry {
        private final Cell target;
        private final Answer answer;

        SingleShot(GameRecord before, Cell target, Answer answer) {
            super(before);
            this.target = target;
            this.answer = answer;
        }

        @Override
        Move move() {
            return Move.fire(player(), targets());
        }

        @Override
        Player player() {
            return turnBefore.player();
        }

        @Override
        List<Cell> targets() {
            return List.of(target);
        }

        @Override
        List<Answer> answers() {
            return List.of(answer);
        }

        @Override
        OptionalInt scanned() {
            return OptionalInt.empty();
        }

        @Override
        Optional<ShotResult> lastShot() {
            return Optional.of(answer.toResult(player(), target));
        }
    }

    private static final class AnyMove extends Entry {
        private final Move move;
        private final List<Cell> targets;
        private final List<Answer> answers;
        private final OptionalInt scanned;

        AnyMove(GameRecord before, Move move, List<Cell> targets, List<Answer> answers, OptionalInt scanned) {
            super(before);
            this.move = move;
            this.targets = targets;
            this.answers = answers;
            this.scanned = scanned;
        }

        @Override
        Move move() {
            return move;
        }

        @Override
        Player player() {
            return move.player();
        }

        @Override
        List<Cell> targets() {
            return targets;
        }

        @Override
        List<Answer> answers() {
            return answers;
        }

        @Override
        OptionalInt scanned() {
            return scanned;
        }

        @Override
        Optional<ShotResult> lastShot() {
            int last = targets.size() - 1;
            return last < 0 ? Optional.empty() : Optional.of(answers.get(last).toResult(player(), targets.get(last)));
        }
    }
}
