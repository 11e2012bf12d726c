package io.github.battleship4j;

import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.rules.AirDefence;
import io.github.battleship4j.rules.Armour;
import io.github.battleship4j.rules.DyingShot;
import io.github.battleship4j.rules.Energy;
import io.github.battleship4j.rules.FireRange;
import io.github.battleship4j.rules.Flee;
import io.github.battleship4j.rules.GiveDeck;
import io.github.battleship4j.rules.MayTouch;
import io.github.battleship4j.rules.Minesweepers;
import io.github.battleship4j.rules.MoveLimit;
import io.github.battleship4j.rules.MoveShip;
import io.github.battleship4j.rules.Score;
import io.github.battleship4j.rules.Seeker;
import io.github.battleship4j.rules.SharedCharges;
import io.github.battleship4j.rules.Shield;
import io.github.battleship4j.rules.Shop;
import io.github.battleship4j.rules.Stealth;
import io.github.battleship4j.trial.Trial;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The library's rules that are added with {@link RuleSet#plus(Rule)}, and a check for rules of your own. Names of classes and
 * abilities may be in any case. A number past its limit throws a {@link RuleViolationException}.
 */
public final class Rules {
    private static final int GAMES = 20;

    private Rules() {}

    /**
     * {@return {@code armour}: decks that take several hits}
     *
     * @param hits for each deck, by class
     */
    public static Rule armour(Map<String, Integer> hits) {
        return new Armour(hits);
    }

    /**
     * {@return {@code stealth}: ships of which no scan, range or near miss tells}
     *
     * @param classes their names
     */
    public static Rule stealth(String... classes) {
        return new Stealth(Set.copyOf(List.of(classes)));
    }

    /**
     * {@return {@code may-touch}: ships that may touch any ship or mine}
     *
     * @param classes their names
     */
    public static Rule mayTouch(String... classes) {
        return new MayTouch(Set.copyOf(List.of(classes)));
    }

    /**
     * {@return {@code dying-shot}: ships that fire at the same cell of the shooter's board as they sink}
     *
     * @param classes their names
     */
    public static Rule dyingShot(String... classes) {
        return new DyingShot(Set.copyOf(List.of(classes)));
    }

    /**
     * {@return {@code move-limit}: so many moves, after which the score decides}
     *
     * @param moves a player's, abilities included
     */
    public static Rule moveLimit(int moves) {
        return new MoveLimit(moves);
    }

    /** {@return {@code score: hits}: a point for each hit, in place of points for sunk ships} */
    public static Rule scoreByHits() {
        return new Score(true);
    }

    /** {@return {@code give-deck}: whoever shoots a mine must show an unhit deck} */
    public static Rule giveDeck() {
        return new GiveDeck();
    }

    /**
     * {@return {@code minesweepers}: mines that make the shooter give up a mine}
     *
     * @param count how many of a player's mines
     */
    public static Rule minesweepers(int count) {
        return new Minesweepers(count);
    }

    /**
     * {@return {@code move-ship}: a move that takes a ship elsewhere}
     *
     * @param settings as in a rules file, such as {@code every 4, by 2, announced}
     */
    public static Rule moveShip(String settings) {
        return new MoveShip(4, 2, Set.of(MoveShip.Option.ANNOUNCED)).withValue(settings);
    }

    /**
     * {@return {@code flee}: a ship that flees after each hit that it survives, a deck shorter}
     *
     * @param ship the name of its class
     * @param steps how far from the hit it may go, across plus down; 0 for anywhere
     */
    public static Rule flee(String ship, int steps) {
        return new Flee(ship, steps);
    }

    /**
     * {@return {@code fire-range}: shots only near the shooter's own ships}
     *
     * @param cells how near; 1 for beside
     */
    public static Rule fireRange(int cells) {
        return new FireRange(cells);
    }

    /**
     * {@return {@code air-defence}: areas hidden with the fleet that stop abilities}
     *
     * @param area what each covers round its cell
     * @param count how many
     * @param stops the enemy's abilities
     */
    public static Rule airDefence(Area area, int count, String... stops) {
        return new AirDefence(area, count, Set.copyOf(List.of(stops)));
    }

    /**
     * {@return {@code shield}: a secret move that covers an area for a time}
     *
     * @param area what it covers round its cell
     * @param turns the enemy's turns that it lasts
     * @param charges how often it may be raised
     * @param stops the enemy's abilities; with none it stops every shot
     */
    public static Rule shield(Area area, int turns, int charges, String... stops) {
        return new Shield(area, turns, charges, Set.copyOf(List.of(stops)));
    }

    /**
     * {@return {@code energy}: a gain with each turn, which moves cost}
     *
     * @param gain for each turn
     * @param costs by ability or action
     */
    public static Rule energy(int gain, Map<String, Integer> costs) {
        return new Energy(gain, costs);
    }

    /**
     * {@return {@code shop}: secret purchases, which are extras of the fleet}
     *
     * @param budget the most to spend
     * @param prices by ability, class, {@code mine} or {@code air-defence}
     */
    public static Rule shop(int budget, Map<String, Integer> prices) {
        return new Shop(budget, prices);
    }

    /**
     * {@return {@code shared-charges}: abilities that draw on one stock}
     *
     * @param stock their uses in all
     * @param abilities their names
     */
    public static Rule sharedCharges(int stock, String... abilities) {
        return new SharedCharges(stock, Set.copyOf(List.of(abilities)));
    }

    /**
     * {@return {@code seeker}: the ability of that name hits the nearest unhit deck}
     *
     * @param steps the most from its aim, across plus down
     */
    public static Rule seeker(int steps) {
        return new Seeker(steps);
    }

    /**
     * Plays twenty seeded games, and reports the added rules that are impure, leak, fail, let a game go on for ever, or do
     * not survive undo and saving. In a test: {@code assertEquals(List.of(), Rules.faults(rules))}.
     *
     * @param rules a game with rules of your own; a small board is quicker
     * @return a sentence for each fault that was found, which names the rule; none if all is well
     */
    public static List<String> faults(RuleSet rules) {
        Optional<String> ofAll = firstFault(rules);
        List<String> faults = new ArrayList<>();
        Set<String> keys = new LinkedHashSet<>();
        Stream.of(Player.values()).forEach(owner -> rules.added(owner).forEach(rule -> keys.add(rule.key())));
        for (String key : ofAll.isPresent() && keys.size() > 1 ? keys : Set.<String>of()) {
            withOnly(key, rules).flatMap(Rules::firstFault).ifPresent(fault -> faults.add(key + ": " + fault));
        }
        if (faults.isEmpty()) {
            ofAll.ifPresent(fault -> faults.add(String.join(" with ", keys) + ": " + fault));
        }
        return List.copyOf(faults);
    }

    private static Optional<String> firstFault(RuleSet rules) {
        Optional<String> fault = Optional.empty();
        for (int seed = 0; seed < GAMES && fault.isEmpty(); seed++) {
            fault = new Trial(rules, seed).fault();
        }
        return fault;
    }

    /** Nothing if the rule cannot be played without the others. */
    private static Optional<RuleSet> withOnly(String key, RuleSet rules) {
        RuleSet.Builder alone = rules.toBuilder();
        for (Player owner : Player.values()) {
            rules.added(owner).stream()
                    .filter(rule -> !rule.key().equals(key))
                    .forEach(rule -> alone.remove(owner, rule.key()));
        }
        try {
            return Optional.of(alone.build());
        } catch (RuleViolationException needsOthers) {
            return Optional.empty();
        }
    }
}
