package io.github.battleship4j.examples.campaign.content;

import static io.github.battleship4j.examples.campaign.content.Effect.Kind.EVADE;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.REPAIR;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.REVEAL;

import java.util.List;

/** Who waits in the Tavern, with the help that they give at each rank: they repair, evade or scout. */
@SuppressWarnings("ImmutableEnumChecker") // The fields are immutable, though they lack Error Prone's annotation.
public enum Captain implements Named {
    GUNNER(1, 40, REPAIR.plain().times(1), REPAIR.plain().times(2)),
    LOOKOUT(1, 60, REVEAL.over("3x2"), REVEAL.over("3x3")),
    HARPOONER(4, 90, EVADE.of(1).times(1), EVADE.of(2).times(1), EVADE.of(3).times(1)),
    BOMBARDIER(9, 140, EVADE.of(2).times(1), EVADE.of(3).times(1), EVADE.of(2).times(2)),
    NAVIGATOR(13, 190, REVEAL.over("3x3"), REVEAL.over("5x2"), REVEAL.over("4x3"), REVEAL.over("4x4")),
    WHALER(
            17,
            260,
            REPAIR.plain().times(2),
            REPAIR.plain().times(3),
            REPAIR.plain().times(4),
            REPAIR.plain().times(5)),
    STORMCALLER(
            22,
            360,
            EVADE.of(2).times(1),
            EVADE.of(3).times(1),
            EVADE.of(2).times(2),
            EVADE.of(2).times(3),
            EVADE.of(3).times(2));

    private final int level;
    private final int gold;
    private final List<Effect> ranks;

    Captain(int level, int gold, Effect... ranks) {
        this.level = level;
        this.gold = gold;
        this.ranks = List.of(ranks);
    }

    /** {@return the experience that takes a captain from a rank to the next} */
    public static int experienceToLeave(int rank) {
        return 2 + rank;
    }

    /** {@return the player's level from which this captain will sign on} */
    public int level() {
        return level;
    }

    public Stock price() {
        return Stock.gold(gold);
    }

    /** {@return the highest rank that this captain can reach} */
    public int potential() {
        return ranks.size();
    }

    public Effect at(int rank) {
        return ranks.get(Math.min(rank, potential()) - 1);
    }
}
