package io.github.battleship4j.examples.campaign;

import static io.github.battleship4j.examples.campaign.content.Mission.ENEMY;
import static io.github.battleship4j.examples.campaign.content.Mission.PLAYER;

import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.examples.campaign.Refusal.Kind;
import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Levels;
import io.github.battleship4j.examples.campaign.content.Material;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.content.Stock;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Begins battles and pays for them. Sailing is free and no ship is lost for good, so a player can always go on. */
public final class Missions {
    private Missions() {}

    public record Sail(Mission mission) implements Step {
        @Override
        public Terms terms(Campaign campaign) {
            Terms.Builder terms = entry(mission, campaign);
            campaign.battle().ifPresent(battle -> terms.require(false, Kind.BATTLE_UNDER_WAY.of(battle.mission())));
            return terms.then(same -> {
                Briefing briefing = new Briefing(same, mission);
                int number = same.sailings() + 1;
                return same.withSailings(number)
                        .withCharts(0)
                        .withBattle(new Battle(
                                number,
                                mission,
                                briefing.rules(),
                                briefing.firesFirst(),
                                same.captainSlots().items()));
            });
        }

        @Override
        public String id() {
            return "sail " + mission.id();
        }
    }

    /** Gives up the battle under way. It pays nothing and counts for nothing, not even the seasons. */
    public record Withdraw() implements Step {
        @Override
        public Terms terms(Campaign campaign) {
            return Terms.in(campaign)
                    .require(campaign.battle().isPresent(), Kind.NO_SUCH_BATTLE.of())
                    .then(same -> same.withBattle(Optional.empty()));
        }

        @Override
        public String id() {
            return "withdraw";
        }
    }

    /**
     * Pays for a finished battle, which is then no longer under way and so cannot pay again. Giving up is withdrawing.
     *
     * @param number the battle's {@link Battle#number}
     * @param view the player's view of its game
     */
    public record Settle(int number, PlayerView view) implements Step {
        public static final String ID = "settle";

        @Override
        public Terms terms(Campaign campaign) {
            Optional<Battle> battle = campaign.battle()
                    .filter(begun -> begun.number() == number && begun.rules().equals(view.rules()));
            return Terms.in(campaign)
                    .require(battle.isPresent(), Kind.NO_SUCH_BATTLE.of())
                    .require(view.isOver(), Kind.BATTLE_NOT_OVER.of())
                    .then(same -> {
                        Campaign inPort = same.withBattle(Optional.empty());
                        return hasResigned() ? inPort : tally(pay(inPort, battle.orElseThrow()), battle.orElseThrow());
                    });
        }

        @Override
        public String id() {
            return ID;
        }

        private boolean hasResigned() {
            return view.lastMove()
                    .map(MoveResult::move)
                    .filter(move -> move.player() == PLAYER && move.kind().ends())
                    .isPresent();
        }

        private boolean isVictory() {
            return view.winner().equals(Optional.of(PLAYER));
        }

        private Campaign pay(Campaign campaign, Battle battle) {
            Mission mission = battle.mission();
            Campaign next = isVictory()
                    ? campaign.plus(victoryReward(mission, campaign))
                            .withMissionsWon(Campaign.with(campaign.missionsWon(), mission))
                            .withDefeats(Campaign.without(campaign.defeats(), mission))
                    : campaign.plus(defeatReward(mission))
                            .withDefeats(Campaign.with(
                                    campaign.defeats(),
                                    mission,
                                    campaign.defeats().getOrDefault(mission, 0) + 1));
            for (Captain captain : battle.captains()) {
                next = Tavern.train(next, captain, isVictory() ? 2 : 1);
            }
            return next.withVictoriesInARow(isVictory() ? campaign.victoriesInARow() + 1 : 0);
        }

        private Campaign tally(Campaign campaign, Battle battle) {
            List<String> captains = battle.captains().stream().map(Captain::id).toList();
            long calls = view.history().stream()
                    .filter(result ->
                            result.move().ability().filter(captains::contains).isPresent())
                    .count();
            long minesSprung = view.history().stream()
                    .filter(result -> result.move().player() == ENEMY)
                    .flatMap(result -> result.shots().stream())
                    .filter(shot -> shot.outcome() == Outcome.MINE)
                    .count();
            return campaign.plus(Deed.BATTLE, 1)
                    .plus(Deed.VICTORY, isVictory() ? 1 : 0)
                    .plus(Deed.CLEAN_VICTORY, isVictory() && view.sunkCount(PLAYER) <= 1 ? 1 : 0)
                    .plus(battle.mission().hasMonsters() ? Deed.MONSTER_SLAIN : Deed.SHIP_SUNK, view.sunkCount(ENEMY))
                    .plus(Deed.CAPTAIN_CALLED, (int) calls)
                    .plus(Deed.MINE_SPRUNG, (int) minesSprung);
        }
    }

    /** {@return what the next victory pays} The first brings the level of the next mission, so the story needs no replay. */
    public static Reward victoryReward(Mission mission, Campaign campaign) {
        Stock loot =
                mission.loot().plus(Material.GOLD, mission.loot().amount(Material.GOLD) * campaign.notoriety() / 10);
        if (campaign.hasWon(mission)) {
            return new Reward(loot, mission.experience());
        }
        int held =
                Levels.experienceToReach(campaign.level()) + campaign.progress().experience();
        int lacking = isOpen(mission, campaign)
                ? Levels.experienceToReach(mission.next().orElse(mission).level()) - held
                : 0;
        return new Reward(loot, Math.max(mission.experience() * 3 / 2, lacking));
    }

    public static Reward defeatReward(Mission mission) {
        return new Reward(Stock.gold(mission.loot().amount(Material.GOLD) / 4), mission.experience() / 4);
    }

    /** {@return whether the player has won the mission before} */
    public static boolean isOpen(Mission mission, Campaign campaign) {
        return entry(mission, campaign).then(same -> same).refusals().isEmpty();
    }

    /** {@return where the story goes on} */
    public static Mission next(Campaign campaign) {
        return open(campaign).stream().max(Comparator.naturalOrder()).orElseThrow();
    }

    /** {@return where a material is won: the open mission that gives most, or else the first that will give any} */
    public static Optional<Mission> sourceOf(Material material, Campaign campaign) {
        return open(campaign).stream()
                .filter(mission -> mission.loot().amount(material) > 0)
                .max(Comparator.comparingInt(mission -> mission.loot().amount(material)))
                .or(() -> Arrays.stream(Mission.values())
                        .filter(mission -> mission.loot().amount(material) > 0)
                        .findFirst());
    }

    private static List<Mission> open(Campaign campaign) {
        return Arrays.stream(Mission.values())
                .filter(mission -> isOpen(mission, campaign))
                .toList();
    }

    private static Terms.Builder entry(Mission mission, Campaign campaign) {
        Terms.Builder terms = Terms.in(campaign);
        mission.previous().ifPresent(terms::after);
        return terms;
    }
}
