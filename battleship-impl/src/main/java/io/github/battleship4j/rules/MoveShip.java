package io.github.battleship4j.rules;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Side;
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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A ship afloat moves without turning, and takes its damage along. The move names one of its decks, and where that goes.
 *
 * @param every the turns that earn a move besides the shots; 0 for a move in their place
 * @param steps the most, across plus down; 0 for any
 */
public record MoveShip(int every, int steps, Set<Option> options) implements Action, TurnRule, ShotRule {
    public static final String KEY = "move-ship";

    /** What else the value may say. */
    public enum Option {
        /** The enemy hears the class, by its number in the rules, and the steps in each direction. */
        ANNOUNCED,
        IN_LINE,
        /** Each move reopens the misses, so that a ship may go there. */
        OVER_MISSES
    }

    private static final Pattern NUMBERED = Pattern.compile("(every|by) ?([0-9]+)(?: turns| cells)?");
    private static final String WAITED = ".turns since a move";
    private static final String DUE = ".move due";

    public MoveShip {
        Settings.inRange(every, KEY, 0, Limits.CHARGES);
        Settings.inRange(steps, KEY, 0, 2 * Limits.BOARD_SIDE);
        options = Set.copyOf(options);
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String value() {
        return (every == 0 ? "instead" : "every " + every)
                + (steps == 0 ? ", anywhere" : ", by " + steps)
                + options.stream().sorted().map(option -> ", " + word(option)).collect(Collectors.joining());
    }

    private static String word(Option option) {
        return option.name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }

    @Override
    public Rule withValue(String value) {
        Map<String, Integer> numbers = new HashMap<>();
        Set<Option> given = new HashSet<>();
        for (String item : Settings.names(value.toLowerCase(Locale.ROOT).replaceAll("[ _-]+", " "), this)) {
            Optional<Option> option = Stream.of(Option.values())
                    .filter(each -> word(each).equals(item))
                    .findFirst();
            if (option.isPresent()) {
                given.add(option.get());
                continue;
            }
            Matcher parts =
                    Settings.match(NUMBERED, item.replace("instead", "every 0").replace("anywhere", "by 0"), this);
            if (numbers.put(parts.group(1), Settings.number(parts.group(2), this)) != null) {
                throw Settings.unlike(this);
            }
        }
        return new MoveShip(numbers.getOrDefault("every", 0), numbers.getOrDefault("by", 0), given);
    }

    @Override
    public Message explain() {
        return Message.of(
                "explain.move-ship",
                "{when}, a ship may move {far}{line}, onto cells {where}. {told}",
                every == 0
                        ? Message.of("explain.move-instead", "In place of shooting, but not twice in a row")
                        : Message.of(
                                "explain.move-every", "Once in {count:words} turn{count:s}, besides shooting", every),
                steps == 0
                        ? Message.of("explain.move-anywhere", "any distance")
                        : Message.of("explain.move-by", "by at most {count:words} cell{count:s}", steps),
                options.contains(Option.IN_LINE) ? Message.of("explain.move-line", ", in a straight line") : "",
                options.contains(Option.OVER_MISSES)
                        ? Message.of("explain.move-over", "without a wreck; the enemy's misses may then be shot again")
                        : Message.of("explain.move-unshot", "that are not shot"),
                options.contains(Option.ANNOUNCED)
                        ? Message.of("explain.move-told", "The enemy hears the class, the direction and the distance.")
                        : Message.of("explain.move-untold", "It may also stay, and the enemy does not hear which."));
    }

    @Override
    public List<Message> contradictions(RuleSet rules, Player owner) {
        return new Conflicts(this, rules, owner)
                .needsSmallBoard()
                .needsSinkings()
                .needsEachAnswer()
                .excludes(rules.shots(owner).kind() == Shots.Kind.PER_DECK, "shots: per-deck")
                .excludes(Uses.rule(Flee.class, rules, owner).isPresent(), "flee")
                .when(
                        every > 0 && rules.turns() == Turns.ROUNDS,
                        Message.of(
                                "rule.move-in-rounds",
                                "under turns: rounds a player has one move a round; use move-ship: instead"))
                .when(
                        options.contains(Option.OVER_MISSES)
                                && Uses.rule(MoveLimit.class, rules, owner.opponent())
                                        .isEmpty(),
                        Message.of(
                                "rule.move-for-ever",
                                "ships that move over misses could flee for ever; add move-limit"))
                .found();
    }

    @Override
    public Target target() {
        return Target.OWN_IN_SECRET;
    }

    @Override
    public int cellCount() {
        return 2;
    }

    @Override
    public boolean movesShips() {
        return true;
    }

    @Override
    public Standing turnBegins(Player owner, Standing usual) {
        return usual.withCounter(owner, WAITED, usual.counter(owner, WAITED) + 1);
    }

    /** Every other turn must shoot, so that the open cells run out. */
    @Override
    public List<Violation> check(Move move, Standing before) {
        int turns = (every == 0 ? 1 : every) - before.counter(move.player(), WAITED);
        return Uses.unless(
                !Uses.is(move, KEY) || turns <= 0,
                Message.of("move.ship-waits", "a ship may move again in {count} turn{count:s}; shoot now", turns),
                List.of());
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Player owner = heard.move().player();
        if (!Uses.is(heard.move(), KEY)) {
            return usual;
        }
        Standing next = usual.withCounter(owner, WAITED, every == 0 ? -1 : 0);
        for (Cell cell : misses(before, owner)) {
            next = next.reopen(owner, cell);
        }
        return every == 0 ? next : next.withTurn(owner);
    }

    /** The cells that a move reopens. */
    private List<Cell> misses(Standing now, Player owner) {
        List<Cell> cells = options.contains(Option.OVER_MISSES) ? Uses.board(now.rules()) : new ArrayList<>();
        GameView view = now.spectatorView();
        cells.removeIf(cell -> !now.isShot(owner, cell)
                || (view.mark(owner, cell) != Mark.MISS && view.mark(owner, cell) != Mark.NEAR_MISS));
        return cells;
    }

    @Override
    public List<Move> candidates(Waters own) {
        List<Move> moves = new ArrayList<>();
        if (!check(Move.use(own.owner(), KEY, List.of()), own.standing()).isEmpty()) {
            return moves;
        }
        List<Cell> board = Uses.board(own.standing().rules());
        for (Ship ship : Uses.afloat(arrived(own))) {
            Cell from = ship.cells().get(0);
            board.stream()
                    .filter(to -> reaches(from, to, own) && moves.size() < Limits.LISTED_MOVES)
                    .forEach(to -> moves.add(Move.use(own.owner(), KEY, List.of(from, to))));
        }
        return moves;
    }

    /** Where the enemy hears no more than that a move was made, a ship may stay, so that this tells nothing. */
    private boolean reaches(Cell from, Cell to, Waters own) {
        Board board = own.standing().rules().board();
        return (!from.equals(to) || !options.contains(Option.ANNOUNCED))
                && (steps == 0 || board.distance(from, to) <= steps)
                && (!options.contains(Option.IN_LINE)
                        || Course.of(from, to, board).size() <= 1);
    }

    @Override
    public List<Violation> checkUse(Move move, Waters own) {
        return faults(move.cells().get(0), move.cells().get(1), arrived(own));
    }

    private List<Violation> faults(Cell from, Cell to, Waters own) {
        Optional<Ship> ship = own.shipAt(from).filter(found -> !own.isSunk(found));
        if (ship.isEmpty() || !reaches(from, to, own)) {
            return Uses.unless(
                    false,
                    Message.of(
                            "move.ship-reach",
                            "name a deck of your own ship afloat, and then another cell within the rules' reach"),
                    List.of(from, to));
        }
        if (from.equals(to)) {
            return List.of();
        }
        Optional<Ship> moved = shifted(ship.get(), from, to, own.standing().rules());
        if (moved.isEmpty() || !moved.get().cells().stream().allMatch(cell -> isOpen(cell, own))) {
            return Uses.unless(
                    false,
                    Message.of(
                            "move.ship-blocked",
                            "a ship moves only onto open cells of the board; choose another place"),
                    List.of(to));
        }
        return own.check(own.fleet().minus(from).plus(moved.get()));
    }

    private boolean isOpen(Cell cell, Waters own) {
        Standing now = own.standing();
        return !now.isShot(own.owner(), cell) || misses(now, own.owner()).contains(cell);
    }

    private static Optional<Ship> shifted(Ship ship, Cell from, Cell to, RuleSet rules) {
        List<Cell> decks = new ArrayList<>();
        ship.cells().forEach(deck -> rules.board().shifted(deck, from, to).ifPresent(decks::add));
        return Optional.of(decks)
                .filter(all -> all.size() == ship.size())
                .map(all -> Ship.of(all).withHeading(ship.heading()))
                .map(moved -> ship.name().map(moved::withName).orElse(moved))
                .map(moved -> ship.vital()
                        .flatMap(vital -> rules.board().shifted(vital, from, to))
                        .map(moved::withVital)
                        .orElse(moved));
    }

    @Override
    public Waters perform(Move move, Waters own) {
        Cell from = move.cells().get(0);
        Cell to = move.cells().get(1);
        MoveResult reply = own.reply();
        if (options.contains(Option.ANNOUNCED)) {
            Side side = own.standing().rules().side(own.owner());
            ShipClass ships =
                    side.shipClass(Uses.classOf(own.shipAt(from).orElseThrow())).orElseThrow();
            reply = reply.withNote("class", side.ships().indexOf(ships) + 1);
            for (Map.Entry<String, Integer> leg :
                    Course.of(from, to, own.standing().rules().board()).entrySet()) {
                reply = reply.withNote(leg.getKey(), leg.getValue());
            }
        }
        Waters under = own.withReply(reply).withCells(KEY, move.cells());
        boolean waits = own.standing().rules().turns() == Turns.ROUNDS;
        return arrived(under.withCounter(DUE, waits ? Rounds.number(own.standing()) + 1 : 0));
    }

    @Override
    public Waters beforeMove(Move move, Waters waters) {
        return arrived(waters);
    }

    /** Under rounds the move waits for the next one, and fails if this round's shots have sunk the ship or its way. */
    private Waters arrived(Waters own) {
        List<Cell> way = own.cells(KEY);
        if (way.isEmpty() || Rounds.number(own.standing()) < own.counter(DUE)) {
            return own;
        }
        Waters after = own.withCells(KEY, List.of());
        Set<Cell> misses = new HashSet<>(misses(own.standing(), own.owner()));
        for (Cell cell :
                options.contains(Option.OVER_MISSES) ? Uses.board(own.standing().rules()) : List.<Cell>of()) {
            boolean isWater = own.shipAt(cell).isEmpty() && !own.fleet().mines().contains(cell);
            after = isWater
                            && own.isShot(cell)
                            && (misses.contains(cell) || !own.standing().isShot(own.owner(), cell))
                    ? after.withShot(cell, false)
                    : after;
        }
        if (!faults(way.get(0), way.get(1), own).isEmpty()) {
            return after;
        }
        Ship ship = own.shipAt(way.get(0)).orElseThrow();
        Ship moved =
                shifted(ship, way.get(0), way.get(1), own.standing().rules()).orElseThrow();
        for (Cell deck : ship.cells()) {
            after = after.withShot(deck, own.standing().isShot(own.owner(), deck))
                    .withCounter(Armour.survived(deck), 0);
        }
        for (Cell deck : ship.cells()) {
            Cell now = own.standing()
                    .rules()
                    .board()
                    .shifted(deck, way.get(0), way.get(1))
                    .orElseThrow();
            after = after.withShot(now, own.isShot(deck))
                    .withCounter(Armour.survived(now), own.counter(Armour.survived(deck)));
        }
        return after.withFleet(own.fleet().minus(way.get(0)).plus(moved));
    }

    /** A deck that was hit elsewhere is still a hit, though the shot adds no damage. */
    @Override
    public Waters shot(Cell cell, Waters before, Waters usual) {
        boolean isMovedDamage = usual.lastAnswer().isWasted()
                && before.shipAt(cell).isPresent()
                && !before.standing().isShot(before.owner(), cell);
        return isMovedDamage ? before.answer(cell, Outcome.HIT) : usual;
    }
}
