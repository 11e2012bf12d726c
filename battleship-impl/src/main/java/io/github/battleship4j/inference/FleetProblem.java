package io.github.battleship4j.inference;

import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/**
 * What is still open about one player's waters. A layout gives each piece that is left a candidate of its type, so that no
 * two conflict and every constraint is met. Nothing here changes once it is built.
 */
public final class FleetProblem {
    /** So that a problem and what is built on it fit a small heap, and are listed in a second. */
    private static final int MOST_CANDIDATES = 1_000_000;

    private static final long MOST_DECKS = 400_000_000;

    private static final long WORK_PER_SLOT = 60;

    private final Evidence evidence;
    private final OpenWater water;
    private final List<CountConstraint> constraints = new ArrayList<>();
    private final int hits;
    private final boolean isContradicted;
    private final ConstraintIndex index;
    private final Candidates candidates;
    private final int[][] servers;

    /** Which candidates to list: those of a stretch from the cell that {@code start} gives for each stencil. */
    private record Share(int cellsPerRow, long mostDecks, long work, boolean hasEveryHit, IntUnaryOperator start) {}

    private FleetProblem(Evidence evidence, Share share, WorkBudget limit) {
        this.evidence = evidence;
        water = new OpenWater(evidence, limit);
        for (int at = 0; at < evidence.decks().size(); at++) {
            if (!water.isSettledDeck(evidence.decks().get(at))) {
                constraints.add(CountConstraint.exactly(1, evidence.decks().get(at)));
            }
        }
        hits = constraints.size();
        List<CountConstraint> rest = besideSettledPieces();
        isContradicted = rest.removeIf(CountConstraint::isNeverMet);
        rest.stream().filter(constraint -> constraint.min() > 0).forEach(constraints::add);
        // Those that ask for nothing have done their work once the candidates are listed.
        List<CountConstraint> all = new ArrayList<>(constraints);
        rest.stream().filter(constraint -> constraint.max() == 0).forEach(all::add);
        index = new ConstraintIndex(all, evidence);
        limit.spend(WORK_PER_SLOT * index.slots());
        Candidates alone = new CandidateFinder(water, board(), index, constraints, share.hasEveryHit() ? hits : 1)
                .find(evidence, cellsFor(share), share.start(), limit.part(limit.left() / 4 * 3));
        int[][] serversAlone = serversAmong(alone);
        BitSet dropped = Propagation.ruledOut(alone, serversAlone, water, evidence, limit.part(limit.left() / 4));
        candidates = dropped.isEmpty() ? alone : alone.without(dropped);
        servers = dropped.isEmpty() ? serversAlone : serversAmong(candidates);
    }

    /** With every candidate, or where there are too many, a share of them that is spread over the board. */
    public static FleetProblem of(Evidence evidence) {
        return of(evidence, Long.MAX_VALUE, new WorkBudget(Long.MAX_VALUE));
    }

    /**
     * With as many candidates as about so much work can list.
     *
     * @throws GaveUpException if those that the answers call for would take most of the limit
     */
    public static FleetProblem of(Evidence evidence, long work, WorkBudget limit) {
        SplitMix64 random = new SplitMix64(0);
        IntUnaryOperator anywhere = stencil -> random.below(evidence.board().size());
        return new FleetProblem(evidence, new Share(Integer.MAX_VALUE, MOST_DECKS, work, true, anywhere), limit);
    }

    /**
     * With the candidates that answers have met, and those that begin in one stretch of open cells.
     *
     * @param cellsPerRow the length of the stretch, for each row that the tallest ship left can span
     */
    public static FleetProblem inStretch(Evidence evidence, int start, int cellsPerRow, long mostDecks) {
        return new FleetProblem(
                evidence,
                new Share(cellsPerRow, mostDecks, Long.MAX_VALUE, false, stencil -> start),
                new WorkBudget(Long.MAX_VALUE));
    }

    private int cellsFor(Share share) {
        if (water.stencils().size() > Candidates.MOST_STENCILS) {
            throw new GaveUpException(Message.of(
                    "search.too-many-shapes",
                    "the ships can lie in more than {most} ways, too many to reason about; take fewer classes or shorter bent ships",
                    Candidates.MOST_STENCILS));
        }
        long decks = 1;
        long stencils = 1;
        long rows = 1;
        for (Stencil stencil : water.stencils()) {
            if (left(stencil.type().id()) > 0) {
                decks += stencil.decks().length;
                stencils++;
                rows = Math.max(rows, stencil.height());
            }
        }
        long room = Math.min(share.mostDecks() / decks, MOST_CANDIDATES / stencils);
        room = Math.min(room, share.work() / CandidateFinder.workFor(stencils, decks));
        return (int) Math.max(Math.min(rows * share.cellsPerRow(), room), 1);
    }

