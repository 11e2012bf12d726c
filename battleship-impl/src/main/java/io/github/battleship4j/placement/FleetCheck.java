package io.github.battleship4j.placement;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.rulebook.Guard;
import io.github.battleship4j.rules.RulesOfPlayer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Judges one fleet, whole or partial, against one player's side of the rules. */
public final class FleetCheck {
    private final RuleSet rules;
    private final Player player;
    private final Side side;
    private final Fleet fleet;
    private final ClassAssignment classes;

    private FleetCheck(RuleSet rules, Player player, Fleet fleet) {
        this.rules = rules;
        this.player = player;
        side = sideOf(rules, player, fleet);
        this.fleet = fleet;
        classes = new ClassAssignment(rules, side, fleet.ships());
    }

    public static FleetCheck of(RuleSet rules, Player player, Fleet fleet) {
        return new FleetCheck(rules, player, fleet);
    }

    /** What a player has with a fleet's extras. */
    public static Side sideOf(RuleSet rules, Player player, Fleet fleet) {
        Side side = rules.side(player);
        for (Rule added : rules.added(player)) {
            Side usual = side;
            side = added instanceof FleetRule rule ? Guard.call(rule, () -> rule.side(fleet, usual)) : usual;
        }
        return side;
    }

    /** The extras that the rules offer beside those that the fleet has. */
    public List<Fleet.Extra> offers() {
        return offers(fleet);
    }

    private List<Fleet.Extra> offers(Fleet soFar) {
        return fromRules(rule -> rule.offers(soFar, player, rules));
    }

    private List<Violation> missingExtras() {
        return fromRules(rule -> rule.missing(fleet, player, rules));
    }

    private <T> List<T> fromRules(Function<FleetRule, List<T>> question) {
        List<T> all = new ArrayList<>();
        for (Rule added : rules.added(player)) {
            if (added instanceof FleetRule rule) {
                all.addAll(Guard.call(rule, () -> List.copyOf(question.apply(rule))));
            }
        }
        return all;
    }

    /** Each extra must be one that the rules would offer in the absence of itself. */
    private List<Violation> extrasNotOffered() {
        List<Violation> found = new ArrayList<>();
        for (Fleet.Extra extra : new LinkedHashSet<>(fleet.extras())) {
            List<Fleet.Extra> others = new ArrayList<>(fleet.extras());
            others.remove(extra);
            if (found.isEmpty() && !offers(fleet.withExtras(others)).contains(extra)) {
                Message message = Message.of(
                        "fleet.extra-refused",
                        "the rules do not offer the extra \"{name}\" there, or not so often; remove or move it",
                        extra.name());
                found.add(Violation.of(Violation.Kind.FORBIDDEN, message)
                        .withName(extra.name())
                        .withCells(extra.cell().map(List::of).orElse(List.of())));
            }
        }
        return found;
    }

    /** Every reason why the fleet is not ready to play. */
    public List<Violation> violations() {
        List<Violation> found = new ArrayList<>(violationsSoFar());
        for (ShipClass lacking : shipsLeft()) {
            int wanted = side.shipClass(lacking.name()).orElseThrow().count();
            Message message = Message.of(
                    "fleet.ship-missing",
                    "the fleet has {placed} of {wanted} of the class {ship}; add {missing}",
                    wanted - lacking.count(),
                    wanted,
                    lacking.name(),
                    lacking.count());
            found.add(Violation.of(Violation.Kind.SHIP_MISSING, message).withName(lacking.name()));
        }
        if (minesLeft() > 0) {
            Message message = Message.of(
                    "fleet.mine-missing",
                    "the fleet has {placed} of {wanted} mine{wanted:s}; add {missing}",
                    fleet.mines().size(),
                    side.mineCount(),
                    minesLeft());
            found.add(Violation.of(Violation.Kind.MINE_MISSING, message));
        }
        found.addAll(missingExtras());
        return List.copyOf(found);
    }

    /** Every reason that placing more could not cure. */
    public List<Violation> violationsSoFar() {
        List<Violation> found = new ArrayList<>(Spacing.violationsOf(fleet, rules, freeToTouch()));
        found.addAll(classes.violations());
        found.addAll(extrasNotOffered());
        int extra = fleet.mines().size() - side.mineCount();
        if (extra > 0) {
            Message message = Message.of(
                    "fleet.mine-extra",
                    "the fleet has {placed} mine{placed:s} where the rules give {wanted}; remove {extra}",
                    fleet.mines().size(),
                    side.mineCount(),
                    extra);
            found.add(Violation.of(Violation.Kind.MINE_EXTRA, message).withCells(fleet.mines()));
        }
        found.addAll(violationsOfRules());
        return List.copyOf(found);
    }

    /** Those that optional rules find. */
    List<Violation> violationsOfRules() {
        List<FleetRule> optional = RulesOfPlayer.fleetRules(rules, player);
        List<Violation> all = List.of();
        if (!optional.isEmpty()) {
            Fleet onBoard = partOnBoard();
            for (FleetRule rule : optional) {
                all = Guard.plus(all, rule, () -> rule.checkFleet(onBoard, player, rules));
            }
        }
        return all;
    }

    /** Whether a player's extras decide which ships and mines there are. */
    public static boolean buysPieces(RuleSet rules, Player player) {
        Side given = sideOf(rules, player, Fleet.of());
        return !given.ships().equals(rules.side(player).ships())
                || given.mineCount() != rules.side(player).mineCount();
    }

    Set<Cell> cellsFreeToTouch() {
        return freeToTouch().stream().flatMap(List::stream).collect(Collectors.toSet());
    }

    /** The cells of the ships that an added rule lets touch anything. */
    private Set<List<Cell>> freeToTouch() {
        Set<List<Cell>> free = new HashSet<>();
        for (Ship ship : rules.added(player).isEmpty() ? List.<Ship>of() : classes.resolved()) {
            side.shipClass(ship.name().orElse(ship.size() + "-decker"))
                    .filter(ships -> rules.mayTouch(player, ships))
                    .ifPresent(ships -> free.add(ship.cells()));
        }
        return free;
    }

    private Fleet partOnBoard() {
        List<Ship> ships = new ArrayList<>(classes.resolved());
        ships.removeIf(ship -> !ship.cells().stream().allMatch(rules::contains));
        List<Cell> mines = new ArrayList<>(fleet.mines());
        mines.removeIf(mine -> !rules.contains(mine));
        return Fleet.of(ships, mines).withExtras(fleet.extras());
    }

    /** The classes that are still short, each with the number that it lacks. */
    public List<ShipClass> shipsLeft() {
        return classes.shipsLeft();
    }

    public int minesLeft() {
        return Math.max(side.mineCount() - fleet.mines().size(), 0);
    }

    public boolean isComplete() {
        return minesLeft() == 0 && shipsLeft().isEmpty() && missingExtras().isEmpty();
    }

    /**
     * The fleet as a game keeps it: names and vital cells filled in, sorted by class and then by place. Ships that no
     * class takes come last, as they were given.
     */
    public Fleet resolved() {
        return Fleet.of(classes.resolved(), fleet.mines()).withExtras(fleet.extras());
    }
}
