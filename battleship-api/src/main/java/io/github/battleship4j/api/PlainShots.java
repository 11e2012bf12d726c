package io.github.battleship4j.api;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Shares the plain misses and hits of boards up to 20×20, so that a game neither allocates nor keeps its own. */
final class PlainShots {
    private static final int SIDE = 20;
    private static final List<ShotResult> SHARED = shared();

    private PlainShots() {}

    static ShotResult of(Player shooter, Cell cell, Outcome outcome) {
        if (cell.column() >= SIDE || cell.row() >= SIDE || (outcome != Outcome.MISS && outcome != Outcome.HIT)) {
            return create(shooter, cell, outcome);
        }
        int board = 2 * (shooter.number() - 1) + (outcome == Outcome.HIT ? 1 : 0);
        return SHARED.get((board * SIDE + cell.row()) * SIDE + cell.column());
    }

    private static List<ShotResult> shared() {
        List<ShotResult> shots = new ArrayList<>();
        for (Player shooter : Player.values()) {
            for (Outcome outcome : List.of(Outcome.MISS, Outcome.HIT)) {
                for (int index = 0; index < SIDE * SIDE; index++) {
                    shots.add(create(shooter, Cell.of(index % SIDE, index / SIDE), outcome));
                }
            }
        }
        return List.copyOf(shots);
    }

    private static ShotResult create(Player shooter, Cell cell, Outcome outcome) {
        return ImmutableShotResult.create(shooter, cell, outcome, Optional.empty(), List.of(), List.of(), false);
    }
}
