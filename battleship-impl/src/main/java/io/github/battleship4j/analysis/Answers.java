package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.util.Mutable;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What one player has been told about the other's waters, cell by cell. */
@Mutable
final class Answers {
    private final Sea sea;
    private final @Nullable ShotResult[] shots;
    private final int[] times;
    private final List<Scan> scans = new ArrayList<>();
    private final List<ShotResult> inOrder = new ArrayList<>();

    /** A scan as of now: so many decks lie in those of its cells that are still not shot. */
    record Scan(List<Cell> cells, int decks) {}

    Answers(Sea sea, RuleSet rules, Player shooter, List<MoveResult> history) {
        this.sea = sea;
        shots = new ShotResult[sea.size()];
        times = new int[sea.size()];
        List<MoveResult> scanMoves = new ArrayList<>();
        Ints scanTimes = new Ints();
        for (MoveResult result : history) {
            if (result.move().player() == shooter) {
                result.shots().forEach(this::note);
                if (result.scanned().isPresent()) {
                    scanMoves.add(result);
                    scanTimes.add(inOrder.size());
                }
            }
        }
        for (int scan = 0; scan < scanMoves.size(); scan++) {
            scans.add(asOfNow(scanMoves.get(scan), scanTimes.get(scan), rules));
        }
    }

    private void note(ShotResult shot) {
        if (!shot.isWasted()) {
            inOrder.add(shot);
            shots[sea.index(shot.cell())] = shot;
            times[sea.index(shot.cell())] = inOrder.size();
        }
    }

    private Scan asOfNow(MoveResult scan, int time, RuleSet rules) {
        Move move = scan.move();
        Ability ability =
                rules.side(move.player()).ability(move.ability().orElseThrow()).orElseThrow();
        List<Cell> unshot = new ArrayList<>();
        int decks = scan.scanned().orElseThrow();
        for (Cell cell : ability.area().cellsAt(move.cells().get(0), rules)) {
            int index = sea.index(cell);
            if (shots[index] == null) {
                unshot.add(cell);
            } else if (isHit(index) && times[index] > time) {
                decks--;
            }
        }
        return new Scan(unshot, decks);
    }

    boolean isEmpty() {
        return inOrder.isEmpty() && scans.isEmpty();
    }

    /** The shots that told something, oldest first. */
    List<ShotResult> shots() {
        return inOrder;
    }

    List<Scan> scans() {
        return scans;
    }

    boolean isHit(int cell) {
        ShotResult shot = shots[cell];
        return shot != null && shot.isHit();
    }

    /** Only for a cell that has been shot. */
    ShotResult shotAt(int cell) {
        return Objects.requireNonNull(shots[cell]);
    }

    /** The cell whose hit would have sunk a ship that lay here, or -1 if the ship would be afloat. */
    int sinkingCell(Pose pose, int corner) {
        if (pose.vital >= 0) {
            return isHit(corner + pose.vital) ? corner + pose.vital : -1;
        }
        int latest = corner + pose.decks[0];
        for (int deck : pose.decks) {
            if (!isHit(corner + deck)) {
                return -1;
            }
            latest = times[corner + deck] > times[latest] ? corner + deck : latest;
        }
        return latest;
    }
}
