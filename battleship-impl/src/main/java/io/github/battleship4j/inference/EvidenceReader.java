package io.github.battleship4j.inference;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.util.Mutable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Notes what answers and givens say, the latest first. */
@Mutable
final class EvidenceReader {
    private final Evidence evidence;
    private final CellIndex board;
    private final ToldShips ships;
    private final Map<Integer, MoveResult> countsByAge = new LinkedHashMap<>();
    private final List<CountConstraint> constraints = new ArrayList<>();
    private int age;

    EvidenceReader(Evidence evidence) {
        this.evidence = evidence;
        board = evidence.board();
        ships = evidence.ships();
    }

    boolean hasRead() {
        return age > 0;
    }

    /** Only once all is read, since a count is of the cells that were unhit at its time. */
    List<CountConstraint> constraints() {
        List<CountConstraint> all = new ArrayList<>(constraints);
        countsByAge.forEach((itsAge, move) -> all.addAll(new AnswerConstraints(evidence).of(move, itsAge)));
        return all;
    }

    void readPuzzle(Puzzle puzzle) {
        age++;
        constraints.addAll(AnswerConstraints.ofTallies(puzzle, board));
        puzzle.givens().forEach((cell, part) -> {
            evidence.note(board.index(cell), part == Puzzle.Part.WATER ? Evidence.NO_DECK : Evidence.DECK);
            ships.notePart(board.index(cell), part);
        });
    }

    void readMove(MoveResult move) {
        if (move.scanned().isPresent() || move.totals().isPresent()) {
            countsByAge.put(++age, move);
            move.totals().ifPresent(this::readTotals);
        }
        for (int shot = move.shots().size() - 1; shot >= 0; shot--) {
            readShot(move.shots().get(shot));
        }
    }

    /** All shots of such a volley are of one age. */
    private void readTotals(Totals totals) {
        totals.cells().forEach(cell -> evidence.noteShot(board.index(cell), age));
        totals.hitNames().forEach(ships::noteNameOfHit);
        ships.noteSunk(age, totals.sunkNames());
        totals.outlines().forEach(this::readOutline);
    }

    private void readShot(ShotResult shot) {
        if (shot.isWasted()) {
            return;
        }
        int cell = board.index(shot.cell());
        evidence.noteShot(cell, ++age);
        switch (shot.outcome()) {
            case MISS -> {
                evidence.note(cell, Evidence.NO_DECK | Evidence.NO_MINE);
                if (evidence.rules().nearMiss() != NearMiss.NONE) {
                    constraints.add(AnswerConstraints.ofNearMiss(shot, board));
                }
            }
            case UNTOLD -> {}
            case HIT, SUNK -> readHit(cell, shot);
            case MINE -> {
                evidence.note(cell, Evidence.NO_DECK);
                evidence.mines().add(cell);
            }
        }
    }

    private void readHit(int cell, ShotResult shot) {
        evidence.note(cell, Evidence.DECK);
        ships.noteHit(cell, shot);
        if (shot.outcome() == Outcome.SUNK) {
            shot.shipName().ifPresent(name -> ships.noteSunk(age, List.of(name)));
            readOutline(shot.shipCells());
        }
    }

    private void readOutline(List<Cell> cells) {
        int[] outline = board.indexes(cells);
        for (int cell : outline) {
            evidence.note(cell, Evidence.DECK);
        }
        ships.noteOutline(outline);
    }
}
