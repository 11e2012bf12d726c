package io.github.battleship4j.bots;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;

/** Finds the berths that agree with the answers, each taken alone. */
@Mutable
final class BerthFinder {
    private final Chart chart;
    private final Grid grid;
    private final int[] noClues = {};
    private final int[][] cluesAt;
    private final List<Integer> hitsNewestFirst = new ArrayList<>();
    private final boolean[] isNearHit;
    private final List<Berth> found = new ArrayList<>();
    private boolean isComplete = true;

    private BerthFinder(Chart chart) {
        this.chart = chart;
        grid = chart.grid();
        cluesAt = new int[grid.size()][];
        Arrays.fill(cluesAt, noClues);
        isNearHit = new boolean[grid.size()];
        for (int id = 0; id < chart.clues().size(); id++) {
            note(id, chart.clues().get(id));
        }
        Collections.reverse(hitsNewestFirst);
    }

    private void note(int id, Clue clue) {
        for (int cell : clue.cells()) {
            cluesAt[cell] = Arrays.copyOf(cluesAt[cell], cluesAt[cell].length + 1);
            cluesAt[cell][cluesAt[cell].length - 1] = id;
            if (clue.hit().isPresent()) {
                hitsNewestFirst.add(cell);
                for (int near : chart.tooNear(cell)) {
                    isNearHit[near] = true;
                }
            }
        }
    }

    /** All berths, or where the budget is too small, those through the latest hits and in a random stretch of water. */
    static Berths find(Chart chart, SplitMix64 random, int budget) {
        BerthFinder finder = new BerthFinder(chart);
        List<Kind> kinds = new ArrayList<>(chart.kinds());
        kinds.removeIf(kind -> chart.hidden(kind) == 0);
        int decks = 0;
        for (Kind kind : kinds) {
            decks += kind.poses().size() * kind.size();
        }
        int anchors = Math.max(budget / Math.max(decks, 1), 1);
        finder.isComplete = anchors >= chart.grid().size();
        int start = finder.isComplete ? 0 : random.below(chart.grid().size());
        for (Kind kind : kinds) {
            for (Pose pose : kind.poses()) {
                finder.tryAnchors(kind, pose, start, anchors);
            }
        }
        return new Berths(chart, finder.found, finder.isComplete);
    }

    private void tryAnchors(Kind kind, Pose pose, int start, int anchors) {
        if (isComplete) {
            for (int anchor = 0; anchor < grid.size(); anchor++) {
                tryAnchor(kind, pose, anchor);
            }
            return;
        }
        BitSet chosen = new BitSet();
        for (int step = 0; step < Math.min(anchors, hitsNewestFirst.size() * pose.size()); step++) {
            chosen.set(Math.max(hitsNewestFirst.get(step / pose.size()) - pose.offset(step % pose.size()), 0));
        }
        for (int step = 0; step < anchors; step++) {
            chosen.set((start + step) % grid.size());
        }
        chosen.stream().forEach(anchor -> tryAnchor(kind, pose, anchor));
    }

    private void tryAnchor(Kind kind, Pose pose, int anchor) {
        if (chart.isClosed(anchor) || !pose.fitsAt(anchor, grid)) {
            return;
        }
        int clueCount = 0;
        boolean mayTouchHit = false;
        for (int deck = 0; deck < pose.size(); deck++) {
            int cell = anchor + pose.offset(deck);
            if (chart.isClosed(cell)) {
                return;
            }
            clueCount += cluesAt[cell].length;
            mayTouchHit |= isNearHit[cell];
        }
        if (kind.isMine()) {
            if (!mayTouchHit && !chart.isShot(anchor)) {
                found.add(new Berth(kind, pose, anchor, noClues, 0, false));
            }
        } else if (clueCount > 0) {
            tryAmongClues(kind, pose, anchor, clueCount);
        } else if (!mayTouchHit) {
            found.add(new Berth(kind, pose, anchor, noClues, 0, true));
        }
    }

    private void tryAmongClues(Kind kind, Pose pose, int anchor, int clueCount) {
        int[] cells = new int[pose.size()];
        int[] clues = new int[clueCount];
        int filled = 0;
        int hits = 0;
        for (int deck = 0; deck < cells.length; deck++) {
            cells[deck] = anchor + pose.offset(deck);
            hits += chart.isShot(cells[deck]) ? 1 : 0;
            for (int clue : cluesAt[cells[deck]]) {
                clues[filled++] = clue;
            }
        }
        Arrays.sort(clues);
        int sinkingTime = chart.sinkingTime(pose, anchor);
        for (int at = 0; at < clues.length; at++) {
            Clue clue = chart.clues().get(clues[at]);
            boolean hasTooManyDecks = at >= clue.decks() && clues[at - clue.decks()] == clues[at];
            if (hasTooManyDecks
                    || (clue.hit().isPresent() && !wouldAnswer(clue.hit().get(), kind, pose, anchor, sinkingTime))) {
                return;
            }
        }
        if (!touchesOtherHit(cells)) {
            found.add(new Berth(kind, pose, anchor, clues, hits, sinkingTime == Chart.NEVER));
        }
    }

    private boolean wouldAnswer(ShotResult hit, Kind kind, Pose pose, int anchor, int sinkingTime) {
        boolean tellsSinking =
                chart.rules().reveal() != Reveal.HIT_ONLY && chart.shotAt(grid.index(hit.cell())) == sinkingTime;
        List<Cell> outline = hit.shipCells();
        return kind.answersTo(hit)
                && tellsSinking == (hit.outcome() == Outcome.SUNK)
                && (outline.isEmpty() || (grid.index(outline.get(0)) == anchor && pose.matches(outline, grid)));
    }

    private boolean touchesOtherHit(int[] cells) {
        for (int cell : cells) {
            for (int near : isNearHit[cell] ? chart.tooNear(cell) : noClues) {
                if (chart.isShot(near) && !chart.isClosed(near) && Arrays.binarySearch(cells, near) < 0) {
                    return true;
                }
            }
        }
        return false;
    }
}
