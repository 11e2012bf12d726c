package io.github.battleship4j.inference;

import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.util.Mutable;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What has been told of the ships on known decks: sinkings, names, outlines and a puzzle's parts. */
@Mutable
final class ToldShips {
    private final Evidence evidence;
    private final Map<Integer, ShotResult> hits = new HashMap<>();
    private final Map<Integer, Puzzle.Part> parts = new HashMap<>();
    private final Map<Integer, int[]> outlines = new HashMap<>();
    private final Map<Integer, List<String>> namesSunkByAge = new HashMap<>();
    private final Set<String> namesOfHits = new HashSet<>();
    private final Map<Integer, Integer> hitsSurvived = new HashMap<>();
    private final Map<Integer, Boolean> dyingShots = new HashMap<>();
    private boolean outlinesOverlap;

    ToldShips(Evidence evidence) {
        this.evidence = evidence;
    }

    void noteHit(int cell, ShotResult shot) {
        hits.put(cell, shot);
        shot.shipName().ifPresent(this::noteNameOfHit);
    }

    void noteArmour(int cell) {
        hitsSurvived.merge(cell, 1, Integer::sum);
    }

    /** For a sinking after which a ship could have fired. */
    void noteDyingShot(int cell, boolean fired) {
        dyingShots.put(cell, fired);
    }

    void noteNameOfHit(String name) {
        namesOfHits.add(name);
    }

    void noteSunk(int age, List<String> names) {
        namesSunkByAge.put(age, names);
    }

    void noteOutline(int[] outline) {
        for (int cell : outline) {
            outlinesOverlap |= outlines.put(cell, outline) != null;
        }
    }

    void notePart(int cell, Puzzle.Part part) {
        parts.put(cell, part);
    }

    Set<String> namesOfHits() {
        return namesOfHits;
    }

    /** The names that were told when the ship on this cell sank, of it and of any that sank with it. */
    List<String> namesSunkAt(int sinkingCell) {
        return namesSunkByAge.getOrDefault(evidence.ageOf(sinkingCell), List.of());
    }

    /** True only if no fleet can have given the answers. */
    boolean isContradicted() {
        // A type of several classes has room for more wrecks of one name than that class has ships.
        Map<String, Integer> wrecks = new HashMap<>();
        namesSunkByAge.values().forEach(names -> names.forEach(name -> wrecks.merge(name, 1, Integer::sum)));
        return outlinesOverlap
                || evidence.rules().side(evidence.owner()).ships().stream()
                        .anyMatch(ships -> wrecks.getOrDefault(ships.name(), 0) > ships.count());
    }

    /** The decks of the sunk ship on a cell, if they were shown. */
    int @Nullable [] outlineAt(int cell) {
        return outlines.get(cell);
    }

    /** Whether a ship here would have been called hit or sunk, named and outlined just as the answers have it. */
    boolean wouldAnswerAlike(Stencil stencil, int corner) {
        int sinking = evidence.rules().reveal() == Reveal.HIT_ONLY ? -1 : evidence.sinkingCell(stencil, corner);
        int[] steps = stencil.decks();
        for (int deck = 0; deck < steps.length; deck++) {
            int cell = corner + steps[deck];
            if (evidence.isDeck(cell)
                    && !(isAnsweredBy(cell, stencil.type(), cell == sinking)
                            && isOutlined(deck, cell, stencil)
                            && stencil.has(deck, parts.getOrDefault(cell, Puzzle.Part.SHIP)))) {
                return false;
            }
        }
        return true;
    }

    private boolean isAnsweredBy(int cell, ShipType type, boolean sinks) {
        ShotResult hit = hits.get(cell);
        return hit == null
                || ((hit.outcome() == Outcome.SUNK) == sinks
                        && hit.shipName().map(type::answersTo).orElse(true)
                        && hasTraits(cell, type.traits()));
    }

    private boolean hasTraits(int hitCell, Traits traits) {
        int survived = hitsSurvived.getOrDefault(hitCell, 0);
        return (evidence.isShot(hitCell) ? traits.armour() == survived + 1 : traits.armour() > survived)
                && dyingShots.getOrDefault(hitCell, traits.firesAsItSinks()) == traits.firesAsItSinks();
    }

    /** Every cell of an outline is a known deck, so a ship that agrees on one cell's neighbours agrees on the whole. */
    private boolean isOutlined(int deck, int cell, Stencil stencil) {
        int[] outline = outlineAt(cell);
        int[] steps = stencil.decks();
        int next = (deck + 1) % steps.length;
        return outline == null || (outline.length == steps.length && outline[next] == cell - steps[deck] + steps[next]);
    }
}
