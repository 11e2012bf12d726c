package io.github.battleship4j.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/**
 * Shares the single shots on boards up to 16×16, with their bare misses and hits, so that a game neither allocates nor
 * keeps them.
 */
final class SharedShots {
    // A power of two, so that one comparison tests both coordinates.
    private static final int SIDE = 16;

    private static final SharedShots ALL = new SharedShots();

    private record Shot(
            Move move, ShotResult miss, ShotResult hit, MoveResult unanswered, MoveResult missed, MoveResult hitting) {}

    private final Shot[] shots = new Shot[2 * SIDE * SIDE];

    private SharedShots() {
        for (int index = 0; index < shots.length; index++) {
            Player shooter = index < SIDE * SIDE ? Player.FIRST : Player.SECOND;
            Cell cell = Cell.of(index % SIDE, index / SIDE % SIDE);
            Move move = newMove(shooter, cell);
            ShotResult miss = newAnswer(shooter, cell, Outcome.MISS);
            ShotResult hit = newAnswer(shooter, cell, Outcome.HIT);
            shots[index] = new Shot(
                    move,
                    miss,
                    hit,
                    newResult(move, List.of()),
                    newResult(move, List.of(miss)),
                    newResult(move, List.of(hit)));
        }
    }

    static int placeOf(Player shooter, Cell cell) {
        return (cell.column() | cell.row()) < SIDE
                ? ((shooter.number() - 1) * SIDE + cell.row()) * SIDE + cell.column()
                : -1;
    }

    private static @Nullable Shot at(Player shooter, Cell cell) {
        return at(placeOf(shooter, cell));
    }

    private static @Nullable Shot at(int place) {
        return place < 0 ? null : ALL.shots[place];
    }

    static Move move(Player shooter, Cell cell) {
        Shot shot = at(shooter, cell);
        return shot == null ? newMove(shooter, cell) : shot.move();
    }

    static ShotResult answer(Player shooter, Cell cell, Outcome outcome) {
        Shot shot = outcome == Outcome.MISS || outcome == Outcome.HIT ? at(shooter, cell) : null;
        if (shot == null) {
            return newAnswer(shooter, cell, outcome);
        }
        return outcome == Outcome.MISS ? shot.miss() : shot.hit();
    }

    static MoveResult unanswered(Move move) {
        Shot shot = at(move.sharedAt());
        return shot != null ? shot.unanswered() : newResult(move, List.of());
    }

    /** Null unless the result with that answer is a shared one. */
    @SuppressWarnings("ReferenceEquality") // An equal value that is not the shared one only costs an allocation.
    static @Nullable MoveResult answered(MoveResult result, ShotResult answer) {
        Shot shot = at(result.move().sharedAt());
        if (shot == null || shot.unanswered() != result) {
            return null;
        }
        return answer == shot.miss() ? shot.missed() : answer == shot.hit() ? shot.hitting() : null;
    }

    private static Move newMove(Player shooter, Cell cell) {
        return ImmutableMove.create(shooter, Move.Kind.FIRE, List.of(cell), Optional.empty(), 0, Optional.empty());
    }

    private static ShotResult newAnswer(Player shooter, Cell cell, Outcome outcome) {
        return ImmutableShotResult.create(
                shooter,
                cell,
                outcome,
                Optional.empty(),
                List.of(),
                List.of(),
                false,
                false,
                OptionalInt.empty(),
                Map.of());
    }

    private static MoveResult newResult(Move move, List<ShotResult> answers) {
        return ImmutableMoveResult.create(move, answers, OptionalInt.empty(), List.of(), Optional.empty(), Map.of());
    }
}
