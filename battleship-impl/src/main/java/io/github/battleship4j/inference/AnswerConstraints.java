package io.github.battleship4j.inference;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.Touching;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Says each answer that is about several cells at once as constraints. */
public final class AnswerConstraints {
    private final Evidence evidence;
    private final RuleSet rules;
    private final CellIndex board;

    AnswerConstraints(Evidence evidence) {
        this.evidence = evidence;
        rules = evidence.rules();
        board = evidence.board();
    }

    static CountConstraint ofNearMiss(ShotResult miss, CellIndex board) {
        int[] round = Arrays.stream(board.stepsTooNear(board.index(miss.cell()), Touching.NONE))
                .map(step -> board.index(miss.cell()) + step)
                .filter(board::contains)
                .toArray();
        return miss.isNear() && miss.nearDecks().isEmpty()
                ? CountConstraint.atLeastOne(round)
                : CountConstraint.exactly(miss.nearDecks().orElse(0), round);
    }

    /** The rows and then the columns. One that is withheld may have any number of decks. */
    public static List<CountConstraint> ofTallies(Puzzle puzzle, CellIndex board) {
        List<CountConstraint> lines = new ArrayList<>();
        for (int row = 0; row < board.height(); row++) {
            lines.add(ofTally(puzzle.rows().get(row), board.index(0, row), board.step(1, 0), board.width()));
        }
        for (int column = 0; column < board.width(); column++) {
            lines.add(ofTally(puzzle.columns().get(column), board.index(column, 0), board.step(0, 1), board.height()));
        }
        return lines;
    }

    private static CountConstraint ofTally(OptionalInt tally, int first, int step, int length) {
        int[] cells = new int[length];
        Arrays.setAll(cells, at -> first + at * step);
        return new CountConstraint(
                cells, tally.orElse(0), tally.orElse(length), CountConstraint.Counted.DECKS, null, false);
    }

    List<CountConstraint> of(MoveResult answered, int age) {
        return answered.totals().map(this::ofTotals).orElseGet(() -> bySight(ofScan(answered, age)));
    }

    List<CountConstraint> bySight(List<CountConstraint> told) {
        return evidence.hasStealth()
                ? told.stream().map(CountConstraint::bySight).collect(Collectors.toList())
                : told;
    }

    /** It takes the nearest unhit deck and of those the first in reading order, so none comes before the one that it hit. */
    CountConstraint ofSeeker(Cell aim, int reach, ShotResult shot, int age) {
        boolean found = shot.isHit() || !shot.cell().equals(aim);
        int steps = rules.board().distance(aim, shot.cell());
        IntStream passed = found
                ? IntStream.concat(
                        board.stepsAway(aim, 0, steps - 1),
                        board.stepsAway(aim, steps, steps).filter(cell -> cell < board.index(shot.cell())))
                : board.stepsAway(aim, 0, reach);
        return CountConstraint.exactly(0, unshotAt(age, passed));
    }

    /** Of the cells that were unshot at the time, only these hold a deck. */
    CountConstraint ofNoDeckBut(Set<Cell> decks, int age) {
        return CountConstraint.exactly(
                0,
                unshotAt(
                        age,
                        IntStream.range(0, board.size())
                                .filter(cell -> board.contains(cell) && !decks.contains(board.cell(cell)))));
    }

    private List<CountConstraint> ofScan(MoveResult answered, int age) {
        Move move = answered.move();
        Ability ability =
                move.ability().flatMap(rules.side(move.player())::ability).orElseThrow();
        Cell aim = move.cells().get(0);
        if (answered.scanned().isEmpty()) {
            return List.of(ofNoDeckBut(Set.of(), age));
        }
        int told = answered.scanned().orElseThrow();
        int[] area = unshotAt(age, Arrays.stream(board.indexes(ability.cellsAt(aim, move.quarterTurns(), rules))));
        evidence.noteScanned(area);
        return switch (ability.kind()) {
            case SCAN -> List.of(CountConstraint.exactly(told, area));
            case DETECT -> List.of(told == 0 ? CountConstraint.exactly(0, area) : CountConstraint.atLeastOne(area));
            case REVEAL ->
                List.of(
                        CountConstraint.exactly(told, board.indexes(answered.revealed())),
                        CountConstraint.exactly(told, area));
            case RANGE ->
                List.of(
                        CountConstraint.exactly(0, unshotAt(age, board.stepsAway(aim, 0, told - 1))),
                        CountConstraint.atLeastOne(unshotAt(age, board.stepsAway(aim, told, told))));
            case STRIKE, RUN -> throw new IllegalStateException("a " + ability.kind() + " has shots, not a number");
        };
    }

    private int[] unshotAt(int age, IntStream cells) {
        return cells.filter(cell -> evidence.ageOf(cell) < age).toArray();
    }

    private List<CountConstraint> ofTotals(Totals totals) {
        int[] cells = board.indexes(totals.cells());
        List<CountConstraint> told = new ArrayList<>();
        addPooled(told, totals.hits(), totals.hitNames(), cells, CountConstraint.Counted.DECKS);
        if (totals.hits() > 0 && rules.reveal() != Reveal.HIT_ONLY) {
            addPooled(told, totals.sunk(), totals.sunkNames(), cells, CountConstraint.Counted.SINKINGS);
        }
        for (List<Cell> outline : totals.outlines()) {
            int[] shotNow = board.indexes(
                    outline.stream().filter(totals.cells()::contains).collect(Collectors.toList()));
            told.add(CountConstraint.exactly(1, shotNow).counting(CountConstraint.Counted.SINKINGS));
        }
        ShipType mines = evidence.types().get(evidence.types().size() - 1);
        if (mines.count() > 0) {
            told.add(CountConstraint.exactly(totals.mines(), cells).of(mines));
        }
        int found = totals.hits() + totals.mines();
        if (rules.nearMiss() != NearMiss.NONE && found < cells.length) {
            told.addAll(bySight(List.of(CountConstraint.exactly(found + totals.nearMisses(), cells)
                    .counting(CountConstraint.Counted.CONTACTS))));
        }
        return told;
    }

    /** One count for all ships, or where names were told, one for each type. */
    private void addPooled(
            List<CountConstraint> told, int count, List<String> names, int[] cells, CountConstraint.Counted what) {
        if (names.isEmpty()) {
            told.add(CountConstraint.exactly(count, cells).counting(what));
        }
        for (ShipType type : names.isEmpty() ? List.<ShipType>of() : evidence.types()) {
            if (!type.isMine()) {
                int named = (int) names.stream().filter(type::answersTo).count();
                told.add(CountConstraint.exactly(named, cells).counting(what).of(type));
            }
        }
    }
}
