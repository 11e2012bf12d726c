package io.github.battleship4j.coach;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.ReviewedMove.Verdict;
import io.github.battleship4j.api.RuleSet;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** A move among the others of its kind that the player could have made. */
final class Choice {
    /** Cells that are equally likely can differ in the last bits, which must not make one of them better. */
    private static final double ROUNDING = 1e-9;

    private final RuleSet rules;
    private final Knowledge known;
    private final Move move;
    private final Optional<Ability> ability;
    private final Set<Cell> targets;

    /** The view is the one before the move. */
    Choice(PlayerView view, Knowledge known, Move move) {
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
        Move best = move;
        double highest = chanceOf(move);
        for (Move other : ability.map(this::everyUse).orElseGet(() -> List.of(likeliestVolley()))) {
            double chance = chanceOf(other);
            if (chance > highest + ROUNDING) {
                best = other;
                highest = chance;
            }
        }
        return best;
    }

    Verdict verdict() {
        List<Cell> covered = coveredBy(move);
        long hopeful =
                covered.stream().filter(cell -> !known.isCertainWater(cell)).count();
        long sureTaken = covered.stream().filter(known::isSureHit).count();
        // An ability's area cannot be chosen cell by cell, so one good cell excuses it.
        long free = ability.isPresent() ? 1 : move.cells().size();
        boolean hasArea = ability.map(used -> used.kind() != Ability.Kind.RANGE).orElse(true);
        if (hasArea && hopeful < Math.min(free, count(known::hasChanceOfShip))) {
            return Verdict.CERTAIN_WATER;
        }
        boolean leftSureHit = sureTaken < Math.min(free, count(known::isSureHit));
        return shoots() && leftSureHit && chanceOf(move) < free ? Verdict.SURE_HIT_LEFT : Verdict.FINE;
    }

    private long count(Predicate<Cell> kind) {
        return targets.stream().filter(kind).count();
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
        return Move.fire(move.player(), cells.subList(0, move.cells().size()));
    }

    private List<Move> everyUse(Ability used) {
        List<Move> uses = new ArrayList<>();
        for (int cell = 0; cell < rules.width() * rules.height(); cell++) {
            Cell aim = Cell.of(cell % rules.width(), cell / rules.width());
            for (int turns = 0; turns < (used.isTurnable() ? 4 : 1); turns++) {
                uses.add(Move.use(move.player(), used.name(), aim, turns));
            }
        }
        return uses;
    }
}
