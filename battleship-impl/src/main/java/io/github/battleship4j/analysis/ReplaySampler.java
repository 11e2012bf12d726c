package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.GaveUpException;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.inference.AnswerReplay;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.placement.RandomFleetSource;
import io.github.battleship4j.util.Memo;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Estimates odds and makes up fleets under rules that inference does not know, by several {@link ReplayChain}s. */
final class ReplaySampler {
    private static final int CHAINS = 8;
    /** More would take long and tell little more. */
    private static final long MOST_WORK = 5_000_000_000L;

    private static final int STEPS_PER_PIECE = 40_000;
    private static final long WORK_OF_START = 3_000_000;

    private final Evidence plain;
    private final AnswerReplay replay;
    private final Rule unknown;
    private final WorkBudget budget;
    private final long steps;
    private final Memo<FleetSource> fleets = new Memo<>();
    private final Memo<FleetProblem> problem = new Memo<>();

    ReplaySampler(Evidence plain, AnswerReplay replay, Rule unknown, WorkBudget limit) {
        Optional<Rule> unguessable = replay.beyondGuessing();
        if (unguessable.isPresent()) {
            throw new GaveUpException(Message.of(
                    "search.unguessable",
                    "under the rule {rule} too much is secret to say what is likely, so there are no odds",
                    unguessable.get().key()));
        }
        this.plain = plain;
        this.replay = replay;
        this.unknown = unknown;
        budget = limit.part(Math.min(limit.left() / 2, MOST_WORK));
        Side side = plain.rules().side(plain.owner());
        steps = (long) STEPS_PER_PIECE * (side.shipCount() + side.mineCount());
    }

    Odds odds() {
        Map<Decks, List<double[]>> shares = new EnumMap<>(Decks.class);
        SplitMix64 random = new SplitMix64(0);
        long changes = 0;
        for (int left = CHAINS; left > 0; left--) {
            WorkBudget own = budget.part(budget.left() / left);
            changes += tally(warmedUp(steps / 4, random, own), own, shares);
        }
        if (shares.isEmpty()) {
            throw gaveUp();
        }
        Map<Decks, OddsTable.Figures> figures = new EnumMap<>(Decks.class);
        Side side = plain.rules().side(plain.owner());
        long rounds = changes / (side.shipCount() + side.mineCount()) + shares.size();
        shares.forEach((decks, ofChains) -> figures.put(decks, figures(ofChains, rounds)));
        return OddsTable.estimated(plain.board(), figures);
    }

    /** Adds the chain's share of decks in each cell, if any of its guesses fitted, and returns how many others did. */
    private long tally(ReplayChain chain, WorkBudget own, Map<Decks, List<double[]>> shares) {
        Map<Decks, double[]> sums = new EnumMap<>(Decks.class);
        Decks.of(plain.types())
                .forEach(decks -> sums.put(decks, new double[plain.board().size()]));
        long fitted = 0;
        long guesses = 0;
        long step = 0;
        do {
            AnswerReplay.Result guess = chain.current();
            long stay = 0;
            do {
                chain.step();
                stay++;
            } while (++step < steps && !own.isSpent() && isSame(chain.current(), guess));
            if (guess.faults() == 0) {
                add(guess.now(), stay, sums);
                fitted += stay;
                guesses++;
            }
        } while (step < steps && !own.isSpent());
        double all = fitted;
        if (fitted > 0) {
            sums.forEach((decks, cells) -> shares.computeIfAbsent(decks, none -> new ArrayList<>())
                    .add(Arrays.stream(cells).map(sum -> sum / all).toArray()));
        }
        return guesses;
    }

    @SuppressWarnings("ReferenceEquality") // A chain keeps its result until it moves.
    private static boolean isSame(AnswerReplay.Result one, AnswerReplay.Result other) {
        return one == other;
    }

    private void add(Fleet fleet, long weight, Map<Decks, double[]> sums) {
        sums.forEach((decks, cells) -> {
            for (Ship ship : fleet.ships()) {
                List<Cell> counted = decks == Decks.ALL
                        ? ship.cells()
                        : ship.vital().map(List::of).orElse(ship.cells());
                counted.forEach(deck -> cells[plain.board().index(deck)] += weight);
            }
        });
    }

    /** A cell is certain only where an answer says so and no guess had it otherwise. */
    private OddsTable.Figures figures(List<double[]> shares, long rounds) {
        BitSet proved = new BitSet();
        BitSet open = new BitSet();
        for (int index = 0; index < plain.board().size(); index++) {
            int cell = index;
            boolean isWater = plain.isWater(cell) && shares.stream().allMatch(share -> share[cell] == 0);
            proved.set(cell, plain.isDeck(cell) && shares.stream().allMatch(share -> share[cell] == 1));
            open.set(cell, plain.board().contains(cell) && !isWater);
        }
        return Estimate.of(proved, open, shares, rounds);
    }

    AnswerReplay.Result sample(SplitMix64 random) {
        for (int left = CHAINS; left > 0; left--) {
            WorkBudget own = budget.part(budget.left() / Math.min(left, 3));
            ReplayChain chain = warmedUp(steps / 100, random, own);
            for (long step = 0; step < steps && !chain.fits() && !own.isSpent(); step++) {
                chain.step();
            }
            if (chain.fits()) {
                return chain.current();
            }
        }
        throw gaveUp();
    }

    /** It goes on for so many steps after its first guess that fits, within half of its work. */
    private ReplayChain warmedUp(long warmUp, SplitMix64 random, WorkBudget own) {
        ReplayChain chain = new ReplayChain(plain, replay, start(random, own), random, own);
        long kept = own.left() / 2;
        for (long step = 0; step < 10 * steps && !chain.fits() && !own.isSpent(); step++) {
            chain.step();
        }
        for (long step = 0; step < warmUp && own.left() > kept; step++) {
            chain.step();
        }
        chain.endTuning();
        return chain;
    }

    /** A fleet that fits the plain meaning of the answers is seldom far from one that fits. */
    private Fleet start(SplitMix64 random, WorkBudget own) {
        try {
            FleetProblem told = problem.get(() -> FleetProblem.of(plain, budget.left() / 8, budget));
            return Analyser.sampleFleet(told, random.nextLong(), WORK_OF_START, own.part(own.left() / 3));
        } catch (RuleViolationException | GaveUpException none) {
            Fleet any = fleets.get(() -> RandomFleetSource.source(plain.rules(), plain.owner(), FleetStyle.UNIFORM))
                    .draw(random.nextLong());
            return FleetCheck.of(plain.rules(), plain.owner(), any.withExtras(List.of()))
                    .resolved();
        }
    }

    private GaveUpException gaveUp() {
        return new GaveUpException(Message.of(
                "search.unknown-rule",
                "under the rule {rule}, fleets can only be guessed and tried, and none was found that gives all these answers",
                unknown.key()));
    }
}
