package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.inference.AnswerReplay;
import io.github.battleship4j.inference.CellIndex;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.PortableMath;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import io.github.battleship4j.views.Losses;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A Markov chain over guesses at a fleet and its secret moves, for rules that can only be played. Each fault makes a
 * guess less likely by a fixed factor, so among those without any, all are equally likely.
 *
 * <p>A replay is dear, so a proposal must first pass a test by the plain meaning of the answers, which the second test
 * then divides out: delayed acceptance, by Christen and Fox. A misleading plain meaning costs time and biases nothing.
 */
@Mutable
final class ReplayChain {
    private static final long WORK_PER_STEP = 250;
    private static final long WORK_PER_DECK = 60;
    /** How much less likely the first test takes a guess to be for each cell that is not as it was told. */
    private static final double PLAIN_PENALTY = 40;

    private static final double LEAST_PENALTY = 3;
    private static final double MOST_PENALTY = 3_000;
    private static final double TUNING = 1.01;

    private final Evidence plain;
    private final RuleSet rules;
    private final CellIndex board;
    private final AnswerReplay replay;
    private final SplitMix64 random;
    private final WorkBudget budget;
    private final int[] toldDecks;

    /** The ships and then the mines. */
    private final Ship[] pieces;

    private final int[] classOf;
    /** For each class, and last for mines, the ways to lie. */
    private final List<List<Shape>> shapes = new ArrayList<>();

    private final int ships;
    private final boolean[] mayTouch;
    private final boolean[] isTaken;
    /** Taken by a piece that nothing but a ship that may touch can lie beside. */
    private final boolean[] keepsApart;

    private final long[] seeds;
    private AnswerReplay.Result current;
    private double penalty = PLAIN_PENALTY;
    private boolean isTuning = true;

    /** The start is a resolved fleet whose pieces keep their distance. */
    ReplayChain(Evidence plain, AnswerReplay replay, Fleet start, SplitMix64 random, WorkBudget budget) {
        this.plain = plain;
        this.replay = replay;
        this.random = random;
        this.budget = budget;
        rules = plain.rules();
        board = plain.board();
        toldDecks = IntStream.range(0, board.size()).filter(plain::isDeck).toArray();

        ships = start.ships().size();
        pieces = Stream.concat(start.ships().stream(), start.mines().stream().map(Ship::of))
                .toArray(Ship[]::new);
        isTaken = new boolean[board.size()];
        keepsApart = new boolean[board.size()];
        mayTouch = new boolean[pieces.length];
        Side side = rules.side(plain.owner());
        classOf = new int[pieces.length];
        for (int piece = 0; piece < pieces.length; piece++) {
            classOf[piece] = piece < ships
                    ? side.ships()
                            .indexOf(side.shipClass(Losses.classNameOf(pieces[piece]))
                                    .orElseThrow())
                    : side.ships().size();
            mayTouch[piece] =
                    piece < ships && rules.mayTouch(plain.owner(), side.ships().get(classOf[piece]));
            take(piece, true);
        }
        side.ships().forEach(kind -> shapes.add(rules.orientations(kind)));
        shapes.add(List.of(Shape.line(1)));
        seeds = new long[replay.seedsFor(start)];
        Arrays.setAll(seeds, move -> random.nextLong());
        current = replayed(Double.POSITIVE_INFINITY);
    }

    AnswerReplay.Result current() {
        return current;
    }

    boolean fits() {
        return current.faults() == 0;
    }

    /** Until now the penalty was tuned, so that about half the guesses fit. */
    void endTuning() {
        isTuning = false;
    }

    void step() {
        budget.spend(WORK_PER_STEP);
        int chosen = random.below(4 * pieces.length + seeds.length);
        if (chosen < seeds.length) {
            long old = seeds[chosen];
            seeds[chosen] = random.nextLong();
            seeds[chosen] = acceptsReplay(0) ? seeds[chosen] : old;
        } else {
            int one = random.below(pieces.length);
            int other = random.below(pieces.length);
            // Two at once can change places on a hit without leaving it bare.
            move(one == other || random.below(2) == 0 ? new int[] {one} : new int[] {one, other});
        }
    }

