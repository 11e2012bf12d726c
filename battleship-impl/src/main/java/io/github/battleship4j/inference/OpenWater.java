package io.github.battleship4j.inference;

import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.grid.ShapeRange;
import io.github.battleship4j.rules.EdgeRule;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The board once the mines that were found and the wrecks whose place is certain are <em>settled</em>: they leave the
 * fleet, and close their cells and those round them.
 */
@Mutable
final class OpenWater {
    private static final int CLOSED = Evidence.NO_DECK | Evidence.NO_MINE;
    private static final int SETTLED_DECK = 8;
    /** Too near a known deck for any ship but that deck's own. */
    private static final int NEAR_DECK = 16;
    /** Too near a settled piece for any but a ship that may touch. */
    private static final int CROWDED = 32;
    /** Settling only makes the problem smaller, so a long chain of consequences need not be followed to its end. */
    private static final int MOST_ROUNDS = 8;

    private static final long WORK_PER_STENCIL_DECK = 200;
    private static final long WORK_PER_TRY = 15;

    private final Evidence evidence;
    private final CellIndex board;
    private final RuleSet rules;
    private final List<Stencil> stencils = new ArrayList<>();
    private final byte[] facts;
    private final int[] left;
    private final List<Piece> settled = new ArrayList<>();
    /** The ships that may touch and are not settled. */
    private int freeToTouch;

    private boolean isContradicted;

    OpenWater(Evidence evidence, WorkBudget limit) {
        this.evidence = evidence;
        board = evidence.board();
        rules = evidence.rules();
        facts = evidence.copyOfFacts();
        left = new int[evidence.types().size()];

        for (ShipType type : evidence.types()) {
            left[type.id()] = type.count();
            freeToTouch += type.mayTouch() ? type.count() : 0;
            for (Shape shape : type.orientations()) {
                for (ShapeRange range : ShapeRange.allOf(shape, rules.board())) {
                    stencils.add(Stencil.of(type, range, board, type.mayTouch() ? Touching.FREE : rules.touching()));
                    limit.spend(WORK_PER_STENCIL_DECK * shape.size());
                }
            }
        }
        for (int at = 0; at < evidence.decks().size(); at++) {
            int deck = evidence.decks().get(at);
            note(deck, board.stepsTooNear(deck, rules.touching()), NEAR_DECK);
        }
        for (int mine = 0; mine < evidence.mines().size(); mine++) {
            settle(mineAt(evidence.mines().get(mine)));
        }
        WorkBudget settling = limit.part(limit.left() / 4);
        int round = 0;
        while (round < MOST_ROUNDS && settleWrecks(settling)) {
            round++;
        }
    }

    private Piece mineAt(int cell) {
        int last = stencils.size() - 1;
        while (!isOnBoard(stencils.get(last), cell)) {
            last--;
        }
        return new Piece(stencils.get(last), cell);
    }

    private boolean settleWrecks(WorkBudget budget) {
        int before = settled.size();
        for (int at = 0; at < evidence.decks().size() && !budget.isSpent(); at++) {
            int cell = evidence.decks().get(at);
            if (!isSettledDeck(cell) && evidence.isShot(cell)) {
                onlyWreckOn(cell, budget).ifPresent(this::settle);
            }
        }
        return settled.size() > before;
    }

    private Optional<Piece> onlyWreckOn(int cell, WorkBudget budget) {
        int[] outline = evidence.ships().outlineAt(cell);
        Optional<Piece> found = Optional.empty();
        for (Stencil stencil : stencils) {
            int[] decks = stencil.decks();
            budget.spend(WORK_PER_TRY * decks.length);
            for (int deck = 0; deck < decks.length && (outline == null || outline.length == decks.length); deck++) {
                int corner = cell - decks[deck];
                if ((outline == null || outline[deck] == cell)
                        && isOnBoard(stencil, corner)
                        && allows(stencil, corner)) {
                    if (found.isPresent() || evidence.sinkingCell(stencil, corner) < 0) {
                        return Optional.empty();
                    }
                    found = Optional.of(new Piece(stencil, corner));
                }
            }
        }
        return found;
    }

    private void settle(Piece piece) {
        Stencil stencil = piece.stencil();
        boolean isAllowed = allows(stencil, piece.corner());
        isContradicted |= !isAllowed;
        if (isAllowed) {
            settled.add(piece);
            left[stencil.type().id()]--;
            note(piece.corner(), stencil.decks(), stencil.isMine() ? CLOSED : CLOSED | SETTLED_DECK);
            freeToTouch -= stencil.type().mayTouch() ? 1 : 0;
            note(piece.corner(), stencil.halo(), freeToTouch > 0 ? CROWDED : CLOSED);
        }
    }

    private void note(int corner, int[] steps, int fact) {
        for (int step : steps) {
            facts[corner + step] = (byte) (facts[corner + step] | fact);
        }
    }

    /** A quick test that rules out most places late in a game. The corner may be any number. */
    boolean endsOnClosedCell(Stencil stencil, int corner) {
        int last = corner + stencil.decks()[stencil.decks().length - 1];
        return last >= facts.length || (facts[last] & CLOSED) == CLOSED;
    }

    /** The corner may be any number. */
    boolean isOnBoard(Stencil stencil, int corner) {
        int row = board.row(corner);
        return stencil.range().contains(corner - board.index(0, row), row);
    }

    /** Whether a piece here, taken alone, agrees with all that is known of single cells. */
    boolean allows(Stencil stencil, int corner) {
        if (left[stencil.type().id()] == 0) {
            return false;
        }
        int forbidden = stencil.isMine() ? Evidence.NO_MINE | Evidence.DECK : Evidence.NO_DECK;
        forbidden |= stencil.type().mayTouch() ? 0 : CROWDED;
        int found = 0;
        for (int deck : stencil.decks()) {
            found |= facts[corner + deck];
            if ((found & forbidden) != 0) {
                return false;
            }
        }
        return ((found & NEAR_DECK) == 0 || freeToTouch > 0 || !touchesKnownDeck(stencil, corner))
                && ((found & Evidence.DECK) == 0 || evidence.ships().wouldAnswerAlike(stencil, corner))
                && keepsEdgeRule(stencil, corner);
    }

    private boolean touchesKnownDeck(Stencil stencil, int corner) {
        for (int near : stencil.halo()) {
            if ((facts[corner + near] & (Evidence.DECK | SETTLED_DECK)) == Evidence.DECK) {
                return true;
            }
        }
        return false;
    }

    private boolean keepsEdgeRule(Stencil stencil, int corner) {
        return rules.edge() == Edge.FREE
                || stencil.isMine()
                || new EdgeRule(rules.edge())
                        .allows(Ship.of(stencil.shape(), board.cell(corner)).cells(), rules);
    }

    /** Whether a cell is known to hold nothing that is still hidden. */
    boolean isClosed(int cell) {
        return (facts[cell] & CLOSED) == CLOSED;
    }

    boolean isSettledDeck(int cell) {
        return (facts[cell] & SETTLED_DECK) != 0;
    }

    /** In the order of their types. */
    List<Stencil> stencils() {
        return stencils;
    }

    int left(int type) {
        return left[type];
    }

    List<Piece> settled() {
        return settled;
    }

    boolean isContradicted() {
        return isContradicted;
    }
}
