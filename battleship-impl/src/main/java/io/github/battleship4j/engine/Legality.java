package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Waters;
import io.github.battleship4j.grid.CellSet;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.refusals.Refusals;
import io.github.battleship4j.rulebook.Rulebook;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The first step: which moves are legal. It never sees the enemy's fleet, so no refusal can give a ship away. */
public final class Legality {
    private Legality() {}

    /** Without the mover's own waters, it finds what both players could. */
    public static List<Violation> check(GameRecord record, Move move, @Nullable HiddenFleet own) {
        // A host's clock runs while the fleets are placed, too.
        boolean forfeitsEarly = record.phase() == Phase.PLACING && move.kind() == Move.Kind.FORFEIT;
        if (record.phase() != Phase.PLAYING && !forfeitsEarly) {
            return List.of(Refusals.wrongPhase(record));
        }
        if (move.kind().ends()) {
            return List.of();
        }
        List<Violation> found = new ArrayList<>(0);
        if (move.player() != record.turn()) {
            found.add(Refusals.outOfTurn(record, move));
        } else if (record.demand().isPresent()
                && !record.demand().get().equalsIgnoreCase(move.ability().orElse(""))) {
            return List.of(Refusals.moveDemanded(record));
        } else if (move.kind() == Move.Kind.FIRE) {
            checkVolleySize(record, move, found);
        }
        if (record.isFull()) {
            found.add(Refusals.tooManyMoves());
        }
        if (move.kind() == Move.Kind.FIRE) {
            checkTargets(record, move, found);
        } else {
            checkAction(record, move, found);
        }
        return found.isEmpty()
                ? record.setup().rulebook().check(record, move, inMove(own, record, move))
                : List.copyOf(found);
    }

    private static void checkVolleySize(GameRecord record, Move move, List<Violation> found) {
        int called = move.cells().size();
        int due = record.shotsThisTurn();
        if (called != due && (called == 0 || !isWaived(Violation.Kind.WRONG_SHOT_COUNT, record, move))) {
            found.add(Refusals.wrongShotCount(due, called));
        }
    }

    private static void checkTargets(GameRecord record, Move move, List<Violation> found) {
        RuleSet rules = record.rules();
        Set<Cell> called = move.cells().size() > 1 ? new HashSet<>() : null;
        for (int at = 0; at < move.cells().size(); at++) {
            Cell cell = move.cells().get(at);
            if (called != null && !called.add(cell)) {
                found.add(Refusals.twiceInVolley(cell, rules));
            } else if (!rules.contains(cell)) {
                found.add(Refusals.offBoard(cell, rules));
            } else if (record.isShot(move.player().opponent(), cell)) {
                if (rules.isIsland(cell)) {
                    found.add(Refusals.onIsland(cell, rules));
                } else if (!isWaived(Violation.Kind.ALREADY_SHOT, record, move)) {
                    found.add(Refusals.alreadyShot(cell, rules));
                }
            }
        }
    }

    private static void checkAction(GameRecord record, Move move, List<Violation> found) {
        Optional<Action> action = record.setup().rulebook().actionOf(move);
        if (action.isEmpty()) {
            found.add(Refusals.unknownAbility(record.rules(), move));
        } else if (!Rulebook.takes(action.get(), move) && !isToldWithoutCells(action.get(), move)) {
            found.add(Refusals.wrongCellCount(action.get(), move));
        }
        if (move.quarterTurns() >= record.rules().board().sides()) {
            found.add(Refusals.turnedTooFar(move));
        }
        for (Cell cell : move.cells()) {
            if (!record.rules().contains(cell)) {
                found.add(Refusals.offBoard(cell, record.rules()));
            }
        }
    }

    /** That is how the enemy hears a secret move. Whoever holds the mover's waters refuses it. */
    private static boolean isToldWithoutCells(Action action, Move move) {
        return action.target() == Action.Target.OWN_IN_SECRET && move.cells().isEmpty();
    }

    private static @Nullable Supplier<Waters> inMove(@Nullable HiddenFleet own, GameRecord record, Move move) {
        return own == null ? null : () -> own.inMove(record, move);
    }

    private static boolean isWaived(Violation.Kind refusal, GameRecord record, Move move) {
        return record.setup().rulebook().waives(refusal, move, record);
    }

    /** The unshot cells that no rule forbids as a single shot. */
    static List<Cell> targets(GameRecord record, @Nullable HiddenFleet own) {
        if (!record.takesShots()) {
            return Collections.emptyList();
        }
        Grid grid = record.setup().grid();
        Player shooter = record.turn();
        Rulebook rulebook = record.setup().rulebook();
        CellSet shot = record.of(shooter.opponent()).shot();
        List<Cell> open = new ArrayList<>(grid.size() - shot.size());
        for (int index = 0; index < grid.size(); index++) {
            if (!shot.contains(index)) {
                open.add(grid.cell(index));
            }
        }
        if (!record.rules().added(shooter).isEmpty()) {
            open.removeIf(cell -> {
                Move single = Move.fire(shooter, cell);
                return !rulebook.check(record, single, inMove(own, record, single))
                        .isEmpty();
            });
        }
        return Collections.unmodifiableList(open);
    }
}
