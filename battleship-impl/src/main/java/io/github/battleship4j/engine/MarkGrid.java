package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** One grid as a player draws it: the fleet if it is known, then every answer in turn. */
final class MarkGrid {
    private final Grid grid;
    private final Mark[] marks;
    private final Losses losses;

    MarkGrid(GameRecord record, Player owner, Optional<Fleet> knownFleet) {
        grid = record.setup().grid();
        marks = new Mark[grid.size()];
        Arrays.fill(marks, Mark.BLANK);
        draw(record.setup().rules().islands(), Mark.ISLAND);
        knownFleet.ifPresent(this::drawFleet);
        drawShotsBy(owner.opponent(), record, knownFleet.isPresent());
        Side side = record.setup().rules().side(owner);
        if (knownFleet.isPresent()) {
            List<Ship> wrecks = new ArrayList<>(knownFleet.get().ships());
            wrecks.removeIf(ship ->
                    !HiddenFleet.fatalCells(ship).stream().allMatch(cell -> record.hasShot(owner.opponent(), cell)));
            wrecks.forEach(wreck -> draw(wreck.cells(), Mark.SUNK));
            losses = Losses.seen(side, wrecks);
        } else {
            losses = Losses.told(record, owner);
        }
    }

    private void drawFleet(Fleet fleet) {
        fleet.ships().forEach(ship -> draw(ship.cells(), Mark.SHIP));
        draw(fleet.mines(), Mark.MINE);
    }

    private void drawShotsBy(Player shooter, GameRecord record, boolean fleetKnown) {
        for (HistoryNode node : record.nodes()) {
            if (node.player() == shooter) {
                node.shots().forEach(this::drawAnswer);
                node.totals().ifPresent(totals -> drawTotals(totals, fleetKnown));
            }
        }
    }

    private void drawAnswer(ShotResult answer) {
        Cell target = answer.cell();
        // A hit on the wreck of a ship that sank by its vital cell leaves it marked as sunk.
        if (answer.isWasted() || markAt(target) == Mark.SUNK) {
            return;
        }
        marks[grid.index(target)] = switch (answer.outcome()) {
            case MISS -> answer.isNear() ? Mark.NEAR_MISS : Mark.MISS;
            case HIT -> Mark.HIT;
            case SUNK -> Mark.SUNK;
            case MINE -> Mark.SPENT_MINE;
        };
        draw(answer.shipCells(), Mark.SUNK);
        drawDots(answer.settled());
    }

    /** Only a player who sees the fleet knows what each shot found. */
    private void drawTotals(Totals totals, boolean fleetKnown) {
        for (Cell target : totals.cells()) {
            marks[grid.index(target)] = switch (markAt(target)) {
                case SUNK -> Mark.SUNK;
                case SHIP -> Mark.HIT;
                case MINE -> Mark.SPENT_MINE;
                default -> fleetKnown ? Mark.MISS : Mark.FIRED;
            };
        }
        for (List<Cell> outline : totals.outlines()) {
            draw(outline, Mark.SUNK);
            drawDots(grid.settledBy(outline));
        }
    }

    private void drawDots(List<Cell> settled) {
        for (Cell near : settled) {
            if (markAt(near) == Mark.BLANK) {
                marks[grid.index(near)] = Mark.DOT;
            }
        }
    }

    private void draw(List<Cell> cells, Mark mark) {
        for (Cell cell : cells) {
            marks[grid.index(cell)] = mark;
        }
    }

    Mark markAt(Cell cell) {
        return marks[grid.index(cell)];
    }

    Losses losses() {
        return losses;
    }
}
