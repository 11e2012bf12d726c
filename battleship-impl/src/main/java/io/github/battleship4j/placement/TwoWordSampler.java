package io.github.battleship4j.placement;

import io.github.battleship4j.util.SplitMix64;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** A {@link RejectionSampler} on a grid of two words, which stay in registers. The same random numbers give the same layout. */
final class TwoWordSampler {
    private static final int WORDS = 2;
    private static final int CELLS = WORDS * Long.SIZE;
    private static final int REJECTED = -1;

    /** Each orientation takes 4 KiB of tables. */
    private static final int MOST_ORIENTATIONS = 256;

    /** The places of a type. Each has a slot: its orientation's index times the number of cells, plus its anchor. */
    private static final class Slots {
        private final Orientation[] orientations;
        private final int[] slotOfChoice;
        // For each slot, as two words: the decks, and the cells that stay open.
        private final long[] decks;
        private final long[] spared;

        Slots(PieceType type) {
            orientations = type.orientations().toArray(new Orientation[0]);
            slotOfChoice = new int[SamplerStep.amongAll(type).choices()];
            decks = new long[WORDS * CELLS * orientations.length];
            spared = new long[decks.length];
            int choice = 0;
            for (int orientation = 0; orientation < orientations.length; orientation++) {
                for (int anchor : Bits.members(orientations[orientation].anchors())) {
                    int slot = orientation * CELLS + anchor;
                    slotOfChoice[choice++] = slot;
                    fill(slot, orientations[orientation], anchor);
                }
            }
        }

        private void fill(int slot, Orientation orientation, int anchor) {
            for (int deck : orientation.decks()) {
                Bits.add(decks, slot * CELLS + anchor + deck);
            }
            long[] open = {-1L, -1L};
            Bits.removeAll(open, anchor, orientation.reach());
            System.arraycopy(open, 0, spared, WORDS * slot, WORDS);
        }

        int slotAmongAll(int choice, long lowOpen, long highOpen) {
            int slot = slotOfChoice[choice];
            long clash = (decks[WORDS * slot] & ~lowOpen) | (decks[WORDS * slot + 1] & ~highOpen);
            return clash == 0 ? slot : REJECTED;
        }

        int slotAmongFree(SamplerStep step, int choice, long lowOpen, long highOpen) {
            int orientation = step.orientationOf(choice);
            int rank = step.rankOf(choice, orientation);
            long low = orientations[orientation].anchors()[0];
            long high = orientations[orientation].anchors()[1];
            for (int deck : orientations[orientation].decks()) {
                low &= Bits.joined(lowOpen, highOpen, deck);
                high &= highOpen >>> deck;
            }
            int inLow = Long.bitCount(low);
            if (rank >= inLow + Long.bitCount(high)) {
                return REJECTED;
            }
            // All ones if the rank lies in the high word: a processor could not guess a branch here.
            int isHigh = (inLow - 1 - rank) >> 31;
            long word = (low & ~isHigh) | (high & isHigh);
            return orientation * CELLS + (Long.SIZE & isHigh) + Bits.select(word, rank - (inLow & isHigh));
        }
    }

    private final long[] open;
    private final SamplerStep[] steps;
    private final int[] choices;
    private final Slots[] tables;

    TwoWordSampler(PackingProblem problem, RejectionSampler sampler) {
        open = problem.open();
        steps = sampler.steps().toArray(new SamplerStep[0]);
        choices = new int[steps.length];
        Arrays.setAll(choices, step -> steps[step].choices());
        List<Slots> ofStep = new ArrayList<>();
        problem.types().forEach(type -> ofStep.addAll(Collections.nCopies(type.count(), new Slots(type))));
        tables = ofStep.toArray(new Slots[0]);
    }

    /** Whether the grid has two words, and no ship that chooses among free places has decks a whole word apart. */
    static boolean suits(PackingProblem problem, RejectionSampler sampler) {
        return problem.grid().words() == WORDS
                && problem.types().stream().allMatch(type -> type.orientations().size() <= MOST_ORIENTATIONS)
                && sampler.steps().stream()
                        .filter(step -> !step.isAmongAll())
                        .flatMap(step -> step.type().orientations().stream())
                        .allMatch(orientation -> orientation.decks()[orientation.decks().length - 1] < Long.SIZE);
    }

    /** Only for a problem that is known to have a layout. */
    List<Place> draw(SplitMix64 random) {
        int[] slots = new int[steps.length];
        boolean isWhole = false;
        while (!isWhole) {
            isWhole = tryOnce(random, slots);
        }
        List<Place> layout = new ArrayList<>(steps.length);
        for (int step = 0; step < steps.length; step++) {
            layout.add(new Place(tables[step].orientations[slots[step] / CELLS], slots[step] % CELLS));
        }
        return layout;
    }

    private boolean tryOnce(SplitMix64 random, int[] slots) {
        long lowOpen = open[0];
        long highOpen = open[1];
        for (int step = 0; step < steps.length; step++) {
            Slots table = tables[step];
            int choice = random.below(choices[step]);
            int slot = steps[step].isAmongAll()
                    ? table.slotAmongAll(choice, lowOpen, highOpen)
                    : table.slotAmongFree(steps[step], choice, lowOpen, highOpen);
            if (slot == REJECTED) {
                return false;
            }
            lowOpen &= table.spared[WORDS * slot];
            highOpen &= table.spared[WORDS * slot + 1];
            slots[step] = slot;
        }
        return true;
    }
}
