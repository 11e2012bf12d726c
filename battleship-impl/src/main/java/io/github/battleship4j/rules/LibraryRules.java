package io.github.battleship4j.rules;

import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.rule.Rule;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** The library's rules that are added as a user's are. Every reader knows them, and each shows how its value is written. */
public final class LibraryRules {
    public static final List<Rule> ALL = List.of(
            new Armour(Map.of("battleship", 2, "tug", 3)),
            new Stealth(Set.of("submarine")),
            new MayTouch(Set.of("submarine")),
            new DyingShot(Set.of("submarine")),
            new MoveLimit(107),
            new Score(true),
            new GiveDeck(),
            new Minesweepers(1),
            new MoveShip(4, 2, EnumSet.of(MoveShip.Option.ANNOUNCED)),
            new Flee("dutchman", 6),
            new FireRange(1),
            new AirDefence(Area.row(), 2, Set.of("bomber")),
            new Shield(Area.box(3, 3), 2, 1, Set.of()),
            new Energy(3, Map.of("bomb", 12)),
            new Shop(100, Map.of("bomb", 30, "mine", 10)),
            new SharedCharges(3, Set.of("bomb", "torpedo")),
            new Seeker(2));

    private LibraryRules() {}
}
