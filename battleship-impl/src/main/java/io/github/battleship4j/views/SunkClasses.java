package io.github.battleship4j.views;

import io.github.battleship4j.api.ShipClass;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Which classes the sunk ships can be of, when each sinking allows several: a matching of sinkings to ships. */
final class SunkClasses {
    private final List<ShipClass> classes;

    /** The sinkings that allow the same classes are one group. */
    private final List<BitSet> groups;

    private final int[] sizes;

    SunkClasses(List<ShipClass> classes, List<BitSet> possible) {
        Map<BitSet, Integer> counted = new LinkedHashMap<>();
        possible.forEach(allowed -> counted.merge(allowed, 1, Integer::sum));
        this.classes = classes;
        groups = new ArrayList<>(counted.keySet());
        sizes = counted.values().stream().mapToInt(Integer::intValue).toArray();
    }

    /** How many of the sinkings can have a ship each. */
    int size() {
        return IntStream.of(match(Comparator.naturalOrder())).sum();
    }

    boolean isWhole() {
        return size() == IntStream.of(sizes).sum();
    }

    List<ShipClass> all() {
        return oneEach(classes.stream().mapToInt(ShipClass::count).toArray());
    }

    /** A sinking that no ship is left for, after a false answer or under an added rule, takes the cheapest that is. */
    List<ShipClass> cheapest() {
        Comparator<Integer> byPoints =
                Comparator.comparingInt(at -> classes.get(at).points());
        int[] sunk = match(byPoints);
        int unmatched = IntStream.of(sizes).sum() - IntStream.of(sunk).sum();
        for (int at : inOrder(byPoints)) {
            int more = Math.min(unmatched, classes.get(at).count() - sunk[at]);
            sunk[at] += more;
            unmatched -= more;
        }
        return oneEach(sunk);
    }

    /** The most ships that each class can have afloat, or the least. */
    List<ShipClass> afloat(boolean most) {
        int[] any = match(Comparator.naturalOrder());
        List<ShipClass> afloat = new ArrayList<>();
        for (int at = 0; at < classes.size(); at++) {
            int chosen = at;
            boolean isOpen = groups.stream().anyMatch(group -> group.get(chosen) && group.cardinality() > 1);
            int sunk = isOpen ? match(Comparator.comparing(other -> (other == chosen) == most))[at] : any[at];
            if (sunk < classes.get(at).count()) {
                afloat.add(classes.get(at).withCount(classes.get(at).count() - sunk));
            }
        }
        return List.copyOf(afloat);
    }

    private List<ShipClass> oneEach(int[] counts) {
        List<ShipClass> ships = new ArrayList<>();
        for (int at = 0; at < counts.length; at++) {
            ships.addAll(Collections.nCopies(counts[at], classes.get(at).withCount(1)));
        }
        return List.copyOf(ships);
    }

    private List<Integer> inOrder(Comparator<Integer> order) {
        return IntStream.range(0, classes.size()).boxed().sorted(order).collect(Collectors.toList());
    }

    /** Gives each class in turn as many sinkings as it can take without costing an earlier class any. */
    private int[] match(Comparator<Integer> order) {
        int[][] taken = new int[groups.size()][classes.size()];
        int[] free = sizes.clone();
        int[] sunk = new int[classes.size()];
        for (int at : inOrder(order)) {
            int more = 1;
            while (more > 0 && sunk[at] < classes.get(at).count()) {
                more = take(at, classes.get(at).count() - sunk[at], taken, free, new BitSet());
                sunk[at] += more;
            }
        }
        return sunk;
    }

    /** Takes free sinkings, or those of a class that can take others instead. */
    private int take(int ships, int most, int[][] taken, int[] free, BitSet asked) {
        asked.set(ships);
        for (int group = 0; group < groups.size(); group++) {
            if (!groups.get(group).get(ships)) {
                continue;
            }
            int got = Math.min(most, free[group]);
            free[group] -= got;
            for (int other = 0; got == 0 && other < classes.size(); other++) {
                if (taken[group][other] > 0 && !asked.get(other)) {
                    got = take(other, Math.min(most, taken[group][other]), taken, free, asked);
                    taken[group][other] -= got;
                }
            }
            if (got > 0) {
                taken[group][ships] += got;
                return got;
            }
        }
        return 0;
    }
}
