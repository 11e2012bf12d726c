package io.github.battleship4j.inference;

import java.util.BitSet;
import io.github.battleship4j.views.History;
import io.github.battleship4j.api.Player;
import java.util.function.Predicate;
import io.github.battleship4j.api.rule.Standing;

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
    private final BitSet answered = new BitSet();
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

    void readGame(Standing now) {
        // A rule that only decides turns can reopen a cell, but cannot mend what a shot did there.
        boolean mayMend = UnknownRules.first(now, evidence.owner()).isPresent();
        Predicate<Cell> isReopened = cell -> mayMend && !now.isShot(evidence.owner(), cell);
History.newestFirst(now, heard -> readMove(heard, isReopened));
    }

    /** The cells of one player's waters that a move has shot, whoever made it. */
    static List<Cell> cellsShot(MoveResult heard, Player owner) {
        List<Cell> cells = new ArrayList<>();
        heard.shots().stream().filter(shot -> shot.shooter() != owner).forEach(shot -> cells.add(shot.cell()));
        heard.totals().filter(totals -> heard.move().player() != owner).ifPresent(totals -> cells.addAll(totals.cells()));
        return cells;
    }

    private void readMove(MoveResult heard, Predicate<Cell> isReopened) {
        if (heard.move().player() != evidence.owner() && (heard.totals().isPresent() || isLook(heard))) {
            countsByAge.put(++age, heard);
            heard.totals().ifPresent(totals -> readTotals(totals, isReopened));
        }
        for (int at = heard.shots().size() - 1; at >= 0; at--) {
            ShotResult shot = heard.shots().get(at);
            if (shot.shooter() != evidence.owner() && !shot.isWasted()) {
                readShot(shot, isReopened.test(shot.cell()));
            }
        }
    }

    /** What a number means after an added action, only its rule knows. */
    private boolean isLook(MoveResult heard) {
        return heard.scanned().isPresent()
                && heard.move().ability().flatMap(evidence.rules().side(heard.move().player())::ability)
                        .filter(ability -> !ability.kind().shoots()).isPresent();
    }


    /** All shots of such a volley are of one age. */
    private void readTotals(Totals totals, Predicate<Cell> isReopened) {
        for (Cell cell : totals.cells()) {
            if (!isReopened.test(cell) && !evidence.isShot(board.index(cell))) {
                evidence.noteShot(board.index(cell), age);
            }
        }
        totals.hitNames().forEach(ships::noteNameOfHit);
        ships.noteSunk(age, totals.sunkNames());
        totals.outlines().forEach(this::readOutline);
    }

    /** Only the latest answer for a cell counts. A reopened hit is a deck still to be shot, and any other answer is void. */
    private void readShot(ShotResult shot, boolean isReopened) {
        int cell = board.index(shot.cell());
        if (answered.get(cell)) {
            return;
        }
        answered.set(cell, shot.outcome() != Outcome.UNTOLD);
        age++;
        if (isReopened && shot.outcome() != Outcome.SUNK) { if (shot.outcome() == Outcome.HIT) {
                readHit(cell, shot);
            }
            return;
        }
        if (!evidence.isShot(cell)) {
            evidence.noteShot(cell, age);
        }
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
