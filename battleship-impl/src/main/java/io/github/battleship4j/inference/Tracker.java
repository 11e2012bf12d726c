package io.github.battleship4j.inference;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.rules.AbilityAction;
import io.github.battleship4j.rules.Armour;
import io.github.battleship4j.rules.FireRange;
import io.github.battleship4j.rules.Flee;
import io.github.battleship4j.rules.MoveShip;
import io.github.battleship4j.rules.Uses;
import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.views.AddedRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Rough chances for waters where ships move, so that no one layout fits all the answers. It goes through the game in
 * order, and follows each ship as if the others were independent of it.
 */
@Mutable
public final class Tracker {
    /** The places that are looked at for the owner's moves. In a longer game the oldest of these are passed over. */
    private static final int BUDGET = 2_000_000;
    /** A ship that may go further is taken to go anywhere. */
    private static final int MOST_STEPS = 4;
    /** How ready an owner is to move a ship that has not been found, where 1 more is for one that has. */
    private static final double RESTLESS = 0.2;

    private static final double FLEES = 0.98;

    private final RuleSet rules;
    private final Player owner;
    private final CellIndex board;
    private final List<ShipBelief> afloat = new ArrayList<>();
    private final BitSet wrecks = new BitSet();

    /** The rules of placing hold for a move too, so no ship comes to these. */
    private final BitSet dots = new BitSet();

    private final Optional<Flee> fleeing;

    /** The hits from which a ship is about to flee. */
    private final List<Cell> fledFrom = new ArrayList<>();

    private int decksLostInFlight;

    private Tracker(Standing start, Player owner) {
        rules = start.rules();
        this.owner = owner;
        board = new CellIndex(rules.board());
        fleeing = Uses.rule(Flee.class, rules, owner);
        for (ShipClass ships : rules.side(owner).ships()) {
            for (int ship = 0; ship < ships.count(); ship++) {
                afloat.add(new ShipBelief(ships, start, owner, flees(ships)));
            }
        }
    }

    /** Whether it does better than {@link Evidence}: once a ship has moved, and where shots give the shooter away. */
    public static boolean suits(Standing now, Player owner) {
        RuleSet rules = now.rules();
        if (now.isSolo()) {
            return false;
        }
        return rules.added(owner).stream().anyMatch(rule -> rule instanceof Flee || rule instanceof FireRange)
                || (!rules.added(owner).isEmpty()
                        && now.history().stream().anyMatch(heard -> movesShip(heard.move(), owner, rules)));
    }

    private static boolean movesShip(Move move, Player owner, RuleSet rules) {
        return move.player() == owner
                && AddedRules.actionOf(move, rules).filter(Action::movesShips).isPresent();
    }

    /** For each cell by its {@link CellIndex}, the chance of a deck of a ship afloat; 0 where it has been shot. */
    public static double[] chances(Standing now, Player owner) {
        List<Standing> past = new ArrayList<>(List.of(now));
        while (past.get(past.size() - 1).moveCount() > 0) {
            past.add(past.get(past.size() - 1).previous().orElseThrow());
        }
        Tracker tracker = new Tracker(past.get(past.size() - 1), owner);
        int recent = 2
                + BUDGET / tracker.afloat.stream().mapToInt(ShipBelief::places).sum();
        for (int ago = past.size() - 2; ago >= 0; ago--) {
            tracker.read(past.get(ago), ago < recent);
        }
        double[] chances = new double[tracker.board.size()];
        BitSet shot = tracker.shotIn(now);
        for (ShipBelief ship : tracker.afloat) {
            ship.addTo(
                    chances,
                    Math.max(ship.ships.size() - (tracker.flees(ship.ships) ? tracker.decksLostInFlight : 0), 1),
                    shot);
        }
        shot.stream().forEach(cell -> chances[cell] = 0);
        return chances;
    }

    private boolean flees(ShipClass ships) {
        return fleeing.map(Flee::ships).filter(ships.name()::equalsIgnoreCase).isPresent();
    }

    private BitSet shotIn(Standing now) {
        return ShipBelief.shotCells(now, owner, board);
    }

