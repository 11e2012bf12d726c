package io.github.battleship4j.views;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Waters;
import io.github.battleship4j.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One grid as a player draws it: every answer in turn, and then the fleet if it is known. */
final class MarkGrid {
    private final RuleSet rules;
    private final Grid grid;
    private final Mark[] marks;

    MarkGrid(DerivedStanding standing, Player owner, @Nullable Waters known) {
        rules = standing.rules();
        grid = Grid.of(rules);
        marks = new Mark[grid.size()];
        Arrays.fill(marks, Mark.BLANK);
        List<Cell> dots = new ArrayList<>();
        // The cells of which something has been told since a ship last moved.
        BitSet fresh = new BitSet();
        for (MoveResult heard : standing.history()) {
            if (AddedRules.ownerOfWaters(heard.move(), rules) != owner) {
                continue;
            }
            if (AddedRules.actionOf(heard.move(), rules)
                    .filter(Action::movesShips)
                    .isPresent()) {
                fresh.clear();
            }
            for (ShotResult answer : heard.shots()) {
                if (answer.outcome() != Outcome.UNTOLD || markAt(answer.cell()) == Mark.BLANK) {
                    drawAnswer(answer, dots);
                    fresh.set(grid.index(answer.cell()));
                }
            }
            heard.totals().ifPresent(totals -> drawTotals(totals, owner, dots));
            for (Cell deck : heard.revealed()) {
                if (!standing.isShot(owner, deck) && markAt(deck) != Mark.SUNK) {
                    marks[grid.index(deck)] = Mark.HIT;
                    fresh.set(grid.index(deck));
                }
            }
        }
        for (int index = 0; index < marks.length; index++) {
            if (marks[index] != Mark.BLANK && marks[index] != Mark.SUNK && !standing.isShot(owner, grid.cell(index))) {
                Mark open = marks[index] == Mark.HIT && fresh.get(index) ? Mark.FOUND : Mark.STALE;
                marks[index] = marks[index] == Mark.FIRED ? Mark.BLANK : open;
            }
        }
        if (known != null) {
            drawFleet(known);
        }
        dots.addAll(dotsOnceNothingMayTouch(standing, owner));
        dots.removeIf(cell -> markAt(cell) != Mark.BLANK && markAt(cell) != Mark.STALE);
        draw(dots, Mark.DOT);
        draw(rules.islands(), Mark.ISLAND);
    }

    /** No answer settles a cell while a ship that may touch is hidden. Once all those have sunk, mines and other wrecks do. */
    private List<Cell> dotsOnceNothingMayTouch(DerivedStanding standing, Player owner) {
        Predicate<ShipClass> mayTouch = ships -> rules.mayTouch(owner, ships);
        if (rules.side(owner).ships().stream().noneMatch(mayTouch)
                || ShipsAfloat.told(standing, owner).possibly().stream().anyMatch(mayTouch)) {
            return List.of();
        }
        Stream<ShotResult> mines = standing.history().stream()
                .flatMap(heard -> heard.shots().stream())
                .filter(shot -> shot.shooter() != owner && shot.outcome() == Outcome.MINE);
        return Stream.concat(mines, ShipsAfloat.wrecksOtherThan(mayTouch, standing, owner).stream())
                .flatMap(shot -> shot.settled().stream())
                .flatMap(cell -> IntStream.of(grid.tooNear(grid.index(cell))).mapToObj(grid::cell))
                .collect(Collectors.toList());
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

    private void drawTotals(Totals totals, Player owner, List<Cell> dots) {
        for (Cell target : totals.cells()) {
            marks[grid.index(target)] = markAt(target) == Mark.SUNK ? Mark.SUNK : Mark.FIRED;
        }
        for (List<Cell> outline : totals.outlines()) {
            draw(outline, Mark.SUNK);
            dots.addAll(ShotResult.of(owner.opponent(), outline.get(0), Outcome.SUNK)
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
                Mark unhit = markAt(deck) == Mark.FOUND ? Mark.FOUND : Mark.SHIP;
                Mark afloat = waters.isShot(deck) ? Mark.HIT : unhit;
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

    List<List<Mark>> rows() {
        List<List<Mark>> rows = new ArrayList<>();
        for (int first = 0; first < marks.length; first += grid.width()) {
            rows.add(List.of(Arrays.copyOfRange(marks, first, first + grid.width())));
        }
        return List.copyOf(rows);
    }
}
