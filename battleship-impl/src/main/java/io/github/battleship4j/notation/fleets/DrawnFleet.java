package io.github.battleship4j.notation.fleets;

import static io.github.battleship4j.api.NotationException.Kind.AMBIGUOUS;
import static io.github.battleship4j.api.NotationException.Kind.ILLEGAL;
import static io.github.battleship4j.api.NotationException.Kind.REPEATED;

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
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.placement.FleetCheck;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells the water of a drawing from its decks, and the ships apart: by the water, by their signs, or by the only way they can lie. */
final class DrawnFleet {
    /** These settle it where two signs would do equally well as the water. */
    static final Set<String> USUAL_WATER = Set.of(".", "0", "~", "·", "□", "^");

    static final String VITAL = "@";
    private static final String MINE = "*";

    private final Drawing drawing;
    private final RuleSet rules;
    private final Player owner;
    private final Grid grid;
    private final List<ShipClass> classes;
    private final int wantedDecks;
    private final Map<String, List<Cell>> bySign = new TreeMap<>();

    DrawnFleet(Drawing drawing, RuleSet rules, Player owner) {
        this.drawing = drawing;
        this.rules = rules;
        this.owner = owner;
        grid = Grid.of(rules);
        classes = rules.side(owner).ships();
        wantedDecks =
                classes.stream().mapToInt(ships -> ships.size() * ships.count()).sum();
        IntStream.range(0, grid.size())
                .mapToObj(grid::cell)
                .forEach(cell -> bySign.computeIfAbsent(drawing.signAt(cell), sign -> new ArrayList<>())
                        .add(cell));
    }

    Fleet fleet() {
        List<Cell> mines = bySign.getOrDefault(MINE, List.of());
        bySign.entrySet()
                .removeIf(sign ->
                        sign.getKey().equals(MINE) || sign.getValue().stream().allMatch(rules::isIsland));
        bySign.keySet().removeAll(water(bySign.remove("") != null));
        return Fleet.of(ships(), mines);
    }

    /** The sign which, taken as water, leaves the number of decks nearest the rules'. Empty cells may be all of it. */
    private Set<String> water(boolean hasEmptyCells) {
        int extra = bySign.values().stream().mapToInt(List::size).sum() - wantedDecks;
        ToIntFunction<Set<String>> misfit = water -> Math.abs(extra
                - water.stream()
                        .mapToInt(sign -> bySign.getOrDefault(sign, List.of()).size())
                        .sum());
        List<Set<String>> choices =
                new ArrayList<>(hasEmptyCells ? List.of(USUAL_WATER, Set.of()) : List.of(USUAL_WATER));
        bySign.keySet().stream().filter(sign -> !sign.equals(VITAL)).forEach(sign -> choices.add(Set.of(sign)));
        choices.sort(Comparator.comparingInt(misfit));
        if (choices.size() > 1
                && choices.get(0).size() == 1
                && misfit.applyAsInt(choices.get(0)) == misfit.applyAsInt(choices.get(1))) {
            throw drawing.lineOf(Cell.of(0, 0))
                    .fault(
                            AMBIGUOUS,
                            "drawing.two-waters",
                            "the drawing is ambiguous: the water could be [{sign}] or [{other}]; draw it with .",
                            choices.get(0),
                            choices.get(1));
        }
        return choices.get(0);
    }

