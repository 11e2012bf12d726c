package io.github.battleship4j.rules;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import java.lang.annotation.Target;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * After each hit that it survives, a ship of one class flees without its hit decks. The move names all its new cells.
 *
 * @param steps the most from a hit deck to a new cell, across plus down; 0 for any
 */
public record Flee(String ships, int steps) implements Action, TurnRule, ShotRule {
    public static final String KEY = "flee";

    /** The places that a bot is offered. */
    private static final int PLACES = 60;

    private static final Pattern STEPS = Pattern.compile("(?i)by ?([0-9]+)(?: cells?)?");

    public Flee {
        Settings.inRange(steps, KEY, 0, 2 * Limits.BOARD_SIDE);
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String value() {
        return Settings.spelled(List.of(ships)) + (steps == 0 ? "" : ", by " + steps);
    }

    @Override
    public Rule withValue(String value) {
        List<String> names = Settings.names(value, this);
        if (names.size() > 2) {
            throw Settings.unlike(this);
        }
        return new Flee(
                names.get(0),
                names.size() == 1
                        ? 0
                        : Settings.number(
                                Settings.match(STEPS, names.get(1), this).group(1), this));
    }

    @Override
    public Message explain() {
        return Message.of(
                "explain.flee",
                "After each hit that it survives, the {ship} flees in secret, a deck shorter, to any joined cells that are not shot{near}.",
                ships,
                nearTheHit());
    }

    private Object nearTheHit() {
        return steps == 0
                ? ""
                : Message.of(
                        "explain.flee-by", ", within {count:words} step{count:s} of the hit, across plus down", steps);
    }

    /** Whether the ship may flee to a cell after a hit on another. */
    public boolean reaches(Cell hit, Cell cell, Board board) {
        return steps == 0 || board.distance(hit, cell) <= steps;
    }

    @Override
    public List<Message> contradictions(RuleSet rules, Player owner) {
        Optional<ShipClass> fleeing = rules.side(owner).shipClass(ships);
        return new Conflicts(this, rules, owner)
                .needsClasses(List.of(ships))
                .needsEachAnswer()
                .needsSinkings()
                .needsSmallBoard()
                .excludes(rules.turns() == Turns.ROUNDS, "turns: rounds")
                .excludes(Uses.rule(Armour.class, rules, owner).isPresent(), Armour.KEY)
                .when(
                        fleeing.filter(found -> !found.isNamed()
                                        || found.count() > 1
                                        || found.shape().vital().isPresent())
                                .isPresent(),
                        Message.of("rule.flee", "the class under flee is one ship, with a name and no vital deck"))
                .when(
                        rules.side(owner).ships().size() > 1
                                && rules.reveal() != Reveal.NAME_ON_SINKING
                                && rules.reveal() != Reveal.NAME_ON_HIT,
                        Message.of(
                                "rule.flee-needs-names",
                                "under flee a wreck's size does not tell its class; use answers: name-on-sinking"))
                .found();
    }

    private Optional<Ship> wounded(Waters waters) {
        return Uses.afloat(waters).stream()
                .filter(ship -> Uses.classOf(ship).equalsIgnoreCase(ships)
                        && ship.cells().stream().anyMatch(waters::isShot))
                .findFirst();
    }

    @Override
    public Waters afterMove(Move move, Waters before, Waters usual) {
        boolean flees = move.player() != usual.owner()
                && !before.standing().isSolo()
                && wounded(usual).isPresent();
        return flees && wounded(before).isEmpty()
                ? usual.withReply(usual.reply().withNote(KEY, 1))
                : usual;
    }

    @Override
    public Standing afterEnemy(MoveResult heard, Standing before, Standing usual) {
        return heard.notes().containsKey(KEY)
                ? usual.withDemand(heard.move().player().opponent(), KEY)
                : usual;
    }

    @Override
    public List<Violation> check(Move move, Standing before) {
        return Uses.unlessDemanded(move, before, KEY);
    }

    @Override
    public Target target() {
        return Target.OWN_IN_SECRET;
    }

    @Override
    public int cellCount() {
        return ANY_CELLS;
    }

    @Override
    public boolean movesShips() {
        return true;
    }

    private static List<Cell> unhit(Ship ship, Waters own) {
        return ship.cells().stream().filter(deck -> !own.isShot(deck)).collect(Collectors.toList());
    }

    /** Staying on the unhit decks is always allowed, so that a ship with no room has a move. */
    @Override
    public List<Violation> checkUse(Move move, Waters own) {
        Optional<Ship> ship = wounded(own);
        List<Cell> unhit = ship.map(found -> unhit(found, own)).orElse(List.of());
        Set<Cell> cells = new HashSet<>(move.cells());
        boolean fits = ship.isPresent() && cells.size() == move.cells().size() && cells.size() == unhit.size();
        if (fits && cells.containsAll(unhit)) {
            return List.of();
        }
        if (!fits
                || grown(move.cells().get(0), cells.size(), 0, openIn(own).and(cells::contains), own)
                                .size()
                        < cells.size()) {
            return Uses.unless(
                    false,
                    Message.of(
                            "move.flee",
                            "name {count} joined cell{count:s} that nobody has shot{near}",
                            unhit.size(),
                            nearTheHit()),
                    move.cells());
        }
        List<Violation> faults = new ArrayList<>(own.check(fled(move, own)));
        faults.removeIf(fault -> fault.kind() == Violation.Kind.WRONG_SHAPE);
        return faults;
    }

    /** The cells that the ship may flee to. */
    private Predicate<Cell> openIn(Waters own) {
        List<Cell> hits = new ArrayList<>(wounded(own).map(Ship::cells).orElse(List.of()));
        hits.removeIf(deck -> !own.isShot(deck));
        return cell -> !own.standing().isShot(own.owner(), cell)
                && hits.stream()
                        .anyMatch(
                                hit -> reaches(hit, cell, own.standing().rules().board()));
    }

    /** So many cells joined to the first, or as many as there are. The number chooses among the ways. */
    private static List<Cell> grown(Cell first, int size, int number, Predicate<Cell> isAllowed, Waters own) {
        List<Cell> cells = new ArrayList<>();
        List<Cell> beside = new ArrayList<>(isAllowed.test(first) ? List.of(first) : List.of());
        while (cells.size() < size && !beside.isEmpty()) {
            Cell next = beside.remove((number + 7 * cells.size()) % beside.size());
            cells.add(next);
            own.standing().rules().neighbours(next).stream()
                    .filter(cell -> isAllowed.test(cell) && !cells.contains(cell) && !beside.contains(cell))
                    .forEach(beside::add);
        }
        return cells;
    }

    @Override
    public List<Move> candidates(Waters own) {
        List<Cell> unhit = wounded(own).map(ship -> unhit(ship, own)).orElse(List.of());
        List<Cell> open = Uses.board(own.standing().rules());
        Predicate<Cell> isOpen = openIn(own);
        open.removeIf(isOpen.negate());
        List<Move> moves = new ArrayList<>(List.of(Move.use(own.owner(), KEY, unhit)));
        int offset = Math.floorMod(own.fleet().ships().get(0).cells().hashCode(), PLACES);
        for (int at = offset % (open.size() / PLACES + 1); at < open.size(); at += open.size() / PLACES + 1) {
            moves.add(Move.use(own.owner(), KEY, grown(open.get(at), unhit.size(), at + offset, isOpen, own)));
        }
        return moves;
    }

    private Fleet fled(Move move, Waters own) {
        Ship ship = wounded(own).orElseThrow();
        return own.fleet().minus(ship.cells().get(0)).plus(Ship.of(move.cells()).withName(Uses.classOf(ship)));
    }

    @Override
    public Waters perform(Move move, Waters own) {
        return own.withFleet(fled(move, own));
    }
}
