package io.github.battleship4j.analysis;

import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.PartialFleet;
import io.github.battleship4j.util.IntList;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.SplitMix64;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lifts a few pieces and places them afresh, one at a time: first to meet the constraints that they served, then anywhere. A
 * layout that is grown through more choices is grown less often, so it is kept more readily by just that factor, its
 * weight (Rosenbluth's). That leaves all layouts equally likely.
 */
@Mutable
final class RegrowMove {
    /** A move that would look at more candidates than this is made less often, so that it leaves time for the others. */
    private static final int USUAL_LOOKS = 4000;

    /** A candidate is looked at on the way there and on the way back. */
    private static final int WORK_PER_LOOK = 50;

    private final long mostLooks;
    private final PartialFleet fleet;
    private final Candidates candidates;
    private final SplitMix64 random;
    private final IntList oldCandidates = new IntList();
    private final IntList newCandidates = new IntList();
    private final IntList constraints = new IntList();
    private final IntList choices = new IntList();
    private final IntList choosers = new IntList();
    /** Pairs of a piece and a constraint that it was passed over for. */
    private final IntList passedOver = new IntList();

    private IntList pieces = new IntList();
    private @Nullable Rectangle window;

    /** No one move takes more than about so much work. */
    RegrowMove(PartialFleet fleet, SplitMix64 random, long mostWork) {
        mostLooks = mostWork / WORK_PER_LOOK;
        this.fleet = fleet;
        this.random = random;
        candidates = fleet.problem().candidates();
    }

    /** Grows a new layout, inside the window if there is one, and returns its weight; 0 at a dead end. */
    double propose(IntList lifted, @Nullable Rectangle inside) {
        pieces = lifted;
        window = inside;
        noteCandidates(oldCandidates);
        liftAll();
        constraints.clear();
        for (int index = 0; index < pieces.size(); index++) {
            for (int mark = 0; mark < candidates.markCount(oldCandidates.get(index)); mark++) {
                int constraint = fleet.problem().constraintOf(candidates.mark(oldCandidates.get(index), mark));
                if (fleet.lacking(constraint) > 0) {
                    constraints.add(constraint);
                }
            }
        }
        constraints.sortDistinct();
        passedOver.clear();
        double weight = isAffordable() ? grow(false) : 0;
        // Where a constraint takes spare marks, a layout could be grown in several ways. Only the one that a retrace
        // follows counts.
        while (weight > 0 && passedOver.size() > 0) {
            int constraint = passedOver.removeLast();
            weight = fleet.serves(passedOver.removeLast(), constraint) ? 0 : weight;
        }
        return weight;
    }

    /** The price is the same for the way back, so all layouts stay equally likely. */
    private boolean isAffordable() {
        long servers = 0;
        for (int index = 0; index < constraints.size(); index++) {
            servers = Math.max(servers, fleet.problem().servers(constraints.get(index)).length);
        }
        long looks = servers * pieces.size();
        for (int index = 0; window != null && index < pieces.size(); index++) {
            looks += (long) window.area()
                    * fleet.problem()
                            .types()
                            .get(fleet.typeOf(pieces.get(index)))
                            .orientations()
                            .size();
        }
        return looks <= USUAL_LOOKS || (looks <= mostLooks && random.nextDouble() * looks < USUAL_LOOKS);
    }

    /** Keeps the proposal, or goes back, by how this weight compares with that of the old layout. */
    void decide(double weight) {
        if (weight == 0) {
            moveTo(oldCandidates);
        } else if (window != null || constraints.size() > 0) {
            noteCandidates(newCandidates);
            if (grow(true) * random.nextDouble() < weight) {
                moveTo(newCandidates);
            }
        }
        // Otherwise each piece chose among all its candidates both times, and the weights are equal.
    }

    private void noteCandidates(IntList noted) {
        noted.clear();
        for (int index = 0; index < pieces.size(); index++) {
            noted.add(fleet.candidateOf(pieces.get(index)));
        }
    }

    private void liftAll() {
        for (int index = 0; index < pieces.size(); index++) {
            fleet.lift(pieces.get(index));
        }
    }

    private void moveTo(IntList chosen) {
        liftAll();
        for (int index = 0; index < pieces.size(); index++) {
            fleet.put(pieces.get(index), chosen.get(index));
        }
    }

    private boolean isLifted(int index) {
        return fleet.candidateOf(pieces.get(index)) == PartialFleet.NONE;
    }

    /** When retracing, every choice is the one that leads back to the old layout. */
    private double grow(boolean retrace) {
        liftAll();
        double weight = 1;
        for (int index = 0; index < constraints.size() && weight > 0; index++) {
            weight *= meet(constraints.get(index), retrace);
        }
        for (int index = 0; index < pieces.size() && weight > 0; index++) {
            if (isLifted(index)) {
                weight *= placeAnywhere(index, retrace);
            }
        }
        return weight;
    }

    /** Pieces serve a constraint in the order of their list, so that each layout can be grown in one way only. */
    private double meet(int constraint, boolean retrace) {
        int[] servers = fleet.problem().servers(constraint);
        double weight = 1;
        int index = 0;
        while (fleet.lacking(constraint) > 0) {
            listChoices(servers, index);
            if (choices.size() == 0) {
                return 0;
            }
            weight *= choices.size();
            if (retrace) {
                while (!isLifted(index) || Arrays.binarySearch(servers, oldCandidates.get(index)) < 0) {
                    index++;
                }
                fleet.put(pieces.get(index), oldCandidates.get(index));
            } else {
                int choice = random.below(choices.size());
                for (; index < choosers.get(choice); index++) {
                    if (isLifted(index)) {
                        passedOver.add(pieces.get(index));
                        passedOver.add(constraint);
                    }
                }
                fleet.put(pieces.get(index), choices.get(choice));
            }
            index++;
        }
        return weight;
    }

    private void listChoices(int[] servers, int firstIndex) {
        choices.clear();
        choosers.clear();
        for (int index = firstIndex; index < pieces.size(); index++) {
            int type = fleet.typeOf(pieces.get(index));
            int found = Arrays.binarySearch(servers, candidates.firstOf(type));
            int end = isLifted(index) ? candidates.firstOf(type + 1) : 0;
            fleet.spend(30);
            for (int at = found >= 0 ? found : -found - 1; at < servers.length && servers[at] < end; at++) {
                if (fleet.fits(servers[at]) && (window == null || window.holds(fleet.problem(), servers[at]))) {
                    choices.add(servers[at]);
                    choosers.add(index);
                }
            }
        }
    }

    /** In a window it chooses among the candidates that fit. The whole board has too many to list, so there it guesses. */
    private int placeAnywhere(int index, boolean retrace) {
        int type = fleet.typeOf(pieces.get(index));
        int count = candidates.countOf(type);
        if (window != null) {
            choices.clear();
            window.addFittingCandidates(fleet, type, choices);
            count = choices.size();
        }
        if (count == 0) {
            return 0;
        }
        int candidate = oldCandidates.get(index);
        if (!retrace) {
            candidate =
                    window == null ? candidates.firstOf(type) + random.below(count) : choices.get(random.below(count));
        }
        if (!fleet.fits(candidate)) {
            return 0;
        }
        fleet.put(pieces.get(index), candidate);
        return count;
    }
}
