package io.github.battleship4j.engine;

import io.github.battleship4j.api.AfterHit;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;

/** Who moves after a move, and when the game ends. */
final class TurnOrder {
    private TurnOrder() {}

    /** The resources are those after the move, which hit a ship or did not, and met so many mines. */
    static Turn next(GameSetup setup, Turn turn, Resources resources, boolean hit, int mines) {
        Player mover = turn.player();
        PlayerResources own = resources.of(mover);
        PlayerResources enemy = resources.of(mover.opponent());
        if (setup.opensRound(mover) && enemy.canFire()) {
            return turn.passed(0);
        }
        if (own.strength() == 0) {
            return judged(setup, mover, -enemy.strength());
        }
        if (enemy.strength() > 0 && (!own.canFire() || (!enemy.canFire() && !setup.solo()))) {
            return withoutAmmunition(setup, mover, resources);
        }
        return alternating(setup, turn, resources, hit, mines);
    }

    /** All there is to it without rounds and ammunition. */
    static Turn alternating(GameSetup setup, Turn turn, Resources resources, boolean hit, int mines) {
        if (resources.of(turn.player().opponent()).strength() == 0) {
            return Turn.wonBy(turn.player());
        }
        boolean shootsAgain = hit && mines == 0 && setup.rules().afterHit() == AfterHit.AGAIN;
        return shootsAgain || setup.solo()
                ? turn
                : turn.passed(mines * setup.rules().turnsLostToMine());
    }

    /** Whoever still has shots plays on alone, and owes nothing. A lone shooter who runs out has lost. */
    private static Turn withoutAmmunition(GameSetup setup, Player mover, Resources resources) {
        Player enemy = mover.opponent();
        if (setup.solo()) {
            return Turn.wonBy(enemy);
        }
        if (resources.of(mover).canFire() || resources.of(enemy).canFire()) {
            return Turn.of(resources.of(mover).canFire() ? mover : enemy);
        }
        RuleSet rules = setup.rules();
        int lead = resources.of(enemy).losses().ofSunk(rules.side(enemy), ShipClass::points)
                - resources.of(mover).losses().ofSunk(rules.side(mover), ShipClass::points);
        return judged(setup, mover, lead);
    }

    private static Turn judged(GameSetup setup, Player mover, int lead) {
        return lead == 0 ? Turn.drawn(setup.first()) : Turn.wonBy(lead > 0 ? mover : mover.opponent());
    }
}
