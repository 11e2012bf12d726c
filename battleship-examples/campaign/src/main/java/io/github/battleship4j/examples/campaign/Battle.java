package io.github.battleship4j.examples.campaign;

import static io.github.battleship4j.examples.campaign.content.Mission.ENEMY;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Mission;
import java.util.List;

/**
 * A battle that has been begun. It keeps its own rules, so what the player changes in port meanwhile shows in the next one.
 *
 * @param number which of the campaign's sailings it is, from 1
 * @param firesFirst whether the player starts, with no lots drawn
 * @param captains those aboard, who grow by it
 */
public record Battle(int number, Mission mission, RuleSet rules, boolean firesFirst, List<Captain> captains) {
    public Battle {
        captains = List.copyOf(captains);
    }

    /** {@return an ordinary game, with the enemy's fleet hidden and the player's still to place} */
    public Game newGame(long fleetSeed, long lotsSeed) {
        Fleet enemy =
                Battleship.fleets(rules, ENEMY, Bots.hidingStyle(mission.bot())).draw(fleetSeed);
        return Battleship.newGame(rules, firesFirst ? Mission.PLAYER : Battleship.drawLots(lotsSeed))
                .place(ENEMY, enemy);
    }
}
