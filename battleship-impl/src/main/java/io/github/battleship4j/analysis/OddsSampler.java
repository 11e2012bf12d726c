package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.PartialFleet;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.util.WorkBudget;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Estimates the odds from several chains with starts of their own. */
public final class OddsSampler {
    private static final int FEWEST_CHAINS = 8;
    private static final int MOST_CHAINS = 32;
    private static final int FEWEST_ROUNDS = 8;
    private static final long SEED = 0;

    /** About four hundred rounds, after which a chain on a roomy board has long forgotten its start. */
    private static final long CHAIN_WORK_PER_PIECE = 200_000;

    private static final long USUAL_WORK = 400_000_000;
    private static final long MOST_WORK = 1L << 40;

    private OddsSampler() {}

    static Odds odds(FleetProblem problem, CountBudget budget) {
        long chainWork = CHAIN_WORK_PER_PIECE * Math.max(problem.piecesLeft(), 1);
        // Samples gain accuracy slowly, so they take a small share of a large budget unless the fleet is large too.
        long wanted = Math.max(Math.max(USUAL_WORK, MOST_CHAINS * chainWork), budget.work() / 64);
        long work = Math.min(Math.min(wanted, budget.work() / 2), MOST_WORK);
        WorkBudget limit = budget.limit();
        long chains = Math.max(Math.min(work / chainWork, MOST_CHAINS), FEWEST_CHAINS);

        SplitMix64 random = new SplitMix64(SEED);
        StartFinder starts = new StartFinder(problem, budget.work() / 3, limit);
        Symmetry symmetry = new Symmetry(problem);
        List<Map<Decks, double[]>> shares = new ArrayList<>();
        long samples = 0;
        Optional<int[]> start = Optional.of(starts.first(random));
        while (start.isPresent()) {
            long before = limit.left();
            MarkovChain chain =
                    new MarkovChain(problem, start.get(), random, limit.part(before / (2 * chains - shares.size())));
            // The first quarter is thrown away. It also sets the length of the rest, so that this cannot depend on
            // luck.
            long rounds = 3 * warmUp(chain, work / chains / 4);
            Map<Decks, double[]> visits =
                    Decks.each(problem, decks -> new double[problem.board().size()]);
            long made = visit(chain, rounds, visits);
            visits.replaceAll((decks, counts) -> symmetry.averaged(
                    Arrays.stream(counts).map(count -> count / made).toArray()));
            shares.add(visits);
            samples += made;
            start = shares.size() < chains && limit.left() > 2 * (before - limit.left())
                    ? starts.next(random)
                    : Optional.empty();
        }
        long allSamples = samples;
        return OddsTable.estimated(problem, Decks.each(problem, decks -> {
            List<double[]> ofDecks = new ArrayList<>();
            shares.forEach(ofChain -> ofDecks.add(Objects.requireNonNull(ofChain.get(decks))));
            return Estimate.of(problem, decks, ofDecks, allSamples);
        }));
    }

    /** A rough chance for each candidate, from a few short chains; nothing if no layout was found. */
    public static Optional<double[]> chancesOfCandidates(FleetProblem problem, long work, SplitMix64 random) {
        double[] visits = new double[problem.candidates().count()];
        WorkBudget limit = Analyser.limitFor(work);
        StartFinder starts = new StartFinder(problem, work / 2, limit);
        int chains = 0;
        try {
            Optional<int[]> start = problem.isPlainlyImpossible() ? Optional.empty() : starts.next(random);
            for (; start.isPresent(); start = ++chains < FEWEST_CHAINS ? starts.next(random) : Optional.empty()) {
                MarkovChain chain = new MarkovChain(problem, start.get(), random, limit.part(limit.left() / 4));
                long rounds = 7 * warmUp(chain, work / FEWEST_CHAINS / 8);
                for (long round = 0; round < rounds; round++) {
                    chain.round();
                    for (int candidate : chain.fleet().layout()) {
                        visits[candidate] += 1.0 / rounds;
                    }
                }
            }
        } catch (RuleViolationException someAnswerWasFalse) {
            return Optional.empty();
        }
        int samples = chains;
        Arrays.setAll(visits, candidate -> visits[candidate] / samples);
        return chains == 0 ? Optional.empty() : Optional.of(visits);
    }

    /** Returns how many rounds the work allowed. It takes at most a quarter of the chain's limit. */
    static long warmUp(MarkovChain chain, long work) {
        long rest = chain.limit().left() / 4 * 3;
        long rounds = 0;
        do {
            chain.round();
            rounds++;
        } while (chain.limit().left() > rest
                && (rounds < FEWEST_ROUNDS
                        || (chain.work() < work && chain.fleet().pieces() > 0)));
        return rounds;
    }

    /** Counts the decks after each round, and returns how many rounds the chain's limit allowed: at least one. */
    private static long visit(MarkovChain chain, long rounds, Map<Decks, double[]> visits) {
        PartialFleet fleet = chain.fleet();
        long made = 0;
        do {
            chain.round();
            visits.forEach((decks, counts) -> {
                for (int piece = 0; piece < fleet.pieces(); piece++) {
                    decks.add(fleet.problem(), counts, fleet.candidateOf(piece), 1);
                }
            });
        } while (++made < rounds && !chain.limit().isSpent());
        return made;
    }
}