    private void read(Standing after, boolean isRecent) {
        MoveResult heard = after.lastMove().orElseThrow();
        Move move = heard.move();
        if (move.player() != owner && heard.notes().containsKey(Flee.KEY)) {
            fledFrom.clear();
            heard.shots().stream().filter(ShotResult::isHit).forEach(hit -> fledFrom.add(hit.cell()));
        }
        for (ShotResult shot : heard.shots()) {
            if (shot.shooter() != owner && !shot.isWasted()) {
                readShot(shot, heard.notes().containsKey(Flee.KEY), after);
            }
        }
        if (!move.kind().ends() && AddedRules.ownerOfWaters(move, rules) == owner) {
            heard.revealed().forEach(deck -> someLiesOn(afloat, board.index(deck)));
            readScan(heard, after);
        }
        if (isRecent && movesShip(move, owner, rules)) {
            BitSet closed = shotIn(after);
            closed.or(dots);
            readShipMove(heard, closed);
        } else if (isRecent && move.player() == owner && move.kind() == Move.Kind.FIRE) {
            Uses.rule(FireRange.class, rules, owner)
                    .ifPresent(range ->
                            move.cells().forEach(cell -> someLiesOn(afloat, board.within(cell, range.cells()))));
        }
    }

    private void readScan(MoveResult heard, Standing after) {
        if (heard.scanned().isPresent()
                && AbilityAction.usedBy(heard.move(), after)
                        .filter(used -> used.kind() != Ability.Kind.RANGE)
                        .isPresent()) {
            List<Cell> area = new ArrayList<>(AbilityAction.reached(heard.move(), after));
            area.removeAll(heard.revealed());
            readSight(heard.scanned().getAsInt() > heard.revealed().size(), board.indexes(area));
        }
    }

    private void readSight(boolean seesDeck, int[] cells) {
        List<ShipBelief> visible = those(ship -> !ship.traits.isStealthy());
        if (!seesDeck) {
            noneLiesOn(visible, cells);
        } else if (Arrays.stream(cells).noneMatch(wrecks::get)) {
            someLiesOn(visible, cells);
        }
    }

    private void readShot(ShotResult shot, boolean isFled, Standing after) {
        int cell = board.index(shot.cell());
        shot.settled().forEach(dot -> dots.set(board.index(dot)));
        if (shot.isHit()) {
            readHit(shot, isFled, shotIn(after));
        } else if (shot.outcome() != Outcome.UNTOLD) {
            noneLiesOn(afloat, cell);
        }
        if (shot.outcome() == Outcome.MISS && rules.nearMiss() != NearMiss.NONE) {
            readSight(shot.isNear(), board.within(shot.cell(), 1));
        }
    }

    private void readHit(ShotResult shot, boolean isFled, BitSet shotCells) {
        int cell = board.index(shot.cell());
        Predicate<ShipBelief> fits =
                ship -> shot.shipName().map(ship.ships.name()::equals).orElse(true)
                        && (ship.traits.armour() > 1 || !shot.notes().containsKey(Armour.KEY))
                        && (shot.outcome() == Outcome.SUNK || flees(ship.ships) == isFled);
        noneLiesOn(those(fits.negate()), cell);
        List<ShipBelief> suspects = those(fits);
        if (shot.outcome() == Outcome.SUNK) {
            sink(suspects, shot, shotCells);
            return;
        }
        for (ShipBelief ship : suspects) {
            int[] wouldSink = Arrays.stream(ship.through(cell))
                    .filter(place -> ship.isWhollyShot(place, shotCells))
                    .toArray();
            ship.scale(wouldSink, ShipBelief.RULED_OUT);
            if (ship.isOneCell) {
                someLiesOn(List.of(ship), board.indexes(rules.neighbours(shot.cell())));
            }
        }
        suspects.removeIf(ship -> ship.isOneCell);
        someLiesOn(suspects, cell);
        decksLostInFlight += isFled ? 1 : 0;
    }

