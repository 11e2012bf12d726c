package io.github.battleship4j.bots;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The enemy's waters as the answers describe them. A sunk ship whose cells are shown is struck off and leaves only
 * closed cells; every other hit remains a clue. Answers that contradict each other are taken as they come.
 */
final class Chart {
    /** The time of a shot that has not been fired: later than any other. */
    static final int NEVER = Integer.MAX_VALUE;

    private final RuleSet rules;
    private final Grid grid;
    private final List<Kind> kinds;
    private final int[] hidden;
    private final int[] shotAt;
    private final boolean[] closed;
    private final int[][] neighbours;
    private final BitSet wrecks = new BitSet();
    private final BitSet unshot = new BitSet();
    private final List<Clue> clues = new ArrayList<>();

    Chart(PlayerView view) {
        rules = view.rules();
        grid = Grid.of(rules);
        kinds = Kind.of(rules.side(view.player().opponent()), rules.reveal(), grid);
        hidden = new int[kinds.size()];
        for (Kind kind : kinds) {
            hidden[kind.id()] = kind.count();
        }
        shotAt = new int[grid.size()];
        Arrays.fill(shotAt, NEVER);
        closed = new boolean[grid.size()];
        neighbours = new int[grid.size()][];
        unshot.set(0, grid.size());
        for (Cell island : rules.islands()) {
            closed[grid.index(island)] = true;
            unshot.clear(grid.index(island));
        }
        read(view);
    }

    private void read(PlayerView view) {
        List<ShotResult> hits = new ArrayList<>();
        Map<Integer, MoveResult> scans = new LinkedHashMap<>();
        int time = 0;
        for (MoveResult move : view.history()) {
            if (move.move().player() != view.player()) {
                continue;
            }
            if (move.scanned().isPresent()) {
                scans.put(time++, move);
            }
            for (ShotResult shot : move.shots()) {
                if (!shot.isWasted()) {
                    readShot(shot, time++, hits);
                }
            }
        }
        for (ShotResult hit : hits) {
            int cell = grid.index(hit.cell());
            if (!closed[cell]) {
                clues.add(new Clue(List.of(cell), 1, Optional.of(hit)));
            }
        }
        scans.forEach((when, scan) -> readScan(scan, when));
    }

    private void readShot(ShotResult shot, int time, List<ShotResult> hits) {
        int cell = grid.index(shot.cell());
        shotAt[cell] = time;
        unshot.clear(cell);
        if (shot.isHit()) {
            hits.add(shot);
        } else {
            closed[cell] = true;
        }
        if (shot.outcome() == Outcome.MINE) {
            strikeOff(kinds.get(kinds.size() - 1));
        }
        for (Cell settled : shot.settled()) {
            closed[grid.index(settled)] = true;
        }
        if (!shot.shipCells().isEmpty()) {
            readWreck(shot);
        }
    }

    /** An outline that suits several kinds stays open, so that the berths of all of them can explain it. */
    private void readWreck(ShotResult sinking) {
        List<Kind> suspects = new ArrayList<>();
        for (Kind kind : kinds) {
            if (kind.size() == sinking.shipCells().size() && kind.answersTo(sinking) && sinksLike(kind, sinking)) {
                suspects.add(kind);
            }
        }
        for (Cell deck : sinking.shipCells()) {
            closed[grid.index(deck)] = suspects.size() <= 1;
            wrecks.set(grid.index(deck), suspects.size() <= 1);
        }
        if (suspects.size() == 1) {
            strikeOff(suspects.get(0));
        }
    }

    private boolean sinksLike(Kind kind, ShotResult sinking) {
        int anchor = grid.index(sinking.shipCells().get(0));
        for (Pose pose : kind.poses()) {
            if (pose.matches(sinking.shipCells(), grid)
                    && sinkingTime(pose, anchor) == shotAt[grid.index(sinking.cell())]) {
                return true;
            }
        }
        return false;
    }

    private void strikeOff(Kind kind) {
        hidden[kind.id()] = Math.max(hidden[kind.id()] - 1, 0);
    }

    private void readScan(MoveResult scan, int time) {
        Move move = scan.move();
        Ability radar = rules.side(move.player()).ability(move.ability().get()).get();
        List<Integer> cells = new ArrayList<>();
        int decks = scan.scanned().getAsInt();
        for (Cell covered : radar.area().cellsAt(move.cells().get(0), rules)) {
            int cell = grid.index(covered);
            if (shotAt[cell] > time && wrecks.get(cell)) {
                decks--;
            } else if (shotAt[cell] > time && !closed[cell]) {
                cells.add(cell);
            }
        }
        clues.add(new Clue(cells, Math.max(decks, 0), Optional.empty()));
    }

    /** When a ship that lay there would have sunk; {@link #NEVER} if it would be afloat. */
    int sinkingTime(Pose pose, int anchor) {
        if (pose.vitalDeck() != Pose.NO_VITAL_DECK) {
            return shotAt[anchor + pose.offset(pose.vitalDeck())];
        }
        int latest = 0;
        for (int deck = 0; deck < pose.size(); deck++) {
            latest = Math.max(latest, shotAt[anchor + pose.offset(deck)]);
        }
        return latest;
    }

    RuleSet rules() {
        return rules;
    }

    Grid grid() {
        return grid;
    }

    List<Kind> kinds() {
        return kinds;
    }

    /** How many of a kind are not struck off. Sunk ships whose cells are not shown are among them. */
    int hidden(Kind kind) {
        return hidden[kind.id()];
    }

    /** The hits, oldest first, then the scans. */
    List<Clue> clues() {
        return clues;
    }

    /** Whether a cell is known to hold nothing that is still hidden. */
    boolean isClosed(int cell) {
        return closed[cell];
    }

    /** As {@link Grid#tooNear}, but kept, since a search asks about the same cells again and again. */
    int[] tooNear(int cell) {
        if (neighbours[cell] == null) {
            neighbours[cell] = grid.tooNear(cell);
        }
        return neighbours[cell];
    }

    int shotAt(int cell) {
        return shotAt[cell];
    }

    boolean isShot(int cell) {
        return shotAt[cell] != NEVER;
    }

    /** The cells that may be shot at, as a set of the caller's own. */
    BitSet targets() {
        return (BitSet) unshot.clone();
    }
}
