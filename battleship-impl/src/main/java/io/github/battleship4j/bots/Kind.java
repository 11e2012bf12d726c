package io.github.battleship4j.bots;

import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.grid.Grid;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Hidden things that no answer tells apart: the ships of one class, or of one shape where names are not told, or mines.
 *
 * @param id the place in the list of kinds
 * @param shipClass the first class of this kind; for mines, a single-decker
 * @param poses the ways to lie
 * @param count how many were hidden
 * @param isMine whether these are the mines
 */
record Kind(int id, ShipClass shipClass, List<Pose> poses, int count, boolean isMine) {
    /** A side's kinds: the largest ships first, the mines last. */
    static List<Kind> of(Side side, Reveal reveal, Grid grid) {
        boolean namesAreTold = reveal == Reveal.NAME_ON_HIT || reveal == Reveal.NAME_ON_SINKING;
        List<ShipClass> classes = namesAreTold ? new ArrayList<>(side.ships()) : mergedByShape(side.ships());
        classes.sort((one, other) -> other.size() - one.size());
        List<Kind> kinds = new ArrayList<>();
        for (ShipClass ships : classes) {
            kinds.add(new Kind(kinds.size(), ships, posesOf(ships, grid), ships.count(), false));
        }
        if (side.mineCount() > 0) {
            ShipClass oneCell = ShipClass.of(1);
            kinds.add(new Kind(kinds.size(), oneCell, posesOf(oneCell, grid), side.mineCount(), true));
        }
        return kinds;
    }

    private static List<ShipClass> mergedByShape(List<ShipClass> classes) {
        Map<Set<Shape>, ShipClass> byShape = new LinkedHashMap<>();
        for (ShipClass ships : classes) {
            byShape.merge(
                    new HashSet<>(ships.orientations()),
                    ships,
                    (one, more) -> one.withCount(one.count() + more.count()));
        }
        return new ArrayList<>(byShape.values());
    }

    private static List<Pose> posesOf(ShipClass ships, Grid grid) {
        List<Pose> poses = new ArrayList<>();
        for (Shape shape : ships.orientations()) {
            poses.add(new Pose(shape, grid));
        }
        return poses;
    }

    int size() {
        return shipClass.size();
    }

    /** Whether a ship of this kind goes by the name that an answer gives, if it gives one. */
    boolean answersTo(ShotResult hit) {
        return !isMine && (hit.shipName().isEmpty() || hit.shipName().get().equalsIgnoreCase(shipClass.name()));
    }
}
