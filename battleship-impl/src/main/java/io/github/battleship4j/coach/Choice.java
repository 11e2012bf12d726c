package io.github.battleship4j.coach;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.ReviewedMove.Verdict;
import io.github.battleship4j.api.RuleSet;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A move among the others of its kind that the player could have made. */
final class Choice {
    /** Cells that are equally likely can differ in the last bits, which must not make one of them better. */
    private static final double ROUNDING = 1e-9;

    private final PlayerView view;
    private final RuleSet rules;
    private final Knowledge known;
    private final Move move;
    private final Optional<Ability> ability;
    private final Set<Cell> targets;

    /** The view is the one before the move. */
    Choice(PlayerView view, Knowledge known, Move move) {
        this.view = view;
        rules = view.rules();
        this.known = known;
        this.move = move;
        ability = move.ability().flatMap(rules.side(move.player())::ability);
        targets = new LinkedHashSet<>(view.targets());
    }

    /** The cells that a move of this kind aims at for the first time; none if it only looks. */
    List<Cell> shotBy(Move other) {
        return shoots() ? coveredBy(other) : List.of();
    }

    double chanceOf(Move other) {
        return known.decksIn(shotBy(other));
    }

    /** The move itself, unless another is better. */
    Move best() {
        if (!shoots()) {
            return move;
        }
        Move other = ability.map(this::likeliestUse).orElseGet(this::likeliestVolley);
        return chanceOf(other) > chanceOf(move) + ROUNDING && view.check(other).isEmpty() ? other : move;
    }

    Verdict verdict() {
        List<Cell> covered = coveredBy(move);
        long hopeful =
                covered.stream().filter(cell -> !known.isCertainWater(cell)).count();
        long sureTaken = covered.stream().filter(known::isSureHit).count();
        // An ability's area cannot be chosen cell by cell, so one good cell excuses it.
        long free = ability.isPresent() ? 1 : move.cells().size();
        boolean hasArea = ability.map(used -> used.kind() != Ability.Kind.RANGE).orElse(true);
        // Some cell that is not certain water has a ship, though an estimate may not tell which.
        long better = Math.max(count(known::mayHoldShip), Math.min(count(cell -> !known.isCertainWater(cell)), 1));
        if (hasArea && hopeful < Math.min(free, better)) {
            return Verdict.CERTAIN_WATER;
        }
        boolean leftSureHit = sureTaken < Math.min(free, count(known::isSureHit));
        return shoots() && leftSureHit && chanceOf(move) < free ? Verdict.SURE_HIT_LEFT : Verdict.FINE;
    }

    private long count(Predicate<Cell> kind) {
        return targets.stream().filter(kind).count();
    }

    /** Whether the move stops at its first hit, so that its answer does not tell of all its cells. */
    boolean runs() {
        return ability.filter(used -> used.kind() == Ability.Kind.RUN).isPresent();
    }

    private boolean shoots() {
        return ability.map(used -> used.kind().shoots()).orElse(true);
    }

    private List<Cell> coveredBy(Move other) {
        Set<Cell> cells = new LinkedHashSet<>(
                ability.map(used -> used.cellsAt(other.cells().get(0), other.quarterTurns(), rules))
                        .orElse(other.cells()));
        cells.retainAll(targets);
        return new ArrayList<>(cells);
    }

    private Move likeliestVolley() {
        List<Cell> cells = new ArrayList<>(targets);
        cells.sort(Comparator.comparingDouble(cell -> -known.chance(cell)));
        return Move.fire(move.player(), cells.subList(0, Math.min(move.cells().size(), cells.size())));
    }

    /** On a rectangle the area is the same shape wherever it is aimed, so it is laid over a table of chances. */
    private Move likeliestUse(Ability used) {
        int width = rules.width();
        int height = rules.height();
        double[][] chances = new double[height][width];
        targets.forEach(cell -> chances[cell.row()][cell.column()] = known.chance(cell));
        int ways = used.isTurnable() ? rules.board().sides() : 1;
        boolean isRectangle = rules.board().kind() == Board.Kind.RECTANGLE;
        int[][] areas = new int[ways][];
        Arrays.setAll(areas, turns -> isRectangle ? offsetsOf(used, turns) : new int[0]);
        Move best = move;
        double highest = -1;
        for (int cell = 0; cell < width * height; cell++) {
            for (int turns = 0; turns < ways; turns++) {
                double chance = isRectangle
                        ? sum(chances, cell % width, cell / width, areas[turns])
                        : used.cellsAt(Cell.of(cell % width, cell / width), turns, rules).stream()
                                .mapToDouble(covered -> chances[covered.row()][covered.column()])
                                .sum();
                if (chance > highest + ROUNDING) {
                    best = Move.use(move.player(), used.name(), Cell.of(cell % width, cell / width), turns);
                    highest = chance;
                }
            }
        }
        return best;
    }

    /** Pairs of steps across and down. From the board's corners, every one of them lies on the board. */
    private int[] offsetsOf(Ability used, int turns) {
        RuleSet open = RuleSet.classic().withBoard(rules.width(), rules.height());
        int right = rules.width() - 1;
        int bottom = rules.height() - 1;
        return Stream.of(Cell.of(0, 0), Cell.of(right, 0), Cell.of(0, bottom), Cell.of(right, bottom))
                .flatMap(aim -> used.cellsAt(aim, turns, open).stream()
                        .map(cell -> List.of(cell.column() - aim.column(), cell.row() - aim.row())))
                .distinct()
                .flatMap(List::stream)
                .mapToInt(Integer::intValue)
                .toArray();
    }

    private static double sum(double[][] chances, int aimColumn, int aimRow, int[] offsets) {
        double sum = 0;
        for (int at = 0; at < offsets.length; at += 2) {
            int column = aimColumn + offsets[at];
            int row = aimRow + offsets[at + 1];
            if (row >= 0 && row < chances.length && column >= 0 && column < chances[row].length) {
                sum += chances[row][column];
            }
        }
        return sum;
    }
}
