package io.github.battleship4j.bots;

import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;

/**
 * The weights in the admiral's score. They were fitted on simulated games, and none of them is delicate.
 *
 * @param singleDecker what finding a single-decker is worth, where finding the smallest other ship is worth 1
 * @param plan what the best cell of the search plan is worth, as a share of the best find
 * @param planBesideWound the same while a wounded ship is afloat
 * @param wound what a hit on a wounded ship with two decks left is worth
 * @param woundGrowth the power of the decks left with which that grows
 * @param openHalo what a ship's worth loses for each unexplored cell round it, per deck
 * @param halo the cost of shooting next to an unseen ship, whose sinking would have settled the cell for nothing
 * @param woundHalo the same for a wounded ship
 */
record Doctrine(
        double singleDecker,
        double plan,
        double planBesideWound,
        double wound,
        double woundGrowth,
        double openHalo,
        double halo,
        double woundHalo) {
    private static final Doctrine TOUCHING = new Doctrine(0.5, 1, 0.5, 0.9, 0.3, 0, 0, 0);
    private static final Doctrine APART = new Doctrine(0.4, 0.3, 0.3, 2.5, -0.7, 0.7, 3, 1.5);

    static Doctrine of(RuleSet rules) {
        return rules.touching() == Touching.FREE ? TOUCHING : APART;
    }
}
