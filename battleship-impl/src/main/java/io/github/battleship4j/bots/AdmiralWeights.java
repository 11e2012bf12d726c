package io.github.battleship4j.bots;

import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;

/**
 * The weights in the admiral's score, fitted on simulated games. Worths are relative to finding the smallest unseen ship
 * of more than one deck, and costs to a shot that the search would have needed anyway.
 *
 * @param search the weights for unseen ships
 * @param wound the weights for wounded ships
 * @param hitRefund how much of a shot's cost a certain hit gives back
 */
record AdmiralWeights(Search search, Wound wound, double hitRefund) {
    /**
     * The weights for unseen ships.
     *
     * @param smallShipBias the power of its size by which a ship's worth falls; a large one will turn up anyway
     * @param planPerShip the worth of the search plan's best cell, against the best find, for each unseen ship
     * @param planRounds how far the plan is worked out
     * @param shelterBias how much more a candidate is worth if there is nothing left to explore round it
     * @param haloCost the cost of a shot next to an unseen ship, whose sinking would have settled the cell for nothing
     */
    record Search(double smallShipBias, double planPerShip, int planRounds, double shelterBias, double haloCost) {}

    /**
     * The weights for wounded ships.
     *
     * @param worth the worth of a hit on a ship with two decks left
     * @param growth the power of the decks left by which that grows
     * @param unexploredBonus how much more it is worth in a cell that the search may need anyway
     * @param planShare the part of the plan's worth that remains while a ship is wounded
     * @param haloCost the cost of a shot next to a wounded ship
     */
    record Wound(double worth, double growth, double unexploredBonus, double planShare, double haloCost) {}

    /** Ships keep their distance: what counts is not to shoot at cells that a sinking would settle. */
    private static final AdmiralWeights APART =
            new AdmiralWeights(new Search(0, 0.08, 2, 0.7, 5), new Wound(2.7, -1.5, 1.2, 1, 3.5), 0.8);

    /** Ships may touch: the smallest decides the game, and a sinking is needed soon, to tell the hits apart. */
    private static final AdmiralWeights TOUCHING =
            new AdmiralWeights(new Search(1, 0.4, 8, 0, 0), new Wound(1, 0, 0, 0.6, 0), 0.85);

    /** Ships may touch, but every hit names its ship: a wounded one can wait while the search narrows it down. */
    private static final AdmiralWeights NAMED =
            new AdmiralWeights(new Search(1, 0.3, 8, 0, 0), new Wound(0.5, -0.4, 0, 0.45, 0), 0.65);

    /** A miss counts the decks beside it, so one next to a ship is far from wasted: the likeliest cell is as good as any. */
    private static final AdmiralWeights COUNTED =
            new AdmiralWeights(new Search(0, 0, 0, 0, 0), new Wound(1, 0, 0, 1, 0), 0.8);

    static AdmiralWeights of(RuleSet rules) {
        if (rules.nearMiss() == NearMiss.COUNTED) {
            return COUNTED;
        }
        if (rules.touching() != Touching.FREE) {
            return APART;
        }
        return rules.reveal() == Reveal.NAME_ON_HIT ? NAMED : TOUCHING;
    }
}
