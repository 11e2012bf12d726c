package io.github.battleship4j.api;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Shares one player's plain misses and hits on boards up to 16×16, so that a game neither allocates nor keeps them. */
final class SharedShots {
    // A power of two, so that one comparison tests both coordinates.
    private static final int SIDE = 16;
    private static final SharedShots OF_FIRST = new SharedShots(Player.FIRST);
    private static final SharedShots OF_SECOND = new SharedShots(Player.SECOND);

    private final ShotResult[] misses;
    private final ShotResult[] hits;

    private SharedShots(Player shooter) {
        misses = all(shooter, Outcome.MISS);
        hits = all(shooter, Outcome.HIT);
    }

    static ShotResult of(Player shooter, Cell cell, Outcome outcome) {
        if ((cell.column() | cell.row()) >= SIDE || (outcome != Outcome.MISS && outcome != Outcome.HIT)) {
            return create(shooter, cell, outcome);
        }
        SharedShots shared = shooter.number() == 1 ? OF_FIRST : OF_SECOND;
        return (outcome == Outcome.MISS ? shared.misses : shared.hits)[cell.row() * SIDE + cell.column()];
    }

    private static ShotResult[] all(Player shooter, Outcome outcome) {
        ShotResult[] shots = new ShotResult[SIDE * SIDE];
        for (int index = 0; index < shots.length; index++) {
            shots[index] = create(shooter, Cell.of(index % SIDE, index / SIDE), outcome);
        }
        return shots;
    }

    private static ShotResult create(Player shooter, Cell cell, Outcome outcome) {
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
}
