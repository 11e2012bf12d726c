package io.github.battleship4j.views;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.Waters;
import io.github.battleship4j.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One grid as a player draws it: every answer in turn, and then the fleet if it is known. */
final class MarkGrid {
    private final RuleSet rules;
    private final Grid grid;
    private final Mark[] marks;

    MarkGrid(Standing standing, Player owner, @Nullable Waters known) {
        rules = standing.rules();
        grid = Grid.of(rules);
        marks = new Mark[grid.size()];
        Arrays.fill(marks, Mark.BLANK);
        List<Cell> dots = new ArrayList<>();
        for (MoveResult heard : standing.history()) {
            for (ShotResult answer : heard.shots()) {
                if (answer.shooter() != owner) {
                    drawAnswer(answer, dots);
                }
            }
            heard.totals()
                    .filter(totals -> heard.move().player() != owner)
                    .ifPresent(totals -> drawTotals(totals, dots));
        }
        for (int index = 0; index < marks.length; index++) {
            // A rule has reopened the cell, so what was told of it holds no more.
            if (marks[index] != Mark.BLANK && marks[index] != Mark.SUNK && !standing.isShot(owner, grid.cell(index))) {
                marks[index] = Mark.BLANK;
            }
        }
        if (known != null) {
            drawFleet(known);
        }
        dots.removeIf(cell -> markAt(cell) != Mark.BLANK);
        draw(dots, Mark.DOT);
        draw(rules.islands(), Mark.ISLAND);
    }

    private void drawAnswer(ShotResult answer, List<Cell> dots) {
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
            case UNTOLD -> Mark.FIRED;
        };
        draw(answer.shipCells(), Mark.SUNK);
        dots.addAll(answer.settled());
    }

    private void drawTotals(Totals totals, List<Cell> dots) {
        for (Cell target : totals.cells()) {
            marks[grid.index(target)] = markAt(target) == Mark.SUNK ? Mark.SUNK : Mark.FIRED;
        }
        for (List<Cell> outline : totals.outlines()) {
            draw(outline, Mark.SUNK);
            dots.addAll(ShotResult.of(Player.FIRST, outline.get(0), Outcome.SUNK)
                    .withShipCells(outline)
                    .settledUnder(rules)
                    .settled());
        }
    }

    /** Whoever sees the fleet knows what each shot found, whatever was told. */
    private void drawFleet(Waters waters) {
        for (int index = 0; index < marks.length; index++) {
            boolean wasFound = marks[index] == Mark.FIRED || marks[index] == Mark.HIT;
            marks[index] = wasFound ? Mark.MISS : marks[index];
        }
        for (Ship ship : waters.fleet().ships()) {
            for (Cell deck : ship.cells()) {
                Mark afloat = waters.isShot(deck) ? Mark.HIT : Mark.SHIP;
                marks[grid.index(deck)] = waters.isSunk(ship) ? Mark.SUNK : afloat;
            }
        }
        for (Cell mine : waters.fleet().mines()) {
            marks[grid.index(mine)] = waters.isShot(mine) ? Mark.SPENT_MINE : Mark.MINE;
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
}