    /** The likeliest of the suspects goes, and the others lie neither on its wreck nor too near. */
    private void sink(List<ShipBelief> suspects, ShotResult shot, BitSet shotCells) {
        int cell = board.index(shot.cell());
        int[] wreck = {cell};
        Optional<ShipBelief> sunk = suspects.stream().findFirst();
        double most = 0;
        for (ShipBelief ship : suspects) {
            ship.normalise();
            for (int place : ship.through(cell)) {
                // A ship that took its damage along sinks with cells unshot.
                double weight = ship.weightOf(place) * (ship.isWhollyShot(place, shotCells) ? 1 : RESTLESS);
                if (weight > most
                        && (shot.shipCells().isEmpty()
                                || shot.shipCells().size() == ship.ships.size()
                                || ship.isOneCell)) {
                    most = weight;
                    sunk = Optional.of(ship);
                    wreck = Arrays.stream(ship.cellsOf(place))
                            .filter(shotCells::get)
                            .toArray();
                }
            }
        }
        sunk.ifPresent(afloat::remove);
        wreck = shot.shipCells().isEmpty() ? wreck : board.indexes(shot.shipCells());
        Arrays.stream(wreck).forEach(wrecks::set);
        noneLiesOn(afloat, wreck);
        noneLiesOn(afloat, board.indexes(shot.settled()));
    }

    private void readShipMove(MoveResult heard, BitSet closed) {
        afloat.forEach(ShipBelief::normalise);
        Map<String, Integer> notes = heard.notes();
        if (heard.move().ability().equals(Optional.of(Flee.KEY))) {
            closed.or(beyondFlight());
            those(ship -> flees(ship.ships)).forEach(ship -> ship.jump(FLEES, closed));
        } else if (heard.move().ability().equals(Optional.of(MoveShip.KEY)) && notes.containsKey("class")) {
            int[] step = {
                notes.getOrDefault("right", 0) - notes.getOrDefault("left", 0),
                notes.getOrDefault("down", 0) - notes.getOrDefault("up", 0)
            };
            List<ShipBelief> named =
                    those(ship -> rules.side(owner).ships().indexOf(ship.ships) + 1 == notes.getOrDefault("class", 0));
            named.forEach(ship -> ship.shift(1.0 / named.size(), List.of(step), closed));
        } else {
            double all = afloat.stream()
                    .mapToDouble(ship -> RESTLESS + ship.highestWeight())
                    .sum();
            List<int[]> steps = stepsAllowed();
            for (ShipBelief ship : afloat) {
                double chance = (RESTLESS + ship.highestWeight()) / all;
                if (steps.isEmpty()) {
                    ship.jump(Math.min(chance, FLEES), closed);
                } else {
                    ship.shift(chance, steps, closed);
                }
            }
        }
    }

    private BitSet beyondFlight() {
        BitSet beyond = new BitSet();
        fleeing.ifPresent(rule -> IntStream.range(0, board.size())
                .filter(cell -> board.contains(cell)
                        && fledFrom.stream().noneMatch(hit -> rule.reaches(hit, board.cell(cell), rules.board())))
                .forEach(beyond::set));
        return beyond;
    }

    /** None if a ship may go anywhere. */
    private List<int[]> stepsAllowed() {
        int most = Uses.rule(MoveShip.class, rules, owner)
                .map(MoveShip::steps)
                .filter(steps -> steps <= MOST_STEPS)
                .orElse(0);
        List<int[]> steps = new ArrayList<>();
        for (int down = -most; down <= most; down++) {
            for (int across = Math.abs(down) - most; across <= most - Math.abs(down); across++) {
                steps.add(new int[] {across, down});
            }
        }
        steps.removeIf(step -> step[0] == 0 && step[1] == 0);
        return steps;
    }

    private List<ShipBelief> those(Predicate<ShipBelief> test) {
        return afloat.stream().filter(test).collect(Collectors.toCollection(ArrayList::new));
    }

    private static void noneLiesOn(List<ShipBelief> ships, int... cells) {
        ships.forEach(ship -> ship.scale(ship.through(cells), ShipBelief.RULED_OUT));
    }

    /** A ship is the likelier to lie there, the less likely it is that another does. */
    private static void someLiesOn(List<ShipBelief> ships, int... cells) {
        ships.forEach(ShipBelief::normalise);
        double[] chances = ships.stream()
                .mapToDouble(ship -> ship.weightOf(ship.through(cells)))
                .toArray();
        for (int at = 0; at < chances.length; at++) {
            double noOther = 1;
            for (int other = 0; other < chances.length; other++) {
                noOther *= other == at ? 1 : 1 - chances[other];
            }
            ships.get(at).scale(ships.get(at).through(cells), 1 / Math.max(1 - noOther, ShipBelief.RULED_OUT));
        }
    }
}
