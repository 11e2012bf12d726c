package io.github.battleship4j.views;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.util.Memo;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What the answers tell of one fleet's damage: how many decks are hit, and what was said at each sinking. */
public final class Losses {
    /** One sinking, linked to those before it. */
    private static final class Sinking {
        final @Nullable Sinking earlier;
        final Optional<String> name;
        final List<Cell> outline;
        final int number;
        final Memo<BitSet> classes = new Memo<>();
        final Memo<List<ShipClass>> allSoFar = new Memo<>();

        Sinking(@Nullable Sinking earlier, Optional<String> name, List<Cell> outline) {
            this.earlier = earlier;
            this.name = name;
            this.outline = outline;
            number = earlier == null ? 1 : earlier.number + 1;
        }
    }

    /** The strength is the sinkings that destroy the fleet, or the hits where sinkings are not told. */
    private record Target(RuleSet rules, List<ShipClass> classes, boolean goesByHits, int decks, int strength) {}

    private final Target target;
    private final int hits;
    private final @Nullable Sinking latest;
    private final int strengthLeft;

    private Losses(Target target, int hits, @Nullable Sinking latest) {
        this.target = target;
        this.hits = hits;
        this.latest = latest;
        strengthLeft = target.strength() - (target.goesByHits() ? hits : sinkings());
    }

    public static Losses none(RuleSet rules, Player owner) {
        Side side = rules.side(owner);
        int decks = side.ships().stream()
                .mapToInt(ships -> ships.count() * ships.size())
                .sum();
        boolean byHits = rules.reveal() == Reveal.HIT_ONLY;
        return new Losses(new Target(rules, side.ships(), byHits, decks, byHits ? decks : side.shipCount()), 0, null);
    }

    /** For a ship of a resolved fleet. */
    public static String classNameOf(Ship ship) {
        return ship.name().orElseGet(() -> ship.size() + "-decker");
    }

    public Losses plusHits(int more) {
        return new Losses(target, hits + more, latest);
    }

    /** Notes the sinking, if it is one, and not the hit. */
    public Losses after(ShotResult shot) {
        return shot.outcome() == Outcome.SUNK ? plusSinking(shot.shipName(), shot.shipCells()) : this;
    }

    public Losses after(Totals totals) {
        Losses losses = plusHits(totals.hits());
        for (int at = 0; at < totals.sunk(); at++) {
            losses = losses.plusSinking(
                    at < totals.sunkNames().size()
                            ? Optional.of(totals.sunkNames().get(at))
                            : Optional.empty(),
                    at < totals.outlines().size() ? totals.outlines().get(at) : List.of());
        }
        return losses;
    }

    public Losses plusSinking(Optional<String> name, List<Cell> outline) {
        Sinking sinking = new Sinking(latest, name, outline);
        return new Losses(target, hits, sinking);
    }

    public int hits() {
        return hits;
    }

    public int decksLeft() {
        return target.decks() - hits;
    }

    int sinkings() {
        return latest == null ? 0 : latest.number;
    }

    /** Below 0 only after a false answer. */
    public int strengthLeft() {
        return strengthLeft;
    }

    public boolean isTotal() {
        return strengthLeft() <= 0;
    }

    /** Whether the fleet has a ship left for one more such sinking. */
    public boolean hasRoomFor(Optional<String> name, List<Cell> outline) {
        return matching(plusSinking(name, outline).possibleClasses()).size()
                > matching(possibleClasses()).size();
    }

    /** A ship of the fleet for each sinking, with as few points as can be. */
    List<ShipClass> sunkClasses() {
        if (latest == null || isTotal()) {
            return isTotal() ? matching(List.of()).all() : List.of();
        }
        return latest.allSoFar.get(() -> matching(possibleClasses()).cheapest());
    }

    SunkClasses matching(List<BitSet> possible) {
        return new SunkClasses(target.classes(), possible);
    }

    /** For each sinking, oldest first, the classes that its name and outline allow. Nobody may change the sets. */
    List<BitSet> possibleClasses() {
        List<BitSet> possible = new ArrayList<>();
        for (Sinking sinking = latest; sinking != null; sinking = sinking.earlier) {
            Sinking told = sinking;
            possible.add(told.classes.get(() -> classesOf(told)));
        }
        Collections.reverse(possible);
        return possible;
    }

    private BitSet classesOf(Sinking told) {
        BitSet fitting = new BitSet();
        for (int at = 0; at < target.classes().size(); at++) {
            ShipClass ships = target.classes().get(at);
            fitting.set(
                    at,
                    told.name
                            .map(ships.name()::equalsIgnoreCase)
                            .orElseGet(() -> told.outline.isEmpty() || canCover(target.rules(), ships, told.outline)));
        }
        return fitting;
    }

    public static boolean canCover(RuleSet rules, ShipClass ships, List<Cell> cells) {
        if (ships.size() != cells.size() || !cells.stream().allMatch(rules::contains)) {
            return false;
        }
        List<Cell> outline = rules.board().shapeOf(Ship.of(cells)).cells();
        return rules.orientations(ships).stream()
                .anyMatch(shape -> shape.cells().equals(outline));
    }
}
