package io.github.battleship4j.testing;

import static org.assertj.core.api.Assertions.assertThat;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.VolleyAnswer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** One player's board under a naive referee: the fleet, the shots at it, and the two grids drawn of it. */
final class NaiveWaters {
    private final RuleSet rules;
    private final Player owner;
    private final Fleet fleet;
    private final List<Cell> unshot;
    private final List<Cell> shot = new ArrayList<>();
    private final List<Cell> revealed = new ArrayList<>();
    private final List<ShotResult> toldSinkings = new ArrayList<>();
    private final Map<Cell, Mark> shootersGrid = new HashMap<>();

    /** The fleet must be as a game stores it, with its names and vital cells. */
    NaiveWaters(RuleSet rules, Player owner, Fleet fleet) {
        this.rules = rules;
        this.owner = owner;
        this.fleet = fleet;
        unshot = NaiveGeometry.board(rules);
        unshot.removeAll(rules.islands());
        rules.islands().forEach(island -> shootersGrid.put(island, Mark.ISLAND));
    }

    List<Cell> shot() {
        return shot;
    }

    List<Cell> unshot() {
        return unshot;
    }

    List<Cell> unshotDecksAndMines() {
        return Stream.concat(fleet.ships().stream().flatMap(ship -> ship.cells().stream()), fleet.mines().stream())
                .filter(cell -> !shot.contains(cell))
                .toList();
    }

    List<Cell> unshotDecksIn(List<Cell> area) {
        return area.stream()
                .filter(cell -> shipAt(cell).isPresent() && !shot.contains(cell))
                .toList();
    }

    List<Cell> reveal(List<Cell> area) {
        revealed.addAll(unshotDecksIn(area));
        return unshotDecksIn(area);
    }

    List<ShipClass> classesAfloat() {
        return afloat().stream().map(this::classOf).toList();
    }

    int pointsLost() {
        return fleet.ships().stream()
                .filter(this::isSunk)
                .mapToInt(ship -> classOf(ship).points())
                .sum();
    }

    private ShipClass classOf(Ship ship) {
        return rules.side(owner).shipClass(nameOf(ship)).orElseThrow();
    }

    /** The shooter is not told what each shot finds. */
    private boolean isPooled() {
        return rules.volleyAnswer() == VolleyAnswer.TOTALS;
    }

    List<Ship> afloat() {
        return fleet.ships().stream().filter(ship -> !isSunk(ship)).toList();
    }

    private boolean isSunk(Ship ship) {
        return shot.containsAll(ship.vital().map(List::of).orElse(ship.cells()));
    }

    private Optional<Ship> shipAt(Cell cell) {
        return fleet.ships().stream()
                .filter(ship -> ship.cells().contains(cell))
                .findFirst();
    }

    private static String nameOf(Ship ship) {
        return ship.name().orElse(ship.size() + "-decker");
    }

    ShotResult shoot(Cell cell) {
        if (shot.contains(cell)) {
            return ShotResult.wasted(owner.opponent(), cell);
        }
        Optional<Ship> ship = shipAt(cell);
        boolean wasAfloat = ship.isPresent() && !isSunk(ship.get());
        shot.add(cell);
        unshot.remove(cell);
        if (ship.isPresent()) {
            boolean sinkingTold = wasAfloat && isSunk(ship.get()) && rules.reveal() != Reveal.HIT_ONLY;
            return sinkingTold ? sink(cell, ship.get()) : wound(cell, ship.get());
        }
        if (fleet.mines().contains(cell)) {
            note(cell, Mark.SPENT_MINE);
            return isPooled() ? answer(cell, Outcome.MINE) : withDots(answer(cell, Outcome.MINE), List.of(cell));
        }
        long near = fleet.ships().stream()
                .flatMap(each -> each.cells().stream())
                .filter(deck -> NaiveGeometry.areNeighbours(deck, cell))
                .count();
        ShotResult miss = answer(cell, Outcome.MISS).withNear(near > 0 && rules.nearMiss() != NearMiss.NONE);
        note(cell, miss.isNear() ? Mark.NEAR_MISS : Mark.MISS);
        return rules.nearMiss() == NearMiss.COUNTED ? miss.withNearDecks((int) near) : miss;
    }

