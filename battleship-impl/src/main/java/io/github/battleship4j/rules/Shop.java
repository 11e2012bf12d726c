package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * A budget buys things while the fleet is placed, each of them one of its extras. What the shop sells, a player has only
 * if it is bought, and at most as often as the rules give it: an ability's charges, mines, ships of a class, or another
 * rule's extras.
 */
public record Shop(int budget, Map<String, Integer> prices) implements FleetRule, ShotRule, TurnRule {
    public static final String MINE = "mine";
    private static final String KEY = "shop";

    /** The note on the move that sinks the last ship of a fleet whose size is secret. */
    private static final String LAST = "last-ship";

    public Shop {
        Settings.inRange(budget, KEY, 1, Limits.POINTS);
        prices = Settings.sorted(prices, KEY, 1, Limits.POINTS);
    }

    public static boolean sells(String name, RuleSet rules, Player owner) {
        return Uses.rule(Shop.class, rules, owner)
                .filter(shop -> shop.prices.containsKey(name))
                .isPresent();
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String value() {
        return budget + ", " + Settings.spelled(prices);
    }

    @Override
    public Rule withValue(String value) {
        List<String> items = Settings.items(value);
        int total = Settings.number(items.isEmpty() ? "" : items.get(0), this);
        return new Shop(total, Settings.numbered(items.subList(1, items.size()), this));
    }

    @Override
    public Message explain() {
        return Message.of(
                "explain.shop",
                "While placing, a player spends up to {budget} in secret, and has of these only what is bought: {prices}.",
                budget,
                Phrases.numbers(prices));
    }

    /** The most of each thing that the side allows. */
    private static Map<String, Integer> stock(Side side) {
        Map<String, Integer> stock = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        side.ships().forEach(ships -> stock.put(ships.name(), ships.count()));
        side.abilities().forEach(ability -> stock.put(ability.name(), Math.min(ability.charges(), Limits.CHARGES)));
        stock.putAll(side.mineCount() > 0 ? Map.of(MINE, side.mineCount()) : Map.of());
        return stock;
    }

    private boolean sellsShips(Side side) {
        return side.ships().stream().anyMatch(ships -> prices.containsKey(ships.name()));
    }

    @Override
    public List<Message> contradictions(RuleSet rules, Player owner) {
        Side side = rules.side(owner);
        Stream<String> defences =
                Uses.rule(AirDefence.class, rules, owner).stream().map(Rule::key);
        Conflicts found = new Conflicts(this, rules, owner)
                .needsNames(prices.keySet(), Stream.concat(stock(side).keySet().stream(), defences))
                .when(
                        side.abilities().stream()
                                .map(Ability::name)
                                .anyMatch(name -> prices.containsKey(name)
                                        && (name.equalsIgnoreCase(MINE)
                                                || side.shipClass(name).isPresent())),
                        Message.of("rule.shop-names", "the shop sells two things of one name; rename the ability"))
                .when(
                        side.ships().stream().allMatch(ships -> prices.getOrDefault(ships.name(), 0) > budget),
                        Message.of("rule.shop-budget", "the shop's budget buys no ship; raise it"));
        if (!sellsShips(side)) {
            return found.found();
        }
        Shots.Kind own = rules.shots(owner).kind();
        return found.needsSinkings()
                .excludes(rules.turns() == Turns.ROUNDS, "turns: rounds")
                .excludes(Uses.rule(DyingShot.class, rules, owner).isPresent(), DyingShot.KEY)
                .excludes(Uses.rule(DyingShot.class, rules, owner.opponent()).isPresent(), DyingShot.KEY)
                .excludes(own != Shots.Kind.FIXED && own != Shots.Kind.PER_ENEMY_SHIP, "shots")
                .excludes(rules.shots(owner.opponent()).kind() == Shots.Kind.PER_ENEMY_SHIP, "shots: per-enemy-ship")
                .excludes(
                        side.abilities().stream()
                                .anyMatch(ability -> ability.from()
                                        .filter(prices::containsKey)
                                        .isPresent()),
                        "abilities … from")
                .found();
    }

    private static int bought(String name, Fleet fleet) {
        return (int) fleet.extras().stream()
                .filter(extra -> extra.name().equalsIgnoreCase(name))
                .count();
    }

    @Override
    public List<Fleet.Extra> offers(Fleet soFar, Player owner, RuleSet rules) {
        List<Fleet.Extra> offers = new ArrayList<>();
        stock(rules.side(owner)).forEach((name, most) -> {
            if (prices.containsKey(name) && bought(name, soFar) < most) {
                offers.add(Fleet.Extra.of(name));
            }
        });
        return offers;
    }

    public int cost(Fleet fleet) {
        return fleet.extras().stream()
                .mapToInt(extra -> prices.getOrDefault(extra.name(), 0))
                .sum();
    }

    @Override
    public OptionalInt budgetLeft(Fleet soFar) {
        return OptionalInt.of(budget - cost(soFar));
    }

    @Override
    public List<Violation> checkFleet(Fleet soFar, Player owner, RuleSet rules) {
        return Uses.unless(
                cost(soFar) <= budget,
                Message.of(
                        "fleet.over-budget",
                        "the purchases cost {cost}, and the budget is {budget}; buy less",
                        cost(soFar),
                        budget),
                List.of());
    }

    @Override
    public List<Violation> missing(Fleet fleet, Player owner, RuleSet rules) {
        return side(fleet, rules.side(owner)).ships().isEmpty()
                ? List.of(
                        Violation.of(Violation.Kind.SHIP_MISSING, Message.of("fleet.no-ship", "buy at least one ship")))
                : List.of();
    }

    @Override
    public Side side(Fleet fleet, Side usual) {
        List<ShipClass> ships = new ArrayList<>();
        for (ShipClass all : usual.ships()) {
            int count = prices.containsKey(all.name()) ? Math.min(bought(all.name(), fleet), all.count()) : all.count();
            ships.addAll(count == 0 ? List.of() : List.of(all.withCount(count)));
        }
        List<Ability> abilities = new ArrayList<>(usual.abilities());
        abilities.removeIf(ability -> prices.containsKey(ability.name()) && bought(ability.name(), fleet) == 0);
        abilities.replaceAll(ability -> prices.containsKey(ability.name())
                ? ability.withCharges(Math.min(bought(ability.name(), fleet), Limits.CHARGES))
                : ability);
        return usual.withShips(ships)
                .withAbilities(abilities)
                .withMines(prices.containsKey(MINE) ? bought(MINE, fleet) : usual.mineCount());
    }

    @Override
    public List<Violation> checkMove(Move move, Waters own) {
        return AbilityAction.usedBy(move, own.standing())
                .map(Ability::name)
                .filter(name -> prices.containsKey(name)
                        && Charges.uses(name, own.standing(), own.owner()) >= bought(name, own.fleet()))
                .map(name -> List.of(Charges.usedUp(name)))
                .orElse(List.of());
    }

    @Override
    public Waters afterMove(Move move, Waters before, Waters usual) {
        boolean isLast = sellsShips(usual.standing().rules().side(usual.owner()))
                && move.player() != usual.owner()
                && Uses.afloat(usual).isEmpty();
        return isLast ? usual.withReply(usual.reply().withNote(LAST, 1)) : usual;
    }

    @Override
    public Standing afterEnemy(MoveResult heard, Standing before, Standing usual) {
        return heard.notes().containsKey(LAST) ? usual.wonBy(heard.move().player()) : usual;
    }
}
