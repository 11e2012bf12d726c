package io.github.battleship4j.inference;

import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.rules.Shop;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.views.History;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/**
 * What one player has been told of the other's waters. A constraint that decides its cells is kept as facts about them, so
 * that a long game costs one flag a cell. Answers that contradict each other are taken as they come.
 */
@Mutable
public final class Evidence {
    static final int NO_DECK = 1;
    static final int NO_MINE = 2;
    static final int DECK = 4;
    /** Each round only makes the problem smaller, so a long chain of consequences need not be followed to its end. */
    private static final int MOST_ROUNDS = 8;

    private final RuleSet rules;
    private final Player owner;
    private final CellIndex board;
    private final byte[] facts;
    /** How long ago each cell was shot: 1 for the latest answer, 0 for never. */
    private final int[] ages;

    private final BitSet scanned = new BitSet();
    private final BitSet defended = new BitSet();
    private final IntList decks = new IntList();
    private final IntList mines = new IntList();
    private final ToldShips ships = new ToldShips(this);
    private final List<ShipType> types;
    private final boolean isEmpty;
    private List<CountConstraint> constraints;
    private boolean isContradicted;

    private Evidence(RuleSet rules, Player owner, Consumer<EvidenceReader> readAnswers) {
        this.rules = rules;
        this.owner = owner;
        board = new CellIndex(rules.board());
        facts = new byte[board.size()];
        ages = new int[board.size()];
        rules.islands().forEach(island -> note(board.index(island), NO_DECK | NO_MINE));
        EvidenceReader reader = new EvidenceReader(this);
        readAnswers.accept(reader);
        // Mines that may not have been bought are not expected, lest they take the room of a ship.
        int mineCount = Shop.sells(Shop.MINE, rules, owner)
                ? mines.size()
                : rules.side(owner).mineCount();
        types = ShipType.allOf(
                rules, owner, rules.reveal() == Reveal.NAME_ON_HIT ? ships.namesOfHits() : Set.of(), mineCount);
        isEmpty = !reader.hasRead();
        constraints = reader.constraints();
        int round = 0;
        while (round < MOST_ROUNDS && simplify()) {
            round++;
        }
    }

    /** One player's waters before the first move. */
    public static Evidence none(RuleSet rules, Player owner) {
        return new Evidence(rules, owner, reader -> {});
    }

    /** The enemy's waters, by the answers alone. */
    public static Evidence of(PlayerView view) {
        return of(History.standingOf(view), view.player().opponent());
    }

    /** Under {@link UnknownRules} it takes the answers at their plain meaning, which may be wrong. */
    public static Evidence of(Standing now, Player owner) {
        return new Evidence(now.rules(), owner, reader -> reader.readGame(now));
    }

    /** What a puzzle's tallies and givens say. */
    public static Evidence of(Puzzle puzzle) {
        return new Evidence(puzzle.rules(), Player.FIRST, reader -> reader.readPuzzle(puzzle));
    }

    void noteShot(int cell, int age) {
        ages[cell] = age;
    }

    void note(int cell, int fact) {
        if (fact == DECK && !isDeck(cell)) {
            decks.add(cell);
        }
        facts[cell] = (byte) (facts[cell] | fact);
    }

    /** Takes the known cells out of each constraint, and returns whether any constraint then decided its others. */
    private boolean simplify() {
        List<CountConstraint> told = constraints;
        constraints = new ArrayList<>();
        boolean learned = false;
        for (CountConstraint whole : told) {
            CountConstraint rest = whole.countsEveryDeck() ? withoutKnownCells(whole) : whole;
            if (rest.isNeverMet()) {
                isContradicted = true;
            } else if (rest.countsEveryDeck() && (rest.max() == 0 || rest.min() == rest.cells().length)) {
                for (int cell : rest.cells()) {
                    note(cell, rest.max() == 0 ? NO_DECK : DECK);
                    learned = true;
                }
            } else if (!rest.isAlwaysMet()) {
                constraints.add(rest);
            }
        }
        return learned;
    }

    private CountConstraint withoutKnownCells(CountConstraint constraint) {
        IntList unknown = new IntList();
        int known = 0;
        for (int cell : constraint.cells()) {
            if (isDeck(cell)) {
                known++;
            } else if (!isWater(cell)) {
                unknown.add(cell);
            }
        }
        return constraint.rest(unknown.toArray(), known);
    }

    public RuleSet rules() {
        return rules;
    }

    public Player owner() {
        return owner;
    }

    public CellIndex board() {
        return board;
    }

    public List<ShipType> types() {
        return types;
    }

    /** Whether nothing has been told. */
    public boolean isEmpty() {
        return isEmpty;
    }

    public boolean isShot(int cell) {
        return ages[cell] > 0;
    }

    /** Whether a cell is known to hold a deck, shot or not. */
    public boolean isDeck(int cell) {
        return (facts[cell] & DECK) != 0;
    }

    /** Whether a cell is known to hold no deck. */
    public boolean isWater(int cell) {
        return (facts[cell] & NO_DECK) != 0;
    }

    /** Whether an ability that only looks has covered a cell. */
    public boolean wasScanned(int cell) {
        return scanned.get(cell);
    }

    /** Whether a defence that still stands has stopped a move on or near a cell. */
    public boolean isDefended(int cell) {
        return defended.get(cell);
    }

    void noteDefended(int[] cells) {
        Arrays.stream(cells).forEach(defended::set);
    }

    /** Whether a ship is one that only shots can find. */
    boolean hasStealth() {
        return types.stream().anyMatch(type -> type.traits().isStealthy());
    }

    /** Whether some ships may touch although others may not. */
    public boolean someMayTouch() {
        return types.stream().anyMatch(ShipType::mayTouch);
    }

    void noteScanned(int[] cells) {
        Arrays.stream(cells).forEach(scanned::set);
    }

    int ageOf(int cell) {
        return ages[cell];
    }

    byte[] copyOfFacts() {
        return facts.clone();
    }

    /** The cells known to hold a deck, the latest hit first. */
    IntList decks() {
        return decks;
    }

    IntList mines() {
        return mines;
    }

    /** Those that the facts about single cells do not already say. */
    List<CountConstraint> constraints() {
        return constraints;
    }

    ToldShips ships() {
        return ships;
    }

    /** True only if no fleet can have given the answers. */
    boolean isContradicted() {
        return isContradicted || ships.isContradicted();
    }

    /** The cell whose hit would have sunk a ship that lay here, or -1 if the ship would be afloat. */
    public int sinkingCell(Stencil stencil, int corner) {
        int latest = -1;
        for (int deck = 0; deck < stencil.decks().length; deck++) {
            int cell = corner + stencil.decks()[deck];
            if (stencil.mustBeHit(deck)) {
                if (!isShot(cell)) {
                    return -1;
                }
                latest = latest < 0 || ages[cell] < ages[latest] ? cell : latest;
            }
        }
        return latest;
    }
}
