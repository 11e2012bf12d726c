package io.github.battleship4j.api;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.immutables.value.Value;

/**
 * The answer to a whole volley or strike under {@link VolleyAnswer#TOTALS}. Nothing in it, not even an order, says which
 * shot hit.
 */
@Value.Immutable
@ValueStyle
public abstract class Totals {
    Totals() {}

    /**
     * {@return totals that were given elsewhere, for a {@link Sheet} to record}
     *
     * @param hits how many shots hit a ship, those that sank one included
     */
    public static Totals of(int hits) {
        return of(List.of(), hits);
    }

    /**
     * {@return totals about certain cells} A sheet works the cells out itself.
     *
     * @param cells those that were shot for the first time, in any order
     * @param hits how many of them hit a ship, those that sank one included
     */
    public static Totals of(List<Cell> cells, int hits) {
        return ImmutableTotals.create(Cell.sorted(cells), hits, 0, 0, 0, List.of(), List.of(), List.of());
    }

    /** {@return the cells that were shot for the first time, in reading order; all the rest is about these} */
    public abstract List<Cell> cells();

    /** {@return how many shots hit a ship, those that sank one included} */
    public abstract int hits();

    /** {@return how many shots met a mine} */
    public abstract int mines();

    /** {@return how many misses were next to a deck, where the rules tell that; otherwise 0} */
    public abstract int nearMisses();

    /** {@return how many ships sank, where the rules tell that; otherwise 0} */
    public abstract int sunk();

    /** {@return a name for each hit, in the rules' order of classes, where the rules tell them} */
    public abstract List<String> hitNames();

    /** {@return a name for each ship that sank, in the rules' order of classes, where the rules tell them} */
    public abstract List<String> sunkNames();

    /** {@return the cells of each ship that sank, in reading order, under {@link Reveal#OUTLINE_ON_SINKING}} */
    public abstract List<List<Cell>> outlines();

    /**
     * {@return these totals with mines}
     *
     * @param mines how many shots met one
     */
    public final Totals withMines(int mines) {
        return ImmutableTotals.copyOf(this).replaceMines(mines);
    }
    /**
     * {@return these totals with near misses}
     *
     * @param nearMisses how many misses were next to a deck
     */
    public final Totals withNearMisses(int nearMisses) {
        return ImmutableTotals.copyOf(this).replaceNearMisses(nearMisses);
    }
    /**
     * {@return these totals with sinkings}
     *
     * @param sunk how many ships sank
     */
    public final Totals withSunk(int sunk) {
        return ImmutableTotals.copyOf(this).replaceSunk(sunk);
    }
    /**
     * {@return these totals with the hits named}
     *
     * @param names one for each hit; a sheet puts them in order
     */
    public final Totals withHitNames(List<String> names) {
        return ImmutableTotals.copyOf(this).replaceHitNames(checked(names));
    }
    /**
     * {@return these totals with the sunk ships named}
     *
     * @param names one for each of them; a sheet puts them in order
     */
    public final Totals withSunkNames(List<String> names) {
        return ImmutableTotals.copyOf(this).replaceSunkNames(checked(names));
    }

    /**
     * {@return these totals with the sunk ships shown}
     *
     * @param outlines the cells of each, all in any order
     */
    public final Totals withOutlines(List<List<Cell>> outlines) {
        List<List<Cell>> sorted = new ArrayList<>(outlines);
        sorted.replaceAll(cells -> Ship.of(cells).cells());
        sorted.sort(Comparator.comparing(cells -> cells.get(0)));
        return ImmutableTotals.copyOf(this).replaceOutlines(List.copyOf(sorted));
    }

    private static List<String> checked(List<String> names) {
        List<String> checked = new ArrayList<>(names);
        checked.replaceAll(Require::name);
        return List.copyOf(checked);
    }
}
