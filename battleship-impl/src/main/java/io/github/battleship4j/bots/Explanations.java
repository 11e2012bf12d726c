package io.github.battleship4j.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Every set of berths that accounts for exactly the hits and scans so far. The other ships are left out. */
final class Explanations {
    private static final int STEPS = 400_000;

    /** One berth of a set, linked to those before it, with the number of ships of its kind that could take it. */
    private record Step(int berth, int ships, @Nullable Step before) {}

    private final Berths berths;
    private final Draft draft;
    private final List<Step> found = new ArrayList<>();

    Explanations(Berths berths) {
        this.berths = berths;
        draft = new Draft(berths, STEPS);
        extend(null, Draft.NONE);
        if (draft.stepsLeft() <= 0) {
            found.clear();
        }
    }

    private void extend(@Nullable Step last, int lastClue) {
        int clue = draft.nextClue();
        if (clue == Draft.NONE) {
            if (last != null) {
                found.add(last);
            }
            return;
        }
        // A scan can take several berths. They are taken in ascending order, so that no set is found twice.
        int from = clue == lastClue && last != null ? last.berth() : 0;
        for (int id : berths.explaining(clue)) {
            Berth berth = berths.get(id);
            int ships = draft.unplaced(berth.kind());
            if (id >= from && draft.stepsLeft() > 0 && draft.tryPlace(berth)) {
                extend(new Step(id, ships, last), clue);
                draft.remove(berth);
            }
        }
    }

    /**
     * The chance of each berth that explains a clue. Empty if there is no clue, no set, or too many to list.
     *
     * @param weights how likely one ship of its kind would be to take each berth, were it not for the clues
     */
    Optional<double[]> chances(double[] weights) {
        double[] chances = new double[berths.size()];
        double total = 0;
        for (Step last : found) {
            double weight = 1;
            for (Step step = last; step != null; step = step.before()) {
                weight *= step.ships() * weights[step.berth()];
            }
            for (Step step = last; step != null; step = step.before()) {
                chances[step.berth()] += weight;
            }
            total += weight;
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