    private List<CountConstraint> besideSettledPieces() {
        List<CountConstraint> told = evidence.constraints();
        ConstraintIndex slots = new ConstraintIndex(told, evidence);
        BitSet marked = new BitSet();
        IntList marks = new IntList();
        for (Piece piece : water.settled()) {
            slots.findMarks(piece.stencil(), piece.corner(), marks);
            while (marks.size() > 0) {
                marked.set(marks.removeLast());
            }
        }
        List<CountConstraint> rest = new ArrayList<>();
        for (CountConstraint constraint : told) {
            int first = slots.firstSlotOf(rest.size());
            int[] cells = constraint.cells();
            int[] open = IntStream.range(0, cells.length)
                    .filter(at -> !marked.get(first + at))
                    .map(at -> cells[at])
                    .toArray();
            rest.add(constraint.rest(open, cells.length - open.length));
        }
        return rest;
    }

    private int[][] serversAmong(Candidates listed) {
        IntList[] found = new IntList[constraints.size()];
        Arrays.setAll(found, constraint -> new IntList());
        for (int id = 0; id < listed.count() && found.length > 0; id++) {
            for (int mark = 0; mark < listed.markCount(id); mark++) {
                int constraint = constraintOf(listed.mark(id, mark));
                if (mark == 0 || constraint != constraintOf(listed.mark(id, mark - 1))) {
                    found[constraint].add(id);
                }
            }
        }
        int[][] lists = new int[found.length][];
        Arrays.setAll(lists, constraint -> found[constraint].toArray());
        return lists;
    }

    public Evidence evidence() {
        return evidence;
    }

    public RuleSet rules() {
        return evidence.rules();
    }

    public CellIndex board() {
        return evidence.board();
    }

    public List<ShipType> types() {
        return evidence.types();
    }

    /** How many pieces of a type are not settled. */
    public int left(int type) {
        return water.left(type);
    }

    public int piecesLeft() {
        int pieces = 0;
        for (int type = 0; type < types().size(); type++) {
            pieces += left(type);
        }
        return pieces;
    }

    public List<Piece> settled() {
        return water.settled();
    }

    public Candidates candidates() {
        return candidates;
    }

    /** The known decks of unsettled ships come first, the latest hit before the others. Each asks for a mark at least. */
    public List<CountConstraint> constraints() {
        return constraints;
    }

    /** Whether a constraint is one cell known to hold a deck. No candidate has such a cell in its halo, unless some ships may touch. */
    public boolean isKnownDeck(int constraint) {
        return constraint < hits;
    }

    public boolean hasOnlyKnownDecks() {
        return hits == constraints.size();
    }

    /** The candidates that mark a cell of a constraint, ascending. */
    public int[] servers(int constraint) {
        return servers[constraint];
    }

    public int slots() {
        return index.slots();
    }

    public int constraintOf(int slot) {
        return index.constraintOf(slot);
    }

    public int firstSlotOf(int constraint) {
        return index.firstSlotOf(constraint);
    }

    /** How many of a constraint's cells a candidate marks. */
    public int marksIn(int constraint, int id) {
        int marks = 0;
        for (int mark = 0; mark < candidates.markCount(id); mark++) {
            marks += constraintOf(candidates.mark(id, mark)) == constraint ? 1 : 0;
        }
        return marks;
    }

    public boolean isCertainDeck(int cell) {
        return water.isSettledDeck(cell) || evidence.isDeck(cell);
    }

    /** Whether a cell is known to hold no ship that is still hidden. */
    public boolean isRuledOut(int cell) {
        return water.isClosed(cell) || evidence.isWater(cell);
    }

    /** True only where the candidates make no layout. Finding that out can take a search, so false proves nothing. */
    public boolean isPlainlyImpossible() {
        int decks = 0;
        for (ShipType type : types()) {
            if (candidates.countOf(type.id()) < left(type.id())) {
                return true;
            }
            decks += type.isMine() ? 0 : left(type.id()) * type.size();
        }
        return isContradicted
                || water.isContradicted()
                || evidence.isContradicted()
                || Arrays.stream(servers).anyMatch(ids -> ids.length == 0)
                || hits > decks
                || decks > reachableCells().cardinality();
    }

    /** The cells that a ship which is left could cover, were it alone. */
    public BitSet reachableCells() {
        BitSet reachable = new BitSet();
        for (int id = 0; id < candidates.firstOf(types().size() - 1); id++) {
            for (int deck : candidates.stencil(id).decks()) {
                reachable.set(candidates.corner(id) + deck);
            }
        }
        return reachable;
    }

    /** Adds an amount to each cell that a ship on this candidate covers. A mine covers none. */
    public void addToDecks(double[] cells, int id, double amount) {
        if (!candidates.stencil(id).isMine()) {
            candidates.addTo(cells, id, amount);
        }
    }

    /** The error for a problem whose candidates make no layout. */
    public RuntimeException refusal() {
        if (!candidates.isComplete()) {
            return CandidateFinder.tooManyPlaces();
        }
        Violation why = evidence.isEmpty()
                ? Violation.of(
                        Violation.Kind.NO_FLEET_FITS,
                        Message.of(
                                "room.no-layout",
                                "no fleet fits the {width}x{height} board; make it larger, take fewer ships or let them touch",
                                board().width(),
                                board().height()))
                : Violation.of(
                        Violation.Kind.IMPOSSIBLE_ANSWERS,
                        Message.of(
                                "answer.impossible",
                                "no fleet could have given all these answers; one of them is wrong or was written down wrong"));
        return new RuleViolationException(List.of(why));
    }
}
