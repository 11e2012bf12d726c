package io.github.battleship4j.inference;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.views.History;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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
    private final IntList decks = new IntList();
    private final IntList mines = new IntList();
    private final Map<Integer, ShotResult> hits = new HashMap<>();
    private final Map<Integer, Puzzle.Part> parts = new HashMap<>();
    private final Map<Integer, int[]> outlines = new HashMap<>();
    private final Map<Integer, List<String>> namesSunkByAge = new HashMap<>();
    private final Map<Integer, MoveResult> countsByAge = new LinkedHashMap<>();
    private final Set<String> namesOfHits = new HashSet<>();
    private final List<ShipType> types;
    private List<CountConstraint> constraints = new ArrayList<>();
    private int age;
    private boolean isContradicted;

    private Evidence(RuleSet rules, Player owner, Consumer<Evidence> readAnswers) {
        this.rules = rules;
        this.owner = owner;
        board = new CellIndex(rules.width(), rules.height());
        facts = new byte[board.size()];
        ages = new int[board.size()];
        rules.islands().forEach(island -> note(board.index(island), NO_DECK | NO_MINE));
        readAnswers.accept(this);
        types = ShipType.allOf(rules, owner, rules.reveal() == Reveal.NAME_ON_HIT ? namesOfHits : Set.of());
        countsByAge.forEach((itsAge, move) -> constraints.addAll(new AnswerConstraints(this).of(move, itsAge)));
        int round = 0;
        while (round < MOST_ROUNDS && simplify()) {
            round++;
        }
    }

    /** One player's waters before the first move. */
    public static Evidence none(RuleSet rules, Player owner) {
        return new Evidence(rules, owner, evidence -> {});
    }

    /** The enemy's waters, by the answers alone. */
    public static Evidence of(PlayerView view) {
        return new Evidence(
                view.rules(),
                view.player().opponent(),
                evidence -> History.newestFirst(view, heard -> {
                    if (heard.move().player() == view.player()) {
                        evidence.readMove(heard);
                    }
                }));
    }

    /** What a puzzle's tallies and givens say. */
    public static Evidence of(Puzzle puzzle) {
        return new Evidence(puzzle.rules(), Player.FIRST, evidence -> evidence.readPuzzle(puzzle));
    }

    private void readPuzzle(Puzzle puzzle) {
        age++;
        constraints.addAll(AnswerConstraints.ofTallies(puzzle, board));
        puzzle.givens().forEach((cell, part) -> {
            note(board.index(cell), part == Puzzle.Part.WATER ? NO_DECK : DECK);
            parts.put(board.index(cell), part);
        });
    }

    private void readMove(MoveResult move) {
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
        totals.cells().forEach(cell -> ages[board.index(cell)] = age);
        namesOfHits.addAll(totals.hitNames());
        namesSunkByAge.put(age, totals.sunkNames());
        totals.outlines().forEach(this::readOutline);
    }

    private void readShot(ShotResult shot) {
        if (shot.isWasted()) {
            return;
        }
        int cell = board.index(shot.cell());
        ages[cell] = ++age;
        switch (shot.outcome()) {
            case MISS -> {
                note(cell, NO_DECK | NO_MINE);
                if (rules.nearMiss() != NearMiss.NONE) {
                    constraints.add(AnswerConstraints.ofNearMiss(shot, board));
                }
            }
            case UNTOLD -> {}
            case HIT, SUNK -> readHit(cell, shot);
            case MINE -> {
                note(cell, NO_DECK);
                mines.add(cell);
            }
        }
    }

    private void readHit(int cell, ShotResult shot) {
        note(cell, DECK);
        hits.put(cell, shot);
        shot.shipName().ifPresent(namesOfHits::add);
        if (shot.outcome() == Outcome.SUNK) {
            shot.shipName().ifPresent(name -> namesSunkByAge.put(age, List.of(name)));
            readOutline(shot.shipCells());
        }
    }

    private void readOutline(List<Cell> cells) {
        int[] outline = board.indexes(cells);
        for (int cell : outline) {
            note(cell, DECK);
            int[] other = outlines.put(cell, outline);
            isContradicted |= other != null;
        }
    }

    private void note(int cell, int fact) {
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
        return age == 0;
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

    /** The names that were told when the ship on this cell sank, of it and of any that sank with it. */
    List<String> namesSunkAt(int sinkingCell) {
        return namesSunkByAge.getOrDefault(ages[sinkingCell], List.of());
    }

    /** True only if no fleet can have given the answers. */
    boolean isContradicted() {
        // A type of several classes has room for more wrecks of one name than that class has ships.
        Map<String, Integer> wrecks = new HashMap<>();
        namesSunkByAge.values().forEach(names -> names.forEach(name -> wrecks.merge(name, 1, Integer::sum)));
        return isContradicted
                || rules.side(owner).ships().stream()
                        .anyMatch(ships -> wrecks.getOrDefault(ships.name(), 0) > ships.count());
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

    /** The decks of the sunk ship on a cell, if they were shown. */
    int @Nullable [] outlineAt(int cell) {
        return outlines.get(cell);
    }

    /** Whether a ship here would have been called hit or sunk, named and outlined just as the answers have it. */
    boolean wouldAnswerAlike(Stencil stencil, int corner) {
        int sinking = rules.reveal() == Reveal.HIT_ONLY ? -1 : sinkingCell(stencil, corner);
        int[] steps = stencil.decks();
        for (int deck = 0; deck < steps.length; deck++) {
            int cell = corner + steps[deck];
            if (isDeck(cell)
                    && !(isAnsweredBy(cell, stencil.type(), cell == sinking)
                            && isOutlined(deck, cell, stencil)
                            && stencil.has(deck, parts.getOrDefault(cell, Puzzle.Part.SHIP)))) {
                return false;
            }
        }
        return true;
    }

    private boolean isAnsweredBy(int cell, ShipType type, boolean sinks) {
        ShotResult hit = hits.get(cell);
        return hit == null
                || ((hit.outcome() == Outcome.SUNK) == sinks
                        && hit.shipName().map(type::answersTo).orElse(true));
    }

    /** Every cell of an outline is a known deck, so a ship that agrees on one cell's neighbours agrees on the whole. */
    private boolean isOutlined(int deck, int cell, Stencil stencil) {
        int[] outline = outlineAt(cell);
        int[] steps = stencil.decks();
        int next = (deck + 1) % steps.length;
        return outline == null || (outline.length == steps.length && outline[next] == cell - steps[deck] + steps[next]);
    }
}
