package io.github.battleship4j.analysis;

import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Pieces that nothing known tells apart: the mines, or the ships of one shape. A kind without classes is the mines. */
record Kind(List<ShipClass> classes, int count) {
    /** The largest ships first and the mines last. */
    static List<Kind> allOf(Side side, Reveal reveal, Answers answers) {
        // A name told on a hit binds a ship that is still afloat, so its class is no longer like the others. A name
        // told on a sinking binds nothing but the wreck.
        Set<String> setApart = new HashSet<>();
        if (reveal == Reveal.NAME_ON_HIT) {
            answers.shots().forEach(shot -> shot.shipName().ifPresent(setApart::add));
        }
        Map<Object, List<ShipClass>> alike = new LinkedHashMap<>();
        for (ShipClass ships : side.ships()) {
            Object likeness = setApart.contains(ships.name()) ? ships.name() : new HashSet<>(ships.orientations());
            alike.putIfAbsent(likeness, new ArrayList<>());
            Objects.requireNonNull(alike.get(likeness)).add(ships);
        }
        List<Kind> kinds = new ArrayList<>();
        for (List<ShipClass> classes : alike.values()) {
            int count = 0;
            for (ShipClass ships : classes) {
                count += ships.count();
            }
            kinds.add(new Kind(List.copyOf(classes), count));
        }
        kinds.sort((one, other) -> other.size() - one.size());
        kinds.add(new Kind(List.of(), side.mineCount()));
        return List.copyOf(kinds);
    }

    boolean isMine() {
        return classes.isEmpty();
    }

    int size() {
        return isMine() ? 1 : classes.get(0).size();
    }

    List<Shape> orientations() {
        return isMine() ? List.of(Shape.line(1)) : classes.get(0).orientations();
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
