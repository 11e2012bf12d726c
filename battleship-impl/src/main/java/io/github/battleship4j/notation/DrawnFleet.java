package io.github.battleship4j.notation;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.grid.CellSet;
import io.github.battleship4j.grid.Grid;
import io.github.battleship4j.placement.FleetCheck;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Tells the ships of a drawing apart: by their letters, by the water between them, or by the only way they can lie. */
final class DrawnFleet {
    private static final String SETTLE = "draw each ship with a letter of its own, or list the ships";

    private final Drawing drawing;
    private final RuleSet rules;
    private final Player owner;
    private final Grid grid;
    private final Set<List<Cell>> outlines = new HashSet<>();
    private final Map<Character, List<Cell>> lettered = new TreeMap<>();
    private final Set<Cell> decks = new TreeSet<>();
    private final Set<Cell> vitals = new HashSet<>();
    private final List<Cell> mines = new ArrayList<>();

    DrawnFleet(Drawing drawing, RuleSet rules, Player owner) {
        this.drawing = drawing;
        this.rules = rules;
        this.owner = owner;
        grid = Grid.of(rules);
        for (ShipClass ships : rules.side(owner).ships()) {
            rules.orientations(ships).forEach(shape -> outlines.add(shape.cells()));
        }
        for (int index = 0; index < grid.size(); index++) {
            sort(grid.cell(index));
        }
    }

    private void sort(Cell cell) {
        char sign = drawing.signAt(cell);
        if (sign == Row.MINE) {
            mines.add(cell);
        } else if (sign == Row.VITAL) {
            vitals.add(cell);
            decks.add(cell);
        } else if (Row.DECKS.indexOf(sign) >= 0) {
            decks.add(cell);
        } else if (Row.WATER.indexOf(sign) < 0) {
            lettered.computeIfAbsent(sign, letter -> new ArrayList<>()).add(cell);
        }
    }

    Fleet fleet() {
        List<Ship> ships = new ArrayList<>();
        lettered.values().forEach(cells -> ships.addAll(shipsOfOneLetter(cells)));
        ships.sort(Comparator.comparing(ship -> ship.cells().get(0)));
        ships.addAll(plainShips(
                FleetCheck.of(rules, owner, Fleet.of(ships, List.of())).shipsLeft()));
        return Fleet.of(ships, mines);
    }

    /** A letter is one ship, with the vital cell that completes it, or else serves several that lie apart. */
    private List<Ship> shipsOfOneLetter(List<Cell> cells) {
        for (Cell vital : vitalsBeside(cells)) {
            if (decks.contains(vital) && cells.size() < Limits.SHAPE_CELLS) {
                List<Cell> whole = new ArrayList<>(cells);
                whole.add(vital);
                Shape shape = Ship.of(whole).withVital(vital).shape();
                if (rules.side(owner).ships().stream()
                        .anyMatch(ships -> ships.orientations().contains(shape))) {
                    decks.remove(vital);
                    return List.of(ship(whole));
                }
            }
        }
        return hasKnownShape(cells) ? List.of(ship(cells)) : ships(patches(cells));
    }

    private Set<Cell> vitalsBeside(List<Cell> cells) {
        Set<Cell> beside = new TreeSet<>();
        for (Cell cell : cells) {
            for (int row = Math.max(cell.row() - 1, 0); row <= cell.row() + 1; row++) {
                for (int column = Math.max(cell.column() - 1, 0); column <= cell.column() + 1; column++) {
                    beside.add(Cell.of(column, row));
                }
            }
        }
        beside.retainAll(vitals);
        return beside;
    }

    private List<Ship> plainShips(List<ShipClass> wanted) {
        List<List<Cell>> patches = patches(decks);
        boolean joined = wanted.stream()
                .allMatch(ships -> rules.orientations(ships).stream().allMatch(Grid::isJoined));
        if (joined && rules.touching() != Touching.FREE) {
            return ships(patches);
        }
        int wantedDecks =
                wanted.stream().mapToInt(ships -> ships.size() * ships.count()).sum();
        if (decks.size() == wantedDecks && !decks.isEmpty()) {
            List<List<Ship>> ways = ways(wanted);
            if (ways.size() > 1) {
                throw ambiguity(ways.get(0), ways.get(1));
            }
            if (ways.size() == 1) {
                return ways.get(0);
            }
        }
        // No legal fleet looks like this. Placement gives the reasons, if the patches can pass for ships.
        Optional<List<Cell>> odd =
                patches.stream().filter(patch -> !hasKnownShape(patch)).findFirst();
        if (odd.isPresent()) {
            Cell cell = odd.get().get(0);
            String count = decks.size() == wantedDecks
                    ? ""
                    : " (" + Words.counted(decks.size(), "deck") + " are drawn where they need " + wantedDecks + ")";
            throw drawing.lineOf(cell)
                    .fault("the decks cannot be divided into the ships of these rules" + count
                            + "; look at those joined to " + rules.letters().format(cell));
        }
        return ships(patches);
    }

    private List<List<Ship>> ways(List<ShipClass> wanted) {
        try {
            return new ShipPartitioner(rules, decks, vitals, wanted).firstTwo();
        } catch (GaveUpException tooHard) {
            throw drawing.lineOf(decks.iterator().next())
                    .fault("too many decks touch to tell the ships apart; " + SETTLE);
        }
    }

    private NotationException ambiguity(List<Ship> one, List<Ship> other) {
        Ship first = firstNotIn(one, other);
        Ship second = firstNotIn(other, one);
        return drawing.lineOf(first.cells().get(0))
                .fault("the drawing is ambiguous: there could be a ship at " + first.format(rules.letters()) + " or at "
                        + second.format(rules.letters()) + "; " + SETTLE);
    }

    private static Ship firstNotIn(List<Ship> ships, List<Ship> others) {
        Set<Ship> shared = new HashSet<>(others);
        return ships.stream()
                .filter(ship -> !shared.contains(ship))
                .min(Comparator.comparing(ship -> ship.cells().get(0)))
                .orElseThrow();
    }

    /** Groups cells that share sides. */
    private List<List<Cell>> patches(Collection<Cell> cells) {
        CellSet all = CellSet.empty(grid.size());
        for (Cell cell : cells) {
            all = all.plus(grid.index(cell));
        }
        List<List<Cell>> patches = new ArrayList<>();
        Set<Cell> seen = new HashSet<>();
        for (Cell cell : cells) {
            if (!seen.contains(cell)) {
                List<Cell> patch = grid.joinedTo(cell, all);
                seen.addAll(patch);
                patches.add(patch);
            }
        }
        return patches;
    }

    private boolean hasKnownShape(List<Cell> cells) {
        return cells.size() <= Limits.SHAPE_CELLS
                && outlines.contains(Ship.of(cells).shape().cells());
    }

    private List<Ship> ships(List<List<Cell>> patches) {
        return patches.stream().map(this::ship).collect(Collectors.toList());
    }

    private Ship ship(List<Cell> cells) {
        Line line = drawing.lineOf(cells.get(0));
        Ship ship = line.blame(() -> Ship.of(cells));
        List<Cell> marked = cells.stream().filter(vitals::contains).collect(Collectors.toList());
        if (marked.size() > 1) {
            throw line.fault("the ship at " + rules.letters().format(cells.get(0)) + " has more than one @; keep one");
        }
        return marked.isEmpty() ? ship : ship.withVital(marked.get(0));
    }
}
