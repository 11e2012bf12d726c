package io.github.battleship4j.examples.campaign;

import static io.github.battleship4j.examples.campaign.content.Mission.ENEMY;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.rules.Dawn;
import io.github.battleship4j.examples.campaign.rules.Dive;
import io.github.battleship4j.examples.campaign.rules.FreeMoves;
import io.github.battleship4j.examples.campaign.rules.Heal;
import io.github.battleship4j.examples.campaign.rules.Pace;
import io.github.battleship4j.examples.campaign.rules.Rake;
import io.github.battleship4j.examples.campaign.rules.Shields;
import io.github.battleship4j.examples.campaign.rules.Stun;
import java.util.ArrayList;
import java.util.List;

/**
 * A battle that has been begun. It keeps its own rules, so what the player changes in port meanwhile shows in the next one.
 *
 * @param number which of the campaign's sailings it is, from 1
 * @param firesFirst whether the player starts, with no lots drawn
 * @param captains those aboard, who grow by it
 */
public record Battle(int number, Mission mission, RuleSet rules, boolean firesFirst, List<Captain> captains) {
    /** {@return a rule for each key that the campaign's battles use} A reader of stored battles must be handed them. */
    public static List<Rule> knownRules() {
        List<String> any = List.of("eel");
        List<Rule> known = new ArrayList<>(List.of(
                new Dawn(2),
                new Pace(10),
                new FreeMoves(any),
                new Stun(true),
                new Stun(false),
                new Shields(1),
                new Rake(2),
                new Dive(any),
                new Heal(any)));
        for (Captain captain : Captain.values()) {
            Force.actionOf(captain.id(), captain.at(1)).ifPresent(known::add);
        }
        return List.copyOf(known);
    }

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
