package io.github.battleship4j.examples.campaign;

import static io.github.battleship4j.examples.campaign.content.Mission.ENEMY;
import static io.github.battleship4j.examples.campaign.content.Mission.PLAYER;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.examples.campaign.content.Material;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.content.Stock;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Campaigns for tests, and battles whose end is known beforehand. */
public final class Campaigns {
    private Campaigns() {}

    /** {@return a campaign at a level, with every mission below it won and plenty of everything} */
    public static Campaign rich(int level) {
        Stock plenty = Arrays.stream(Material.values())
                .map(material -> material.times(100))
                .reduce(Stock.gold(20_000), Stock::plus);
        return Campaign.start()
                .withProgress(new Progress(level, 0))
                .withSkillPoints(level - 1)
                .withStock(plenty)
                .withMissionsWon(Arrays.stream(Mission.values())
                        .filter(mission -> mission.level() < level)
                        .toList());
    }

    public static Campaign after(Campaign start, String... steps) {
        Campaign campaign = start;
        for (String id : steps) {
            campaign = campaign.play(step(id));
        }
        return campaign;
    }

    static Step step(String id) {
        return Steps.byId(id).orElseThrow(() -> new AssertionError("no step is called " + id));
    }

    static Campaign fight(Campaign campaign, Mission mission, Player winner) {
        Campaign atSea = campaign.play(new Missions.Sail(mission));
        return atSea.play(settle(atSea, finished(atSea, winner)));
    }

    static Missions.Settle settle(Campaign atSea, Game game) {
        return new Missions.Settle(atSea.battle().orElseThrow().number(), game.viewFor(PLAYER));
    }

    static Game placed(Campaign atSea) {
        Battle battle = atSea.battle().orElseThrow();
        return battle.newGame(1, 2).place(PLAYER, Battleship.randomFleet(battle.rules(), PLAYER, 3));
    }

    static Game finished(Campaign atSea, Player winner) {
        return finish(placed(atSea), winner);
    }

    /** The winner shoots at ships first, and the loser at water. */
    static Game finish(Game start, Player winner) {
        Game game = start;
        while (!game.isOver()) {
            Game now = game;
            Player shooter = now.turn();
            List<Cell> targets = new ArrayList<>(now.targets());
            targets.sort(Comparator.comparing(
                    cell -> now.fleet(shooter.opponent()).shipAt(cell).isPresent() != (shooter == winner)));
            game = game.play(Move.fire(shooter, targets.subList(0, now.shotsThisTurn())));
            // Beyond the first waters, a loser who fires many shots a turn would run out of water.
            if (winner == PLAYER && !game.isOver() && game.rules().width() > 6) {
                game = game.resign(ENEMY);
            }
        }
        return game;
    }
}
