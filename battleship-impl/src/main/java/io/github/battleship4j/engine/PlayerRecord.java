package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.grid.CellSet;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.views.Losses;
import io.github.battleship4j.views.Notes;
import java.util.List;

/**
 * What both players know of one of them.
 *
 * @param shot the cells of this player's waters that cannot be shot, islands included
 * @param hit those of them that were answered as hits
 */
public record PlayerRecord(CellSet shot, CellSet hit, Losses losses, Notes notes, boolean hasTurns) {
    static PlayerRecord atStart(GameSetup setup, Player owner) {
        Grid grid = setup.grid();
        return new PlayerRecord(
                grid.islands(), CellSet.empty(grid.size()), Losses.none(setup.rules(), owner), Notes.NONE, true);
    }

    /** After a move on this player's waters. */
    PlayerRecord after(MoveResult heard, Grid grid) {
        CellSet nowShot = shot;
        CellSet nowHit = hit;
        Losses nowLost = losses;
        List<ShotResult> answers = heard.shots();
        for (int at = 0, count = answers.size(); at < count; at++) {
            ShotResult answer = answers.get(at);
            int index = grid.index(answer.cell());
            nowShot = nowShot.plus(index);
            if (answer.isHit()) {
                nowLost = nowLost.plusHits(nowHit.contains(index) ? 0 : 1).after(answer);
                nowHit = nowHit.plus(index);
            }
        }
        if (heard.totals().isPresent()) {
            for (Cell cell : heard.totals().get().cells()) {
                nowShot = nowShot.plus(grid.index(cell));
            }
            nowLost = nowLost.after(heard.totals().get());
        }
        return new PlayerRecord(nowShot, nowHit, nowLost, notes, hasTurns);
    }

    PlayerRecord reopened(int index) {
        Losses left = losses.plusHits(hit.contains(index) ? -1 : 0);
        return new PlayerRecord(shot.minus(index), hit.minus(index), left, notes, hasTurns);
    }

    PlayerRecord with(Notes otherNotes, boolean stillHasTurns) {
        return new PlayerRecord(shot, hit, losses, otherNotes, stillHasTurns);
    }

    boolean isDestroyed() {
        return losses.isTotal();
    }
}
