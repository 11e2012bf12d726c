package io.github.battleship4j.examples.campaign.content;

import static io.github.battleship4j.examples.campaign.content.Armament.reveal;
import static io.github.battleship4j.examples.campaign.content.Armament.run;
import static io.github.battleship4j.examples.campaign.content.Armament.strike;

import java.util.List;

/** Who waits in the Tavern, with the help that they give at each rank. */
@SuppressWarnings("ImmutableEnumChecker") // The fields are immutable, though they lack Error Prone's annotation.
public enum Captain implements Named {
    GUNNER(1, 40, strike("3x1"), strike("2x2")),
    LOOKOUT(1, 60, reveal("2x2"), reveal("3x2")),
    HARPOONER(4, 90, run("4x1"), run("5x1"), run("row")),
    BOMBARDIER(9, 140, strike(".#./###/.#."), strike("3x2"), strike("###/#.#/###")),
    NAVIGATOR(13, 190, reveal("3x2"), reveal("4x2"), reveal("3x3"), reveal("4x3")),
    WHALER(17, 260, strike("3x2"), strike("4x2"), strike("3x3"), strike("5x2")),
    STORMCALLER(
            22,
            360,
            strike("4x2"),
            strike("3x3"),
            strike("5x2"),
            strike("4x3"),
            strike("..#../.###./#####/.###./..#.."));

    private final int level;
    private final int gold;
    private final List<Armament> ranks;

    Captain(int level, int gold, Armament... ranks) {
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

    public Armament at(int rank) {
        return ranks.get(Math.min(rank, potential()) - 1);
    }
}
