package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** How many of a side's ships a player knows to be sunk, and which classes are not yet struck off. */
record Losses(int sunk, List<ShipClass> afloat) {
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
        Side side = record.setup().rules().side(owner);
        Losses losses = new Losses(0, side.ships());
        for (HistoryNode node : record.nodes()) {
            for (ShotResult shot : node.player() == owner ? List.<ShotResult>of() : node.shots()) {
                losses = losses.after(shot, side);
            }
        }
        return losses;
    }

    /** A sinking strikes a class off by its name, or else by its outline, or else only if there is no choice. */
    Losses after(ShotResult shot, Side side) {
        if (shot.outcome() != Outcome.SUNK) {
            return this;
        }
        List<ShipClass> left = new ArrayList<>(afloat);
        if (shot.shipName().isPresent()) {
            strikeOff(left, ships -> ships.name().equals(shot.shipName().get()));
        } else if (!shot.shipCells().isEmpty()) {
            strikeOffByOutline(left, shot.shipCells());
        } else {
            strikeOff(left, ships -> side.ships().size() == 1);
        }
        return new Losses(sunk + 1, List.copyOf(left));
    }

    /** A class that may be mirrored goes last, as the ship still afloat may be the mirror image of this one. */
    private static void strikeOffByOutline(List<ShipClass> afloat, List<Cell> outline) {
        Predicate<ShipClass> fits = ships -> canCover(ships, outline);
        Predicate<ShipClass> fitsUnmirrored = fits.and(ships -> !ships.isMirrorable());
        strikeOff(afloat, afloat.stream().anyMatch(fitsUnmirrored) ? fitsUnmirrored : fits);
    }

    static boolean canCover(ShipClass ships, List<Cell> cells) {
        return ships.size() == cells.size()
                && ships.orientations().stream().anyMatch(shape -> isMovedTo(shape.cells(), cells));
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
