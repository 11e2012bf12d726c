package io.github.battleship4j.examples.campaign.content;

import static io.github.battleship4j.examples.campaign.content.Effect.Kind.RAKE;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.RANGE;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.SCAN;

import java.util.List;

/** What is learned with the points that levels give, and used for energy. Each rank costs as many points as its number. */
@SuppressWarnings("ImmutableEnumChecker") // The fields are immutable, though they lack Error Prone's annotation.
public enum Skill implements Named {
    RAKING_FIRE(
            2,
            RAKE.of(2).costing(6),
            RAKE.of(3).costing(6),
            RAKE.of(3).costing(5),
            RAKE.of(4).costing(4),
            RAKE.of(5).costing(3)),
    RANGING(
            6,
            RANGE.plain().costing(6),
            RANGE.plain().costing(5),
            RANGE.plain().costing(4),
            RANGE.plain().costing(3),
            RANGE.plain().costing(2)),
    SOUNDING(
            12,
            SCAN.over("3x2").costing(4),
            SCAN.over("3x3").costing(4),
            SCAN.over("3x3").costing(3),
            SCAN.over("4x3").costing(3),
            SCAN.over("4x3").costing(2));

    private final int level;
    private final List<Effect> ranks;

    Skill(int level, Effect... ranks) {
        this.level = level;
        this.ranks = List.of(ranks);
    }

    /** {@return the level from which it can be learned} */
    public int level() {
        return level;
    }

    public int bestRank() {
        return ranks.size();
    }

    public Effect at(int rank) {
        return ranks.get(Math.min(rank, bestRank()) - 1);
    }
}
