package io.github.battleship4j.bots;

import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.FleetSearch;
import io.github.battleship4j.util.IntList;
import java.util.Arrays;
import java.util.Optional;

/** Every set of candidates that meets all constraints. The other ships are left out. */
final class Explanations {
    private static final long WORK = 4_000_000;
    private static final int END = -1;

    /** For each set its candidates, each with the number of ships of its type that could take it, and then an end. */
    private final IntList sets = new IntList();

    Explanations(FleetProblem problem) {
        FleetSearch search = new FleetSearch(problem);
        int[] unplaced = new int[problem.types().size()];
        boolean isListed = search.forEachExplanation(WORK, () -> {
            Arrays.setAll(unplaced, problem::left);
            for (int at = 0; at < search.chosen().size(); at++) {
                sets.add(search.chosen().get(at));
                sets.add(unplaced[problem.candidates().type(search.chosen().get(at))]--);
            }
            sets.add(END);
            return false;
        });
        if (!isListed) {
            sets.clear();
        }
    }

    /**
     * The chance of each candidate that serves a constraint. Empty if there is no set, or too many to list.
     *
     * @param weights how likely one ship of its type would be to take each candidate, were it not for the constraints
     */
    Optional<double[]> chances(double[] weights) {
        double[] chances = new double[weights.length];
        double total = 0;
        int start = 0;
        while (start < sets.size()) {
            double weight = 1;
            int end = start;
            for (; sets.get(end) != END; end += 2) {
                weight *= weights[sets.get(end)] * sets.get(end + 1);
            }
            for (int at = start; at < end; at += 2) {
                chances[sets.get(at)] += weight;
            }
            total += weight;
            start = end + 1;
        }
        if (total == 0 || !Double.isFinite(total)) {
            return Optional.empty();
        }
        for (int id = 0; id < chances.length; id++) {
            chances[id] /= total;
        }
        return Optional.of(chances);
    }
}
