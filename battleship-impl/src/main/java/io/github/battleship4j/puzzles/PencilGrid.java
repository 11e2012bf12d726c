package io.github.battleship4j.puzzles;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.inference.AnswerConstraints;
import io.github.battleship4j.inference.CountConstraint;
import io.github.battleship4j.inference.Stencil;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.Mutable;
import java.util.Arrays;
import java.util.Map;

/** A partly filled puzzle: the marks, the candidates that they leave live, and what each line still lacks. */
@Mutable
final class PencilGrid {
    static final byte OPEN = 0;
    static final byte WATER = 1;
    static final byte DECK = 2;
    /** A deck whose ship is known. */
    static final byte PLACED = 3;

    final PuzzleIndex index;
    final CountConstraint[] lines;
    final long[] live;
    private final byte[] marks;
    private final int[] decksIn;
    private final int[] openIn;
    private final int[] left;
    /** The lines that gained a deck since their candidates were last looked at. */
    private final boolean[] isFuller;

    private final IntList ids;

    /** The index must hold every candidate that the puzzle allows, and may hold more. */
    PencilGrid(PuzzleIndex index, Puzzle puzzle) {
        this.index = index;
        lines = AnswerConstraints.ofTallies(puzzle, index.board).toArray(new CountConstraint[0]);
        live = new long[index.candidates.count() / Long.SIZE + 1];
        Arrays.fill(live, -1L);
        marks = new byte[index.board.size()];
        decksIn = new int[lines.length];
        openIn = new int[lines.length];
        isFuller = new boolean[lines.length];
        for (int line = 0; line < lines.length; line++) {
            openIn[line] = lines[line].cells().length;
            isFuller[line] = true;
        }
        left = new int[index.problem.types().size()];
        for (int type = 0; type < left.length; type++) {
            left[type] = index.problem.left(type);
        }
        ids = new IntList();
        for (Cell island : puzzle.rules().islands()) {
            markWater(index.board.index(island));
        }
        mark(puzzle.givens());
    }

    PencilGrid(PencilGrid other) {
        index = other.index;
        lines = other.lines;
        live = other.live.clone();
        marks = other.marks.clone();
        decksIn = other.decksIn.clone();
        openIn = other.openIn.clone();
        left = other.left.clone();
        isFuller = other.isFuller.clone();
        ids = other.ids;
    }

    void mark(Map<Cell, Puzzle.Part> parts) {
        for (Map.Entry<Cell, Puzzle.Part> given : parts.entrySet()) {
            int cell = index.board.index(given.getKey());
            if (given.getValue() == Puzzle.Part.WATER) {
                markWater(cell);
                continue;
            }
            markDeck(cell);
            index.covering[cell].listIn(live, ids);
            for (int at = 0; at < ids.size(); at++) {
                Stencil stencil = index.candidates.stencil(ids.get(at));
                int deck = Arrays.binarySearch(stencil.decks(), cell - index.candidates.corner(ids.get(at)));
                if (!stencil.has(deck, given.getValue())) {
                    strikeOut(ids.get(at));
                }
            }
        }
    }

    void markWater(int cell) {
        if (close(cell, WATER)) {
            index.covering[cell].removeFrom(live);
        }
    }

    void markDeck(int cell) {
        if (close(cell, DECK)) {
            decksIn[index.rowOf[cell]]++;
            decksIn[index.columnOf[cell]]++;
            isFuller[index.rowOf[cell]] = true;
            isFuller[index.columnOf[cell]] = true;
            index.beside[cell].removeFrom(live);
        }
    }

    private boolean close(int cell, byte mark) {
        if (marks[cell] != OPEN) {
            return false;
        }
        marks[cell] = mark;
        openIn[index.rowOf[cell]]--;
        openIn[index.columnOf[cell]]--;
        return true;
    }

    /** Takes a live candidate. What touches it is struck out as its decks are marked. */
    void place(int id) {
        int corner = index.candidates.corner(id);
        for (int deck : index.candidates.stencil(id).decks()) {
            markDeck(corner + deck);
            marks[corner + deck] = PLACED;
            index.covering[corner + deck].removeFrom(live);
        }
        if (--left[index.candidates.type(id)] == 0) {
            index.ofType[index.candidates.type(id)].removeFrom(live);
        }
    }

    void strikeOut(int id) {
        live[id >> 6] &= ~(1L << id);
    }

    /** Strikes out the candidates that would put more decks in a line than it has room for. */
    void strikeOutTooLong() {
        for (int line = 0; line < lines.length; line++) {
            if (isFuller[line]) {
                isFuller[line] = false;
                index.along[line].listIn(live, ids);
                for (int at = 0; at < ids.size(); at++) {
                    if (newDecksIn(line, ids.get(at)) > room(line)) {
                        strikeOut(ids.get(at));
                    }
                }
            }
        }
    }

    private int newDecksIn(int line, int id) {
        int corner = index.candidates.corner(id);
        int[] lineOf = line < index.board.height() ? index.rowOf : index.columnOf;
        int decks = 0;
        for (int deck : index.candidates.stencil(id).decks()) {
            decks += marks[corner + deck] == OPEN && lineOf[corner + deck] == line ? 1 : 0;
        }
        return decks;
    }

    byte markAt(int cell) {
        return marks[cell];
    }

    int open(int line) {
        return openIn[line];
    }

    /** How many more decks a line needs; none or fewer where its tally is withheld. */
    int lacking(int line) {
        return lines[line].min() - decksIn[line];
    }

    int room(int line) {
        return lines[line].max() - decksIn[line];
    }

    boolean fails(int line) {
        return room(line) < 0 || lacking(line) > open(line);
    }

    /** How many ships of a type are not placed. */
    int left(int type) {
        return left[type];
    }

    boolean isFilled() {
        return Arrays.stream(openIn).allMatch(open -> open == 0);
    }
}
