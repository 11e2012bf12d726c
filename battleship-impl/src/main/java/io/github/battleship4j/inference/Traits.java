package io.github.battleship4j.inference;

import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.rules.Armour;
import io.github.battleship4j.rules.DyingShot;
import io.github.battleship4j.rules.Stealth;
import io.github.battleship4j.rules.Uses;

/**
 * What the library's added rules say of a class of ship.
 *
 * @param armour the hits that each deck takes
 */
public record Traits(int armour, boolean isStealthy, boolean mayTouch, boolean firesAsItSinks) {
    static final Traits NONE = new Traits(1, false, false, false);

    static Traits of(ShipClass ships, RuleSet rules, Player owner) {
        if (rules.added(owner).isEmpty()) {
            return NONE;
        }
        String name = ships.name();
        return new Traits(
                Uses.rule(Armour.class, rules, owner)
                        .map(rule -> rule.hits().get(name))
                        .orElse(1),
                Uses.rule(Stealth.class, rules, owner)
                        .filter(rule -> rule.classes().contains(name))
                        .isPresent(),
                rules.touching() != Touching.FREE && rules.mayTouch(owner, ships),
                Uses.rule(DyingShot.class, rules, owner)
                        .filter(rule -> rule.classes().contains(name))
                        .isPresent());
    }
}
