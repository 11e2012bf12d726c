package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Totals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;

/** How many of a side's ships a player knows to be sunk, and which classes are not yet struck off. */
record Losses(int sunk, List<ShipClass> afloat) {
    static Losses none(Side side) {
        return new Losses(0, side.ships());
    }

    static Losses total(Side side) {
        return new Losses(side.shipCount(), List.of());
    }

    /** For a fleet that the player can see. */
    static Losses seen(Side side, List<Ship> wrecks) {
        List<ShipClass> afloat = new ArrayList<>(side.ships());
        for (Ship wreck : wrecks) {
            String name = HiddenFleet.classNameOf(wreck, side);
            strikeOff(afloat, ships -> ships.name().equals(name));
        }
        return new Losses(wrecks.size(), List.copyOf(afloat));
    }

    /** For a hidden fleet. */
    static Losses told(GameRecord record, Player owner) {
        RuleSet rules = record.setup().rules();
        if (record.resources().of(owner).strength() == 0) {
            return total(rules.side(owner));
        }
        Losses losses = none(rules.side(owner));
        for (HistoryNode node : record.nodes()) {
            if (node.player() != owner) {
                for (ShotResult shot : node.shots()) {
                    losses = losses.after(shot, rules);
                }
                losses = node.totals().isPresent() ? losses.after(node.totals().get(), rules, owner) : losses;
            }
        }
        return losses;
    }

    Losses after(ShotResult shot, RuleSet rules) {
        return shot.outcome() == Outcome.SUNK
                ? afterSinking(
                        shot.shipName(), shot.shipCells(), rules, shot.shooter().opponent())
                : this;
    }

    Losses after(Totals totals, RuleSet rules, Player owner) {
        Losses losses = this;
        for (int at = 0; at < totals.sunk(); at++) {
            Optional<String> name = totals.sunkNames().isEmpty()
                    ? Optional.empty()
                    : Optional.of(totals.sunkNames().get(at));
            losses = losses.afterSinking(
                    name,
                    totals.outlines().isEmpty() ? List.of() : totals.outlines().get(at),
                    rules,
                    owner);
        }
        return losses;
    }

    /** A sinking strikes a class off by its name, or else by its outline, or else only if there is no choice. */
    Losses afterSinking(Optional<String> name, List<Cell> outline, RuleSet rules, Player owner) {
        List<ShipClass> left = new ArrayList<>(afloat);
        if (name.isPresent()) {
            strikeOff(left, ships -> ships.name().equals(name.get()));
        } else if (!outline.isEmpty()) {
            classOf(outline, rules).ifPresent(found -> strikeOff(left, found::equals));
        } else {
            strikeOff(left, ships -> rules.side(owner).ships().size() == 1);
        }
        return new Losses(sunk + 1, List.copyOf(left));
    }

    /** Of the classes afloat that fit, those with more ways to lie go last: the ship still afloat may need one of those ways. */
    Optional<ShipClass> classOf(List<Cell> outline, RuleSet rules) {
        Predicate<ShipClass> bends =
                ships -> rules.orientations(ships).size() > ships.orientations().size();
        return afloat.stream()
                .filter(ships -> canCover(rules, ships, outline))
                .min(Comparator.comparing(bends::test).thenComparing(ShipClass::isMirrorable));
    }

    boolean hasAfloat(String className) {
        return afloat.stream().anyMatch(ships -> ships.name().equalsIgnoreCase(className));
    }

    /** Adds a number up over the sunk ships. One whose class is not told counts the least that it could. */
    int ofSunk(Side side, ToIntFunction<ShipClass> ofOne) {
        int untold = sunk - (side.shipCount() - sum(afloat, ships -> 1));
        return sum(side.ships(), ofOne)
                - sum(afloat, ofOne)
                + untold * afloat.stream().mapToInt(ofOne).min().orElse(0);
    }

    int ofAfloat(Side side, ToIntFunction<ShipClass> ofOne) {
        return sum(side.ships(), ofOne) - ofSunk(side, ofOne);
    }

    private static int sum(List<ShipClass> classes, ToIntFunction<ShipClass> ofOne) {
        return classes.stream()
                .mapToInt(ships -> ships.count() * ofOne.applyAsInt(ships))
                .sum();
    }

    static boolean canCover(RuleSet rules, ShipClass ships, List<Cell> cells) {
        return ships.size() == cells.size()
                && rules.orientations(ships).stream().anyMatch(shape -> isMovedTo(shape.cells(), cells));
    }

    /** Both lists are in reading order, which moving a shape keeps. */
    private static boolean isMovedTo(List<Cell> shape, List<Cell> cells) {
        int across = cells.get(0).column() - shape.get(0).column();
        int down = cells.get(0).row() - shape.get(0).row();
        return IntStream.range(0, shape.size())
                .allMatch(at -> cells.get(at).column() == shape.get(at).column() + across
                        && cells.get(at).row() == shape.get(at).row() + down);
    }

    private static void strikeOff(List<ShipClass> afloat, Predicate<ShipClass> matches) {
        for (int at = 0; at < afloat.size(); at++) {
            ShipClass ships = afloat.get(at);
            if (matches.test(ships)) {
                if (ships.count() == 1) {
                    afloat.remove(at);
                } else {
                    afloat.set(at, ships.withCount(ships.count() - 1));
                }
                return;
            }
        }
    }
}
