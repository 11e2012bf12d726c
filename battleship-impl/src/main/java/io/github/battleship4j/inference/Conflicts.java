package io.github.battleship4j.inference;

import io.github.battleship4j.api.Touching;
import java.util.Arrays;

/** Sets of candidates as bits, each type in words of its own, and for every candidate the set of those that it rules out. */
public final class Conflicts {
    private final Candidates candidates;
    private final int[] firstWord;
    private final long[][] ruledOut;

    public Conflicts(FleetProblem problem) {
        candidates = problem.candidates();
        firstWord = new int[problem.types().size() + 2];
        for (int type = 0; type < problem.types().size(); type++) {
            firstWord[type + 1] = firstWord[type] + (candidates.countOf(type) + Long.SIZE - 1) / Long.SIZE;
        }
        firstWord[filler() + 1] = firstWord[filler()] + 1;
        long[][] covering = new long[problem.board().size()][words()];
        for (int id = 0; id < candidates.count(); id++) {
            for (int deck : candidates.stencil(id).decks()) {
                add(covering[candidates.corner(id) + deck], bitOf(id));
            }
        }
        ruledOut = new long[words() * Long.SIZE][];
        Arrays.fill(ruledOut, new long[words()]);
        for (int id = 0; id < candidates.count(); id++) {
            long[] rivals = new long[words()];
            addAll(
                    rivals,
                    covering,
                    candidates.corner(id),
                    candidates.stencil(id).halo());
            for (ShipType type : problem.types()) {
                Arrays.fill(rivals, firstWord[type.id()], firstWord[type.mayTouch() ? type.id() + 1 : type.id()], 0);
            }
            addAll(
                    rivals,
                    covering,
                    candidates.corner(id),
                    candidates.stencil(id).decks());
            ruledOut[bitOf(id)] = rivals;
        }
    }

    public static long bytesFor(FleetProblem problem) {
        return (problem.candidates().count() + problem.board().size()) * wordsFor(problem) * Long.BYTES;
    }

    public static long workFor(FleetProblem problem) {
        int cellsPerDeck = problem.rules().touching() == Touching.FREE ? 1 : 4;
        return problem.candidates().decks() * cellsPerDeck * wordsFor(problem);
    }

    private static long wordsFor(FleetProblem problem) {
        return problem.candidates().count() / Long.SIZE + problem.types().size() + 1L;
    }

    private static void addAll(long[] set, long[][] covering, int corner, int[] steps) {
        for (int step : steps) {
            long[] more = covering[corner + step];
            for (int word = 0; word < set.length; word++) {
                set[word] |= more[word];
            }
        }
    }

    public static void add(long[] set, int bit) {
        set[bit >> 6] |= 1L << bit;
    }

    public static boolean contains(long[] set, int bit) {
        return (set[bit >> 6] & 1L << bit) != 0;
    }

    /** A made-up type with one candidate that conflicts with nothing, for a formula that needs more pieces than are left. */
    public int filler() {
        return firstWord.length - 2;
    }

    public int words() {
        return firstWord[filler() + 1];
    }

    public int firstWordOf(int type) {
        return firstWord[type];
    }

    public int bitOf(int id) {
        int type = candidates.type(id);
        return firstWord[type] * Long.SIZE + id - candidates.firstOf(type);
    }

    /** The candidate itself is among them. */
    public long[] ruledOutBy(int bit) {
        return ruledOut[bit];
    }

    /** The same as a list of candidates. */
    public int[] rivalsOf(int id) {
        long[] set = ruledOut[bitOf(id)];
        int count = sizeOf(set);
        int[] rivals = new int[count];
        for (int type = 0; type < filler(); type++) {
            for (int word = firstWord[type]; word < firstWord[type + 1]; word++) {
                int first = candidates.firstOf(type) + (word - firstWord[type]) * Long.SIZE;
                for (long bits = set[word]; bits != 0; bits &= bits - 1) {
                    rivals[--count] = first + Long.numberOfTrailingZeros(bits);
                }
            }
        }
        return rivals;
    }

    public double meanRivals() {
        return Arrays.stream(ruledOut).mapToLong(Conflicts::sizeOf).sum() / (candidates.count() + 1.0);
    }

    private static int sizeOf(long[] set) {
        int size = 0;
        for (long word : set) {
            size += Long.bitCount(word);
        }
        return size;
    }

    public int countInBoth(int type, long[] one, long[] other) {
        int count = 0;
        for (int word = firstWord[type]; word < firstWord[type + 1]; word++) {
            count += Long.bitCount(one[word] & other[word]);
        }
        return count;
    }
}
