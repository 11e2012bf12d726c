package io.github.battleship4j.engine;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Touching;
import java.util.List;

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

    /** Where ships cannot touch side to side, the hits round a sinking are the ship, so there is nothing to hide. */
    static boolean showsSunkShips(RuleSet rules) {
        return tellsSinkings(rules)
                && (rules.touching() != Touching.FREE || rules.reveal() == Reveal.OUTLINE_ON_SINKING);
    }

    static ShotResult miss(Player shooter, Cell target) {
        return ShotResult.of(shooter, target, Outcome.MISS);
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

    private static ShotResult named(GameSetup setup, ShotResult answer, String shipName) {
        return tellsName(setup.rules(), answer.outcome()) ? answer.withShipName(shipName) : answer;
    }
}
