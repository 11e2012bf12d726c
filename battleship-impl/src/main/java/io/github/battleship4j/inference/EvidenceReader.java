package io.github.battleship4j.inference;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.rules.AbilityAction;
import io.github.battleship4j.rules.AirDefence;
import io.github.battleship4j.rules.Armour;
import io.github.battleship4j.rules.DyingShot;
import io.github.battleship4j.rules.GiveDeck;
import io.github.battleship4j.rules.Seeker;
import io.github.battleship4j.rules.Shield;
import io.github.battleship4j.rules.Uses;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.views.AddedRules;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** Notes what answers and givens say, the latest first. */
@Mutable
final class EvidenceReader {
    private final Evidence evidence;
    private final CellIndex board;
    private final ToldShips ships;
    private final List<Function<AnswerConstraints, List<CountConstraint>>> counts = new ArrayList<>();
    private final List<CountConstraint> constraints = new ArrayList<>();
    private final BitSet answered = new BitSet();
    private int age;
    /** Whether the moves being read met the shield that stands now. */
    private boolean isShielded;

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
        AnswerConstraints answers = new AnswerConstraints(evidence);
        List<CountConstraint> all = new ArrayList<>(answers.bySight(constraints));
        counts.forEach(count -> all.addAll(count.apply(answers)));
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
        Player owner = evidence.owner();
        // A rule that only decides turns can reopen a cell, but cannot mend what a shot did there.
        boolean mayMend = UnknownRules.first(now, owner).isPresent();
        Predicate<Cell> isReopened = cell -> mayMend && !now.isShot(owner, cell);
        boolean hasAddedRules = AddedRules.anyIn(now.rules());
        isShielded = hasAddedRules && now.counter(owner, Shield.TURNS) > 0;
        for (Standing then = now; then.moveCount() > 0; ) {
            MoveResult heard = then.lastMove().orElseThrow();
            then = then.previous().orElseThrow();
            readMove(heard, isReopened);
            if (hasAddedRules) {
                readAddedRules(heard, then);
            }
        }
    }

    /** What the library's own added rules tell besides the answers to shots, which have just been read. */
    private void readAddedRules(MoveResult heard, Standing before) {
        Move move = heard.move();
        Player owner = evidence.owner();
        Action action = AddedRules.actionOf(move, before.rules()).orElse(null);
        int itsAge = age;
        if (move.player() == owner) {
            isShielded &= !(action instanceof Shield);
            if (action instanceof GiveDeck) {
                readGivenDeck(heard, before);
            }
            return;
        }
        for (ShotResult shot : heard.shots()) {
            if (shot.outcome() == Outcome.SUNK
                    && !(action instanceof DyingShot)
                    && !before.isSolo()
                    && !before.isShot(move.player(), shot.cell())) {
                ships.noteDyingShot(board.index(shot.cell()), shot.notes().containsKey(DyingShot.KEY));
            }
            if (isShielded && shot.notes().containsKey(Shield.KEY)) {
                evidence.noteDefended(evidence.board().within(shot.cell(), 1));
            }
            if (action instanceof Seeker
                    && shot.outcome() == Outcome.UNTOLD
                    && !move.cells().contains(shot.cell())) {
                evidence.note(board.index(shot.cell()), Evidence.DECK);
            }
            if (action instanceof Seeker seeker) {
                counts.add(answers -> List.of(answers.ofSeeker(move.cells().get(0), seeker.steps(), shot, itsAge)));
            }
        }
        if (heard.notes().containsKey(AirDefence.STOPPED)
                && (isShielded
                        || Uses.rule(AirDefence.class, before.rules(), owner).isPresent())) {
            evidence.noteDefended(evidence.board().indexes(AbilityAction.reached(move, before)));
        }
    }

    /** A deck is shown twice only when no other is unhit. */
    private void readGivenDeck(MoveResult heard, Standing before) {
        int itsAge = ++age;
        heard.revealed().forEach(deck -> evidence.note(board.index(deck), Evidence.DECK));
        Set<Cell> shown = new HashSet<>();
        before.history().stream()
                .filter(earlier -> earlier.move().player() == evidence.owner()
                        && earlier.move().ability().equals(heard.move().ability()))
                .forEach(earlier -> shown.addAll(earlier.revealed()));
        if (shown.containsAll(heard.revealed())) {
            counts.add(answers -> List.of(answers.ofNoDeckBut(shown, itsAge)));
        }
    }

    /** Whether armour or a shield has kept a shot from spending its cell. */
    static boolean isHeldOff(ShotResult shot) {
        return shot.notes().containsKey(Armour.KEY) || shot.notes().containsKey(Shield.KEY);
    }

    private void readMove(MoveResult heard, Predicate<Cell> isReopened) {
        if (heard.move().player() != evidence.owner() && (heard.totals().isPresent() || isLook(heard))) {
            int itsAge = ++age;
            counts.add(answers -> answers.of(heard, itsAge));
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
        return (heard.scanned().isPresent() || heard.notes().containsKey("none"))
                && AddedRules.actionOf(heard.move(), evidence.rules()).isEmpty()
                && heard.move()
                        .ability()
                        .flatMap(evidence.rules().side(heard.move().player())::ability)
                        .filter(ability -> !ability.kind().shoots())
                        .isPresent();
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
        age++;
        if (shot.notes().containsKey(Armour.KEY)) {
            ships.noteArmour(cell);
        }
        if (answered.get(cell)) {
            return;
        }
        answered.set(cell, shot.outcome() != Outcome.UNTOLD);
        if ((isReopened || isHeldOff(shot)) && shot.outcome() != Outcome.SUNK) {
            if (shot.outcome() == Outcome.HIT) {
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
