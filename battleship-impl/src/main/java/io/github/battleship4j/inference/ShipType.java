package io.github.battleship4j.inference;

import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Pieces that nothing known tells apart: the ships of one shape, or the mines.
 *
 * @param id the place in the list of types
 * @param classes none for the mines
 * @param orientations every way in which a piece may lie
 * @param count how many were hidden
 */
public record ShipType(int id, List<ShipClass> classes, List<Shape> orientations, int count, Traits traits) {
    /**
     * The largest ships first and the mines last. A name told on a hit binds a ship that may be afloat, so its class is no
     * longer like the others of its shape. A name told on a sinking binds nothing but the wreck.
     */
    static List<ShipType> allOf(RuleSet rules, Player owner, Set<String> namesOfHits, int mines) {
        List<ShipClass> largestFirst = new ArrayList<>(rules.side(owner).ships());
        largestFirst.sort((one, other) -> other.size() - one.size());
        List<ShipType> types = new ArrayList<>();
        for (ShipClass ships : largestFirst) {
            List<Shape> orientations = rules.orientations(ships);
            Traits traits = Traits.of(ships, rules, owner);
            int id = 0;
            while (id < types.size()
                    && !(types.get(id).isLike(ships, orientations, namesOfHits)
                            && types.get(id).traits.equals(traits))) {
                id++;
            }
            if (id == types.size()) {
                types.add(new ShipType(id, List.of(ships), orientations, ships.count(), traits));
            } else {
                types.set(id, types.get(id).plus(ships));
            }
        }
        types.add(new ShipType(types.size(), List.of(), List.of(Shape.line(1)), mines, Traits.NONE));
        return List.copyOf(types);
    }

    private boolean isLike(ShipClass ships, List<Shape> itsOrientations, Set<String> namesOfHits) {
        return size() == ships.size()
                && !namesOfHits.contains(ships.name())
                && !namesOfHits.contains(classes.get(0).name())
                && orientations.size() == itsOrientations.size()
                && new HashSet<>(orientations).containsAll(itsOrientations);
    }

    private ShipType plus(ShipClass ships) {
        List<ShipClass> all = new ArrayList<>(classes);
        all.add(ships);
        return new ShipType(id, all, orientations, count + ships.count(), traits);
    }

    public boolean isMine() {
        return classes.isEmpty();
    }

    public boolean mayTouch() {
        return traits.mayTouch();
    }

    public int size() {
        return orientations.get(0).size();
    }

    ShipClass classCalled(String name) {
        return classes.size() == 1
                ? classes.get(0)
                : classes.stream()
                        .filter(ships -> ships.name().equals(name))
                        .findFirst()
                        .orElseThrow();
    }

    boolean answersTo(String name) {
        for (ShipClass ships : classes) {
            if (ships.name().equals(name)) {
                return true;
            }
        }
        return false;
    }
}
