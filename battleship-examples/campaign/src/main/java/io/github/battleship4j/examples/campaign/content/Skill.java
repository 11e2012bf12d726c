package io.github.battleship4j.examples.campaign.content;

import static io.github.battleship4j.examples.campaign.content.Armament.range;
import static io.github.battleship4j.examples.campaign.content.Armament.reveal;
import static io.github.battleship4j.examples.campaign.content.Armament.scan;
import static io.github.battleship4j.examples.campaign.content.Armament.strike;

import java.util.List;

/** What the player learns with the points that levels give. Each rank costs as many points as its number. */
@SuppressWarnings("ImmutableEnumChecker") // The fields are immutable, though they lack Error Prone's annotation.
public enum Skill implements Named {
    RAKING_FIRE(
            2,
            strike("3x1"),
            strike("5x1"),
            strike("7x1"),
            strike("5x1").times(2),
            strike("7x1").times(2)),
    RANGING(6, range(), range().times(2), range().times(3), range().times(4), range().times(5)),
    SOUNDING(12, scan("3x3"), reveal("4x2"), reveal("3x3"), reveal("4x3"), reveal("4x4"));

    private final int level;
    private final List<Armament> ranks;

    Skill(int level, Armament... ranks) {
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

    public Armament at(int rank) {
        return ranks.get(Math.min(rank, bestRank()) - 1);
    }
}