    private void note(Cell cell, Mark found) {
        shootersGrid.put(cell, isPooled() ? Mark.FIRED : found);
    }

    private ShotResult wound(Cell cell, Ship ship) {
        // A wreck that has been shown keeps its marks.
        shootersGrid.putIfAbsent(cell, isPooled() ? Mark.FIRED : Mark.HIT);
        ShotResult hit = answer(cell, Outcome.HIT);
        return rules.reveal() == Reveal.NAME_ON_HIT ? hit.withShipName(nameOf(ship)) : hit;
    }

    private ShotResult sink(Cell cell, Ship ship) {
        note(cell, Mark.SUNK);
        ShotResult sunk = answer(cell, Outcome.SUNK);
        if (rules.reveal() == Reveal.NAME_ON_HIT || rules.reveal() == Reveal.NAME_ON_SINKING) {
            sunk = sunk.withShipName(nameOf(ship));
        }
        if ((rules.touching() != Touching.FREE && !isPooled()) || rules.reveal() == Reveal.OUTLINE_ON_SINKING) {
            ship.cells().forEach(deck -> shootersGrid.put(deck, Mark.SUNK));
            sunk = withDots(sunk.withShipCells(ship.cells()), ship.cells());
        }
        toldSinkings.add(sunk);
        return sunk;
    }

    private ShotResult withDots(ShotResult answer, List<Cell> piece) {
        List<Cell> settled = NaiveGeometry.settledBy(rules, piece);
        settled.forEach(cell -> shootersGrid.putIfAbsent(cell, Mark.DOT));
        assertThat(answer.settledUnder(rules).settled()).isEqualTo(settled);
        return answer.settledUnder(rules);
    }

    private ShotResult answer(Cell cell, Outcome outcome) {
        return ShotResult.of(owner.opponent(), cell, outcome);
    }

    Mark mark(Cell cell, boolean fleetKnown) {
        Optional<Ship> ship = fleetKnown ? shipAt(cell) : Optional.empty();
        if (ship.isPresent()) {
            return isSunk(ship.get())
                    ? Mark.SUNK
                    : shot.contains(cell) ? Mark.HIT : revealed.contains(cell) ? Mark.FOUND : Mark.SHIP;
        }
        if (revealed.contains(cell) && !shot.contains(cell) && shootersGrid.get(cell) != Mark.SUNK) {
            return Mark.FOUND;
        }
        if (fleetKnown && shootersGrid.get(cell) == Mark.FIRED) {
            return fleet.mines().contains(cell) ? Mark.SPENT_MINE : Mark.MISS;
        }
        return shootersGrid.getOrDefault(cell, fleetKnown && fleet.mines().contains(cell) ? Mark.MINE : Mark.BLANK);
    }

    int sunkCount(boolean fleetKnown) {
        return fleetKnown || afloat().isEmpty() ? fleet.ships().size() - afloat().size() : toldSinkings.size();
    }

    /** The truth, which a shooter may not know. */
    List<ShipClass> shipsAfloat() {
        List<String> names = afloat().stream().map(NaiveWaters::nameOf).toList();
        return rules.side(owner).ships().stream()
                .filter(shipClass -> names.contains(shipClass.name()))
                .map(shipClass -> shipClass.withCount(Collections.frequency(names, shipClass.name())))
                .toList();
    }

    /** Whether each sinking has been told, and with a name or an outline that only one class has. */
    boolean tellsEveryClass() {
        List<ShipClass> classes = rules.side(owner).ships();
        return rules.reveal() != Reveal.HIT_ONLY
                && toldSinkings.stream()
                        .allMatch(sinking -> sinking.shipName().isPresent()
                                || classes.stream()
                                                .filter(ships -> fits(sinking, ships))
                                                .count()
                                        == 1);
    }

    private boolean fits(ShotResult sinking, ShipClass ships) {
        return sinking.shipCells().isEmpty()
                || !NaiveGeometry.waysToCover(rules, ships, sinking.shipCells()).isEmpty();
    }
}
