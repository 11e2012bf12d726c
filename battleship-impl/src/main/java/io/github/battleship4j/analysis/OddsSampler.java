package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Odds;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.PartialFleet;
import io.github.battleship4j.util.SplitMix64;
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
        long chains = Math.max(Math.min(work / chainWork, MOST_CHAINS), FEWEST_CHAINS);

        SplitMix64 random = new SplitMix64(SEED);
        StartFinder starts = new StartFinder(problem, budget.work() / 3);
        Symmetry symmetry = new Symmetry(problem);
        List<Map<Decks, double[]>> shares = new ArrayList<>();
        long samples = 0;
        Optional<int[]> start = Optional.of(starts.first(random));
        while (start.isPresent()) {
            MarkovChain chain = new MarkovChain(problem, start.get(), random);
            // The first quarter is thrown away. It also sets the length of the rest, which so cannot depend on its
            // luck.
            long rounds = 3 * warmUp(chain, work / chains / 4);
            shares.add(sharesOf(chain, rounds, symmetry));
            samples += rounds;
            start = shares.size() < chains ? starts.next(random) : Optional.empty();
        }
        double lightestSample = (double) FEWEST_ROUNDS / samples;
        return OddsTable.estimated(problem, Decks.each(problem, decks -> {
            List<double[]> ofDecks = new ArrayList<>();
            shares.forEach(ofChain -> ofDecks.add(Objects.requireNonNull(ofChain.get(decks))));
            return Estimate.of(problem, ofDecks, lightestSample);
        }));
    }

    /** A rough chance for each candidate, from a few short chains; nothing if no layout was found. */
    public static Optional<double[]> chancesOfCandidates(FleetProblem problem, long work, SplitMix64 random) {
        double[] visits = new double[problem.candidates().count()];
        StartFinder starts = new StartFinder(problem, work / 2);
        int chains = 0;
        try {
            Optional<int[]> start = problem.isPlainlyImpossible() ? Optional.empty() : starts.next(random);
            for (; start.isPresent(); start = ++chains < FEWEST_CHAINS ? starts.next(random) : Optional.empty()) {
                MarkovChain chain = new MarkovChain(problem, start.get(), random);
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

    /** Returns how many rounds the work allowed. */
    static long warmUp(MarkovChain chain, long work) {
        long rounds = 0;
        while (rounds < FEWEST_ROUNDS
                || (chain.fleet().work() < work && chain.fleet().pieces() > 0)) {
            chain.round();
            rounds++;
        }
        return rounds;
    }

    private static Map<Decks, double[]> sharesOf(MarkovChain chain, long rounds, Symmetry symmetry) {
        PartialFleet fleet = chain.fleet();
        FleetProblem problem = fleet.problem();
        Map<Decks, double[]> shares =
                Decks.each(problem, decks -> new double[problem.board().size()]);
        for (long round = 0; round < rounds; round++) {
            chain.round();
            shares.forEach((decks, visits) -> {
                for (int piece = 0; piece < fleet.pieces(); piece++) {
                    decks.add(problem, visits, fleet.candidateOf(piece), 1);
                }
            });
        }
        shares.replaceAll((decks, visits) -> symmetry.averaged(
                Arrays.stream(visits).map(count -> count / rounds).toArray()));
        return shares;
    }
}
