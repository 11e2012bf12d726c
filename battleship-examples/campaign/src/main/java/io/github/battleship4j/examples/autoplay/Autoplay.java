package io.github.battleship4j.examples.autoplay;

import static io.github.battleship4j.examples.campaign.content.Mission.PLAYER;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.examples.campaign.Battle;
import io.github.battleship4j.examples.campaign.Campaign;
import io.github.battleship4j.examples.campaign.Missions;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.seeds.Seeds;

/** A whole campaign is this one step over and over: prepare in port, sail, let two bots play the game, and settle it. */
public record Autoplay(Policy policy, long seed) {
    private static final Bot SKIPPER = new Skipper();

    /** A battle that has been fought, and the campaign after it. */
    public record Fought(Mission mission, boolean isVictory, Campaign campaign) {}

    public Fought fightNext(Campaign campaign) {
        Campaign prepared = policy.prepare(campaign);
        return fight(prepared, Missions.next(prepared));
    }

    public Fought fight(Campaign campaign, Mission mission) {
        Campaign atSea = campaign.play(new Missions.Sail(mission));
        Battle battle = atSea.battle().orElseThrow();
        long battleSeed = Seeds.derive(seed, battle.number());
        Game game = battle.newGame(Seeds.derive(battleSeed, 0), Seeds.derive(battleSeed, 1))
                .place(PLAYER, Battleship.randomFleet(battle.rules(), PLAYER, Seeds.derive(battleSeed, 2)));
        while (!game.isOver()) {
            Bot bot = game.turn() == PLAYER ? SKIPPER : mission.bot();
            game = game.play(bot, Seeds.derive(battleSeed, 2 + game.turn().number()));
        }
        Campaign settled = atSea.play(new Missions.Settle(battle.number(), game.viewFor(PLAYER)));
        return new Fought(mission, game.winner().orElseThrow() == PLAYER, settled);
    }
}
