package io.github.battleship4j.views;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.placement.FleetCheck;
import io.github.battleship4j.rules.DyingShot;
import io.github.battleship4j.rules.Uses;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The ships of one fleet that someone knows to be sunk, and the classes that may or must be afloat. */
record ShipsAfloat(int sunk, List<ShipClass> possibly, List<ShipClass> surely) {
    /** A ship with more ways than this to lie over one cell is taken to fit there. */
    private static final int MOST_WAYS = 1000;

    static ShipsAfloat seen(KnownWaters waters) {
        List<ShipClass> afloat = new ArrayList<>();
        Map<String, Integer> counts = new HashMap<>();
        List<Ship> ships = new ArrayList<>(waters.fleet().ships());
        ships.removeIf(ship -> !waters.isSunk(ship));
        ships.forEach(wreck -> counts.merge(Losses.classNameOf(wreck), 1, Integer::sum));
        for (ShipClass all : waters.side().ships()) {
            int left = all.count() - counts.getOrDefault(all.name(), 0);
            afloat.addAll(left > 0 ? List.of(all.withCount(left)) : List.of());
        }
        return new ShipsAfloat(ships.size(), List.copyOf(afloat), List.copyOf(afloat));
    }

    static ShipsAfloat told(DerivedStanding standing, Player owner) {
        Losses losses = standing.losses(owner);
        RuleSet rules = standing.rules();
        if (losses.isTotal()) {
            return new ShipsAfloat(rules.side(owner).shipCount(), List.of(), List.of());
        }
        List<BitSet> possible = classesOfWrecks(standing, owner);
        SunkClasses classes = losses.matching(possible);
        // An added rule may sink a ship in some other way than by hitting all of it.
        if (!AddedRules.anyIn(rules)) {
            SunkClasses narrower = losses.matching(withinHits(possible, standing, owner));
            classes = narrower.isWhole() ? narrower : classes;
        }
        if (rules.reveal() == Reveal.HIT_ONLY) {
            return new ShipsAfloat(0, classes.afloat(true), notCoveredBy(losses.hits(), rules.side(owner)));
        }
        if (!classes.isWhole()) {
            return new ShipsAfloat(losses.sinkings(), classes.afloat(true), List.of());
        }
        // What may not have been bought is never sure.
        List<ShipClass> given = FleetCheck.sideOf(rules, owner, Fleet.of()).ships();
        List<ShipClass> surely = new ArrayList<>(classes.afloat(false));
        surely.removeIf(ships ->
                !given.contains(rules.side(owner).shipClass(ships.name()).orElseThrow()));
        return new ShipsAfloat(losses.sinkings(), classes.afloat(true), List.copyOf(surely));
    }

    /** For each sinking, the classes that its name, its outline and a dying shot allow. */
    private static List<BitSet> classesOfWrecks(DerivedStanding standing, Player owner) {
        List<BitSet> possible = standing.losses(owner).possibleClasses();
        Uses.rule(DyingShot.class, standing.rules(), owner).ifPresent(rule -> {
            List<ShotResult> sinkings = sinkings(standing, owner);
            for (int at = 0; at < Math.min(sinkings.size(), possible.size()); at++) {
                if (sinkings.get(at).notes().containsKey(DyingShot.KEY)) {
                    possible.set(
                            at,
                            only(
                                    possible.get(at),
                                    ships -> rule.classes().contains(ships.name()),
                                    standing.rules().side(owner)));
                }
            }
        });
        return possible;
    }

    private static List<ShotResult> sinkings(Standing standing, Player owner) {
        return standing.history().stream()
                .flatMap(heard -> heard.shots().stream())
                .filter(shot -> shot.shooter() != owner && shot.outcome() == Outcome.SUNK)
                .collect(Collectors.toList());
    }

    private static BitSet only(BitSet classes, Predicate<ShipClass> isKept, Side side) {
        BitSet kept = new BitSet();
        classes.stream().filter(at -> isKept.test(side.ships().get(at))).forEach(kept::set);
        return kept;
    }

    /** The sinkings, answered one by one, of ships that cannot have been of some classes. */
    static List<ShotResult> wrecksOtherThan(Predicate<ShipClass> isExcluded, DerivedStanding standing, Player owner) {
        List<BitSet> possible = classesOfWrecks(standing, owner);
        List<ShotResult> sinkings = sinkings(standing, owner);
        List<ShotResult> others = new ArrayList<>();
        for (int at = 0; at < sinkings.size() && sinkings.size() == possible.size(); at++) {
            List<BitSet> supposed = new ArrayList<>(possible);
            supposed.set(at, only(possible.get(at), isExcluded, standing.rules().side(owner)));
            if (supposed.get(at).isEmpty()
                    || !standing.losses(owner).matching(supposed).isWhole()) {
                others.add(sinkings.get(at));
            }
        }
        return others;
    }

    /** Where sinkings are not told, any ship may have sunk that has no more decks than were hit. */
    private static List<ShipClass> notCoveredBy(int hits, Side side) {
        List<ShipClass> afloat = new ArrayList<>(side.ships());
        afloat.removeIf(ships -> hits / ships.size() >= ships.count());
        afloat.replaceAll(ships -> ships.withCount(ships.count() - hits / ships.size()));
        return List.copyOf(afloat);
    }

    /** A ship that sank lay wholly on cells that had been hit by then, unless it has a vital deck. */
    private static List<BitSet> withinHits(List<BitSet> possible, Standing standing, Player owner) {
        List<BitSet> narrower = new ArrayList<>();
        Set<Cell> mayBeHit = new HashSet<>();
        Consumer<List<Cell>> sinksAtOneOf = cells -> {
            BitSet classes = (BitSet) possible.get(narrower.size()).clone();
            List<ShipClass> all = standing.rules().side(owner).ships();
            for (int at = 0; at < all.size() && classes.cardinality() > 1; at++) {
                classes.set(at, classes.get(at) && fits(all.get(at), cells, mayBeHit, standing.rules()));
            }
            narrower.add(classes);
        };
        for (MoveResult heard : standing.history()) {
            if (heard.move().player() != owner) {
                for (ShotResult shot : heard.shots()) {
                    mayBeHit.addAll(shot.isHit() ? List.of(shot.cell()) : List.of());
                    if (shot.outcome() == Outcome.SUNK) {
                        sinksAtOneOf.accept(List.of(shot.cell()));
                    }
                }
                heard.totals().filter(totals -> totals.hits() > 0).ifPresent(totals -> {
                    mayBeHit.addAll(totals.cells());
                    Collections.nCopies(totals.sunk(), totals.cells()).forEach(sinksAtOneOf);
                });
            }
        }
        return narrower;
    }

    private static boolean fits(ShipClass ships, List<Cell> lastShots, Set<Cell> hit, RuleSet rules) {
        List<Shape> shapes = rules.orientations(ships);
        if (ships.shape().vital().isPresent() || (long) shapes.size() * ships.size() * lastShots.size() > MOST_WAYS) {
            return true;
        }
        return lastShots.stream()
                .anyMatch(last -> shapes.stream().anyMatch(shape -> liesOver(shape, last, hit, rules.board())));
    }

    private static boolean liesOver(Shape shape, Cell last, Set<Cell> hit, Board board) {
        return shape.cells().stream()
                .anyMatch(anchor -> shape.cells().stream()
                        .allMatch(deck -> board.shifted(deck, anchor, last)
                                .filter(hit::contains)
                                .isPresent()));
    }
}