    private void move(int[] moved) {
        Ship[] old = new Ship[moved.length];
        Arrays.setAll(old, at -> pieces[moved[at]]);
        Arrays.stream(moved).forEach(piece -> take(piece, false));
        double odds = 1;
        int plainFaults = 0;
        int laid = 0;
        for (; laid < moved.length; laid++) {
            int piece = moved[laid];
            Ship fresh = proposal(piece);
            if (fresh == null) {
                break;
            }
            odds *= chanceOfProposing(old[laid]) / chanceOfProposing(fresh);
            plainFaults += piece < ships ? plainFaults(fresh) - plainFaults(old[laid]) : 0;
            pieces[piece] = old[laid].name().map(fresh::withName).orElse(fresh);
            take(piece, true);
        }
        if (laid < moved.length
                || random.nextDouble() >= odds * PortableMath.pow(PLAIN_PENALTY, -plainFaults)
                || (!isAsBefore(moved, old) && !acceptsReplay(plainFaults))) {
            Arrays.stream(moved, 0, laid).forEach(piece -> take(piece, false));
            for (int at = 0; at < moved.length; at++) {
                pieces[moved[at]] = old[at];
                take(moved[at], true);
            }
        }
    }

    private boolean isAsBefore(int[] moved, Ship[] old) {
        return IntStream.range(0, moved.length).allMatch(at -> pieces[moved[at]].equals(old[at]));
    }

    /** Half the time anywhere, and else over a told deck. Null where the piece cannot lie. */
    private @Nullable Ship proposal(int piece) {
        List<Shape> ways = shapes.get(classOf[piece]);
        Shape shape = ways.get(random.below(ways.size()));
        budget.spend(WORK_PER_DECK * shape.size());
        Cell deck = shape.cells().get(0);
        Cell at = Cell.of(random.below(board.width()), random.below(board.height()));
        if (toldDecks.length > 0 && random.below(2) == 0) {
            at = board.cell(toldDecks[random.below(toldDecks.length)]);
            deck = shape.cells().get(random.below(shape.size()));
        }
        return rules.board()
                .lay(shape, deck, at)
                .filter(ship -> ship.cells().stream().allMatch(cell -> isFree(board.index(cell), mayTouch[piece])))
                .orElse(null);
    }

    private boolean isFree(int cell, boolean touches) {
        for (int step : board.stepsTooNear(cell, rules.touching())) {
            if (keepsApart[cell + step] && !touches) {
                return false;
            }
        }
        return !isTaken[cell] && !rules.isIsland(board.cell(cell));
    }

    /** But for a factor that is the same for all places of a piece. */
    private double chanceOfProposing(Ship ship) {
        int covered = 0;
        for (Cell deck : ship.cells()) {
            covered += plain.isDeck(board.index(deck)) ? 1 : 0;
        }
        return 1.0 / (board.width() * board.height()) + (double) covered / Math.max(toldDecks.length * ship.size(), 1);
    }

    private int plainFaults(Ship ship) {
        int faults = 0;
        for (Cell deck : ship.cells()) {
            faults += (plain.isWater(board.index(deck)) ? 1 : 0) - (plain.isDeck(board.index(deck)) ? 1 : 0);
        }
        return faults;
    }

    private boolean acceptsReplay(int plainFaults) {
        double luck = plainFaults * PortableMath.log(PLAIN_PENALTY) - PortableMath.log(random.nextDouble());
        double mostFaults = current.faults() + luck / PortableMath.log(penalty);
        AnswerReplay.Result next = replayed(mostFaults);
        boolean accepts = next.faults() <= mostFaults;
        current = accepts ? next : current;
        if (isTuning) {
            // A chain that is stuck among faults starts to cool again.
            penalty = fits() ? Math.max(penalty / TUNING, LEAST_PENALTY) : penalty * TUNING;
            penalty = penalty > MOST_PENALTY ? LEAST_PENALTY : penalty;
        }
        return accepts;
    }

    private AnswerReplay.Result replayed(double mostFaults) {
        // A rule may go by the order of the ships, so it must be a game's: by class and then by place.
        List<Ship> sorted = IntStream.range(0, ships)
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(piece -> classOf[piece])
                        .thenComparing(piece -> pieces[piece].cells().get(0)))
                .map(piece -> pieces[piece])
                .collect(Collectors.toList());
        List<Cell> mines = new ArrayList<>();
        Arrays.stream(pieces, ships, pieces.length)
                .forEach(mine -> mines.add(mine.cells().get(0)));
        return replay.of(Fleet.of(sorted, mines), seeds, mostFaults, budget);
    }

    private void take(int piece, boolean takes) {
        for (Cell deck : pieces[piece].cells()) {
            isTaken[board.index(deck)] = takes;
            keepsApart[board.index(deck)] = takes && !mayTouch[piece];
        }
    }
}
