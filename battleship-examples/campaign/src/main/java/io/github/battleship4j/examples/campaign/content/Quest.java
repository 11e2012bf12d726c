package io.github.battleship4j.examples.campaign.content;

import static io.github.battleship4j.examples.campaign.content.Material.COAL;
import static io.github.battleship4j.examples.campaign.content.Material.IRON;
import static io.github.battleship4j.examples.campaign.content.Material.SCALES;
import static io.github.battleship4j.examples.campaign.content.Material.STARDUST;
import static io.github.battleship4j.examples.campaign.content.Material.STAR_STEEL;
import static io.github.battleship4j.examples.campaign.content.Material.STEEL;
import static io.github.battleship4j.examples.campaign.content.Material.TIMBER;
import static io.github.battleship4j.examples.campaign.content.Stock.gold;

import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The story line and the side quests, in the order in which a player is led to them. A row has the mission whose first victory
 * opens the quest, its goal and its reward. Each early reward pays for the quest after it.
 */
@SuppressWarnings("ImmutableEnumChecker") // The fields are immutable, though they lack Error Prone's annotation.
public enum Quest implements Named {
    FIRST_SAIL(null, Mission.HERRING_SHOAL, gold(40)),
    FIRST_GUN(Mission.HERRING_SHOAL, Deed.BUY, 1, gold(40)),
    FIRST_SHIP(Mission.HERRING_SHOAL, Deed.BUILD, 1, gold(20).plus(TIMBER, 2)),
    FIRST_CAPTAIN(Mission.GULL_ROCK, Deed.HIRE, 1, gold(20)),
    ON_THE_BRIDGE(Mission.GULL_ROCK, Deed.APPOINT, 1, gold(20)),
    FIRST_SKILL(Mission.GULL_ROCK, Deed.LEARN, 1, gold(20)),
    THING_IN_THE_NETS(Mission.HERRING_SHOAL, Mission.EEL_GRASS, gold(40).plus(STARDUST, 1)),
    FIRST_STAR(Mission.EEL_GRASS, Deed.STUDY, 1, gold(30)),
    HOT_IRON(Mission.OLD_QUARRY, Deed.IMPROVE, 1, gold(40).plus(IRON, 2)),
    FAIR_TRADE(Mission.DRIFTWOOD_BAY, Deed.EXCHANGE, 1, gold(60).plus(TIMBER, 3)),
    FIRST_STEEL(Mission.SMUGGLERS_COVE, Deed.SMELT, 1, gold(60).plus(COAL, 2)),
    THE_SMUGGLERS_CARGO(Mission.EEL_GRASS, Mission.RED_LIGHTHOUSE, gold(150).plus(TIMBER, 5)),
    TWO_INTO_ONE(Mission.AMBER_GATE, Deed.COMBINE, 1, gold(100).plus(STEEL, 1)),
    THE_AMBER_ROAD(Mission.RED_LIGHTHOUSE, Mission.CONVOY_ROAD, gold(200).plus(STEEL, 1)),
    THE_QUEENS_CHART(Mission.CONVOY_ROAD, Mission.CORSAIR_THRONE, gold(300).plus(STEEL, 2)),
    INTO_THE_ICE(Mission.CORSAIR_THRONE, Mission.KRAKEN_DEEP, gold(400).plus(STAR_STEEL, 1)),
    THE_LAST_SHARD(Mission.KRAKEN_DEEP, Mission.ARMADA, gold(600).plus(STAR_STEEL, 1)),
    THE_STAR_RETURNS(Mission.ARMADA, Mission.FALLEN_STAR, gold(1000)),

    CALL_FOR_HELP(Mission.EEL_GRASS, Deed.CAPTAIN_CALLED, 8, gold(80)),
    BOUNTY(Mission.DRIFTWOOD_BAY, Deed.SHIP_SUNK, 25, gold(100).plus(TIMBER, 4)),
    MONSTER_HUNTER(Mission.CRAB_SANDS, Deed.MONSTER_SLAIN, 15, SCALES.times(2).plus(STARDUST, 2)),
    NOT_A_SCRATCH(Mission.RED_LIGHTHOUSE, Deed.CLEAN_VICTORY, 6, gold(150).plus(IRON, 4)),
    NASTY_SURPRISE(Mission.PALM_STRAIT, Deed.MINE_SPRUNG, 20, gold(150).plus(COAL, 4)),
    STARGAZER(Mission.RAY_LAGOON, Deed.STUDY, 6, gold(200).plus(STARDUST, 2)),
    MASTER_SHIPWRIGHT(Mission.POWDER_FORT, Deed.BUILD, 8, gold(250).plus(STEEL, 2)),
    OLD_SALT(Mission.ICE_EDGE, Deed.VICTORY, 25, gold(400).plus(STEEL, 2)),
    TERROR_OF_THE_DEEP(Mission.BLUE_GROTTO, Deed.MONSTER_SLAIN, 45, STAR_STEEL.times(1));

    /** What a quest asks for. */
    public sealed interface Goal {
        Named subject();
    }

    /** The goal of a quest of the story line. */
    public record Win(Mission subject) implements Goal {}

    /** The goal of a side quest. Deeds done before it opened count too. */
    public record Count(Deed subject, int times) implements Goal {}

    private final @Nullable Mission after;
    private final Goal goal;
    private final Stock reward;

    Quest(@Nullable Mission after, Mission target, Stock reward) {
        this.after = after;
        this.goal = new Win(target);
        this.reward = reward;
    }

    Quest(Mission after, Deed deed, int times, Stock reward) {
        this.after = after;
        this.goal = new Count(deed, times);
        this.reward = reward;
    }

    public Optional<Mission> after() {
        return Optional.ofNullable(after);
    }

    public Goal goal() {
        return goal;
    }

    public boolean isStory() {
        return goal instanceof Win;
    }

    /** {@return whether it only asks the player to try something once, and so teaches a screen} */
    public boolean isLesson() {
        return goal instanceof Count count && count.times() == 1;
    }

    public Stock reward() {
        return reward;
    }

    public int experience() {
        return goal instanceof Win win
                ? Levels.experienceToLeave(win.subject().level()) / 2
                : Levels.experienceToLeave(after().map(Mission::level).orElse(1)) / (isLesson() ? 10 : 3);
    }
}
