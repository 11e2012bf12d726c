package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.VolleyAnswer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Words each answer. The owner of a fleet knows more than the rules tell, and this is where the rest is dropped. */
final class AnswerFilter {
    private AnswerFilter() {}

    static boolean tellsSinkings(RuleSet rules) {
        return rules.reveal() != Reveal.HIT_ONLY;
    }

    static boolean tellsName(RuleSet rules, Outcome outcome) {
        return switch (outcome) {
            case HIT -> rules.reveal() == Reveal.NAME_ON_HIT;
            case SUNK -> rules.reveal() == Reveal.NAME_ON_HIT || rules.reveal() == Reveal.NAME_ON_SINKING;
            case MISS, MINE -> false;
        };
    }

    /**
     * Where ships cannot touch side to side and each hit is told, the hits round a sinking are the ship, so there is nothing
     * to hide.
     */
    static boolean showsSunkShips(RuleSet rules) {
        boolean hitsShowIt = rules.touching() != Touching.FREE && rules.volleyAnswer() == VolleyAnswer.EACH;
        return tellsSinkings(rules) && (hitsShowIt || rules.reveal() == Reveal.OUTLINE_ON_SINKING);
    }

    static ShotResult miss(Player shooter, Cell target) {
        return ShotResult.of(shooter, target, Outcome.MISS);
    }

    /** The first shot at a cell of water that has so many decks round it. */
    static ShotResult miss(RuleSet rules, Player shooter, Cell target, int nearDecks) {
        return switch (rules.nearMiss()) {
            case NONE -> miss(shooter, target);
            case TOLD -> miss(shooter, target).withNear(nearDecks > 0);
            case COUNTED -> miss(shooter, target).withNearDecks(nearDecks);
        };
    }

    static ShotResult wasted(Player shooter, Cell target) {
        return miss(shooter, target).withWasted(true);
    }

    static ShotResult hit(GameSetup setup, Player shooter, Cell target, String shipName) {
        return named(setup, ShotResult.of(shooter, target, Outcome.HIT), shipName);
    }

    static ShotResult sinking(
            GameSetup setup, Player shooter, Cell target, String shipName, List<Cell> shipCells, List<Cell> settled) {
        if (!tellsSinkings(setup.rules())) {
            return hit(setup, shooter, target, shipName);
        }
        ShotResult told = named(setup, ShotResult.of(shooter, target, Outcome.SUNK), shipName);
        return showsSunkShips(setup.rules()) ? told.withShipCells(shipCells).withSettled(settled) : told;
    }

    static ShotResult mine(GameSetup setup, Player shooter, Cell target) {
        return ShotResult.of(shooter, target, Outcome.MINE)
                .withSettled(setup.grid().settledBy(List.of(target)));
    }

    /** Drops which shot got which answer, and the order of the shots with it. */
    static Totals pooled(RuleSet rules, Player shooter, List<ShotResult> shots) {
        List<Cell> cells = new ArrayList<>();
        List<String> hitNames = new ArrayList<>();
        List<String> sunkNames = new ArrayList<>();
        List<List<Cell>> outlines = new ArrayList<>();
        for (ShotResult shot : shots) {
            if (!shot.isWasted()) {
                cells.add(shot.cell());
            }
            if (tellsName(rules, Outcome.HIT)) {
                shot.shipName().ifPresent(hitNames::add);
            }
            if (shot.outcome() == Outcome.SUNK) {
                shot.shipName().ifPresent(sunkNames::add);
            }
            if (!shot.shipCells().isEmpty()) {
                outlines.add(shot.shipCells());
            }
        }
        Side side = rules.side(shooter.opponent());
        return Totals.of(count(shots, ShotResult::isHit))
                .withCells(cells)
                .withMines(count(shots, shot -> shot.outcome() == Outcome.MINE))
                .withNearMisses(count(shots, ShotResult::isNear))
                .withSunk(count(shots, shot -> shot.outcome() == Outcome.SUNK))
                .withHitNames(inOrderOfClasses(hitNames, side))
                .withSunkNames(inOrderOfClasses(sunkNames, side))
                .withOutlines(outlines);
    }

    private static int count(List<ShotResult> shots, Predicate<ShotResult> counts) {
        int count = 0;
        for (ShotResult shot : shots) {
            count += counts.test(shot) ? 1 : 0;
        }
        return count;
    }

    /** Spelled as in the rules, and without those of no class. */
    static List<String> inOrderOfClasses(List<String> names, Side side) {
        List<String> ordered = new ArrayList<>();
        for (ShipClass ships : side.ships()) {
            for (String name : names) {
                if (ships.name().equalsIgnoreCase(name)) {
                    ordered.add(ships.name());
                }
            }
        }
        return ordered;
    }

    private static ShotResult named(GameSetup setup, ShotResult answer, String shipName) {
        return tellsName(setup.rules(), answer.outcome()) ? answer.withShipName(shipName) : answer;
    }
}
