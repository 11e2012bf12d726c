package io.github.battleship4j.inference;

import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.Memo;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;

/**
 * The places where a piece, taken alone, would have given the answers. They are numbered by type, then by stencil, then in
 * reading order, and each is stored as one number, its code.
 */
public final class Candidates {
    private static final int CORNER_BITS = 15;
    private static final int FEW_STENCILS = 12;
    /** The most stencils that a code has room for. */
    static final int MOST_STENCILS = 1 << (Integer.SIZE - 1 - CORNER_BITS);

    private final Evidence evidence;
    private final Stencil[] stencils;
    private final int[] codes;
    private final int[] firstMarks;
    private final int[] marks;
    private final boolean isComplete;
    private final int[] firstOfType;
    private final Memo<CellCover> cover = new Memo<>();

    Candidates(
            Evidence evidence, List<Stencil> stencils, int[] codes, int[] firstMarks, int[] marks, boolean isComplete) {
        this.evidence = evidence;
        this.stencils = stencils.toArray(new Stencil[0]);
        this.codes = codes;
        this.firstMarks = firstMarks;
        this.marks = marks;
        this.isComplete = isComplete;
        firstOfType = new int[evidence.types().size() + 1];
        int stencil = 0;
        for (int type = 0; type < firstOfType.length; type++) {
            while (stencil < stencils.size() && stencils.get(stencil).type().id() < type) {
                stencil++;
            }
            firstOfType[type] = firstFrom(stencil, 0);
        }
    }

    Candidates without(BitSet dropped) {
        IntList keptCodes = new IntList();
        IntList keptFirstMarks = new IntList();
        IntList keptMarks = new IntList();
        for (int id = dropped.nextClearBit(0); id < count(); id = dropped.nextClearBit(id + 1)) {
            keptCodes.add(codes[id]);
            keptFirstMarks.add(keptMarks.size());
            for (int mark = 0; mark < markCount(id); mark++) {
                keptMarks.add(mark(id, mark));
            }
        }
        keptFirstMarks.add(keptMarks.size());
        return new Candidates(
                evidence,
                List.of(stencils),
                keptCodes.toArray(),
                keptFirstMarks.toArray(),
                keptMarks.toArray(),
                isComplete);
    }

    public static int code(int stencil, int corner) {
        return stencil << CORNER_BITS | corner;
    }

    public int code(int id) {
        return codes[id];
    }

    /** False if there were too many to list, so that one which is missing proves nothing. */
    public boolean isComplete() {
        return isComplete;
    }

    public int count() {
        return codes.length;
    }

    public int countOf(int type) {
        return firstOfType[type + 1] - firstOfType[type];
    }

    /** Where those of a type begin; they end where those of the next begin, also after the last type. */
    public int firstOf(int type) {
        return firstOfType[type];
    }

    /** The first candidate with this stencil at or after this corner, or else the first with a later stencil. */
    public int firstFrom(int stencil, int corner) {
        int found = Arrays.binarySearch(codes, code(stencil, corner));
        return found >= 0 ? found : -found - 1;
    }

    public int stencilNumber(int id) {
        return codes[id] >> CORNER_BITS;
    }

    public Stencil stencil(int id) {
        return stencils[stencilNumber(id)];
    }

    public int type(int id) {
        return stencil(id).type().id();
    }

    public int corner(int id) {
        return codes[id] & ((1 << CORNER_BITS) - 1);
    }

    public int size(int id) {
        return stencil(id).decks().length;
    }

    public int cell(int id, int deck) {
        return corner(id) + stencil(id).decks()[deck];
    }

    /** How many cells of constraints it makes count. */
    public int markCount(int id) {
        return firstMarks[id + 1] - firstMarks[id];
    }

    /** The slots that it marks ascend. */
    public int mark(int id, int number) {
        return marks[firstMarks[id] + number];
    }

    /** Whether no answer has met a piece here. */
    public boolean isUnseen(int id) {
        return markCount(id) == 0;
    }

    /** Whether this is a ship that has yet to be sunk, and so worth a shot. */
    public boolean isAfloat(int id) {
        return !stencil(id).isMine() && (isUnseen(id) || evidence.sinkingCell(stencil(id), corner(id)) < 0);
    }

    /** How many of its decks have been shot. */
    public int hits(int id) {
        int hits = 0;
        for (int deck : stencil(id).decks()) {
            hits += evidence.isShot(corner(id) + deck) ? 1 : 0;
        }
        return hits;
    }

    /** Adds an amount to each of its cells in a table of all cells. */
    public void addTo(double[] table, int id, double amount) {
        int corner = corner(id);
        for (int deck : stencil(id).decks()) {
            table[corner + deck] += amount;
        }
    }

    /** The number of decks of all candidates together. */
    public long decks() {
        long decks = 0;
        for (ShipType type : evidence.types()) {
            decks += (long) countOf(type.id()) * type.size();
        }
        return decks;
    }

    /** Those that cover a cell, ascending. With few stencils, looking each up is quicker than building the {@link #cover}. */
    int[] through(int cell) {
        if (stencils.length > FEW_STENCILS) {
            return cover().through(cell);
        }
        IntList ids = new IntList();
        for (int stencil = 0; stencil < stencils.length; stencil++) {
            int[] decks = stencils[stencil].decks();
            for (int deck = decks.length - 1; deck >= 0; deck--) {
                int id = cell < decks[deck] ? -1 : Arrays.binarySearch(codes, code(stencil, cell - decks[deck]));
                if (id >= 0) {
                    ids.add(id);
                }
            }
        }
        return ids.toArray();
    }

    /** Built when it is first asked for, in memory that grows with {@link #decks}. */
    public CellCover cover() {
        return cover.get(() -> new CellCover(this, evidence.board()));
    }
}