    private List<Ship> ships() {
        List<Cell> decks =
                bySign.values().stream().flatMap(List::stream).sorted().collect(Collectors.toList());
        Set<List<Cell>> outlines = classes.stream()
                .flatMap(ships -> rules.orientations(ships).stream())
                .map(Shape::cells)
                .collect(Collectors.toSet());
        Predicate<List<Cell>> isShip = cells -> cells.size() <= Limits.SHAPE_CELLS
                && outlines.contains(rules.board().shapeOf(Ship.of(cells)).cells());
        boolean joined = classes.stream()
                .flatMap(ships -> rules.orientations(ships).stream())
                .allMatch(shape -> Grid.isJoined(shape, rules.board()));
        boolean signed =
                bySign.keySet().stream().filter(sign -> !sign.equals(VITAL)).count() > 1;

        List<List<Cell>> byWater = patches(decks);
        List<List<Cell>> bySigns = bySign.values().stream()
                .flatMap(cells -> isShip.test(cells) ? Stream.of(cells) : patches(cells).stream())
                .collect(Collectors.toList());
        if (signed && isWholeFleet(bySigns)) {
            return shipsOf(bySigns);
        }
        if (joined && isWholeFleet(byWater)) {
            return shipsOf(byWater);
        }
        boolean waterParts = joined && rules.touching() != Touching.FREE;
        List<List<Ship>> ways = waterParts || decks.size() != wantedDecks ? List.of() : ways(decks);
        if (ways.size() > 1) {
            throw ambiguity(ways.get(0), ways.get(1));
        }
        if (ways.size() == 1) {
            return ways.get(0);
        }
        // No legal fleet looks like this. Placement gives the reasons, if the patches can pass for ships.
        List<List<Cell>> patches = signed ? bySigns : byWater;
        patches.stream()
                .filter(patch -> !waterParts && !isShip.test(patch))
                .findFirst()
                .ifPresent(odd -> {
                    Line line = drawing.lineOf(odd.get(0));
                    String cell = rules.letters().format(odd.get(0));
                    throw decks.size() == wantedDecks
                            ? line.fault(
                                    ILLEGAL,
                                    "drawing.no-ships",
                                    "the decks cannot be divided into the ships of these rules; look at those joined to {cell}",
                                    cell)
                            : line.fault(
                                    ILLEGAL,
                                    "drawing.deck-count",
                                    "the decks cannot be divided into the ships of these rules ({decks} deck{decks:s} are drawn where they need {wanted}); look at those joined to {cell}",
                                    decks.size(),
                                    wantedDecks,
                                    cell);
                });
        return shipsOf(patches);
    }

    private boolean isWholeFleet(List<List<Cell>> patches) {
        return patches.size() == rules.side(owner).shipCount()
                && FleetCheck.of(rules, owner, Fleet.of(shipsOf(patches), List.of()))
                        .shipsLeft()
                        .isEmpty();
    }

    private List<List<Ship>> ways(List<Cell> decks) {
        try {
            return new ShipPartitioner(rules, classes, decks, drawing)
                    .firstTwo().stream().map(this::shipsOf).collect(Collectors.toList());
        } catch (GaveUpException tooHard) {
            throw drawing.lineOf(decks.get(0))
                    .fault(
                            AMBIGUOUS,
                            "drawing.too-crowded",
                            "too many decks touch to tell the ships apart; draw each ship with a letter of its own, or list the ships");
        }
    }

    /** The ships are in reading order, so the first two that differ start at one cell. */
    private NotationException ambiguity(List<Ship> one, List<Ship> other) {
        int at = IntStream.range(0, one.size())
                .filter(ship -> !one.get(ship).equals(other.get(ship)))
                .findFirst()
                .orElseThrow();
        return drawing.lineOf(one.get(at).cells().get(0))
                .fault(
                        AMBIGUOUS,
                        "drawing.two-ships",
                        "the drawing is ambiguous: there could be a ship at {ship} or at {other}; draw each ship with a letter of its own, or list the ships",
                        new Cells(rules).format(one.get(at)),
                        new Cells(rules).format(other.get(at)));
    }

    /** Groups cells that share sides. */
    private List<List<Cell>> patches(List<Cell> cells) {
        CellSet all = CellSet.empty(grid.size());
        for (Cell cell : cells) {
            all = all.plus(grid.index(cell));
        }
        List<List<Cell>> patches = new ArrayList<>();
        Set<Cell> seen = new HashSet<>();
        for (Cell cell : cells) {
            if (!seen.contains(cell)) {
                patches.add(grid.joinedTo(cell, all));
                seen.addAll(patches.get(patches.size() - 1));
            }
        }
        return patches;
    }

    private List<Ship> shipsOf(List<List<Cell>> patches) {
        return patches.stream()
                .sorted(Comparator.comparing(cells -> cells.get(0)))
                .map(this::ship)
                .collect(Collectors.toList());
    }

    private Ship ship(List<Cell> cells) {
        Line line = drawing.lineOf(cells.get(0));
        Ship ship = line.blame(() -> Ship.of(cells));
        List<Cell> marked = cells.stream()
                .filter(cell -> drawing.signAt(cell).equals(VITAL))
                .collect(Collectors.toList());
        if (marked.size() > 1) {
            throw line.fault(
                    REPEATED,
                    "drawing.two-vital",
                    "the ship at {cell} has more than one @; keep one",
                    rules.letters().format(cells.get(0)));
        }
        return marked.isEmpty() ? ship : ship.withVital(marked.get(0));
    }
}
