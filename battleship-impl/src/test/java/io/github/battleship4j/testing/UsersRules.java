package io.github.battleship4j.testing;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Rules as users might write them, which between them use every door of the engine. */
public final class UsersRules {
    public static final List<Rule> ALL = List.of(
            new Fog(),
            new Echo(),
            new Dive(),
            new Probe(),
            new Toll(),
            new OtherRow(),
            new OffFirstColumn(),
            new FirstTo(3));

    private UsersRules() {}

    /** For a rule whose key is its class's name. */
    public interface Named extends Rule {
        @Override
        default String key() {
            return getClass().getSimpleName().replaceAll("(?<=.)(?=[A-Z])", "-").toLowerCase(Locale.ROOT);
        }

        @Override
        default Message explain() {
            return Message.of("test", "The rule {key} holds.", key());
        }
    }

    static List<Violation> unless(boolean holds, String otherwise) {
        return holds ? List.of() : List.of(Violation.of(Violation.Kind.FORBIDDEN, otherwise));
    }

    /** A shot in the first row takes effect, but only a sinking is told. */
    public record Fog() implements ShotRule, Named {
        @Override
        public Waters shot(Cell cell, Waters before, Waters usual) {
            ShotResult answer = usual.lastAnswer();
            boolean hides = cell.row() == 0
                    && answer.outcome() != Outcome.SUNK
                    && before.standing().rules().reveal() != Reveal.HIT_ONLY;
            return hides ? usual.withLastAnswer(ShotResult.of(answer.shooter(), cell, Outcome.UNTOLD)) : usual;
        }
    }

    /** A miss tells the decks of its row, and each move how many moves these waters have had. */
    public record Echo() implements ShotRule, Named {
        @Override
        public Waters shot(Cell cell, Waters before, Waters usual) {
            long decks = Area.row().cellsAt(cell, before.standing().rules()).stream()
                    .filter(other -> before.shipAt(other).isPresent())
                    .count();
            ShotResult answer = usual.lastAnswer();
            return answer.outcome() == Outcome.MISS
                    ? usual.withLastAnswer(answer.withNote("in-row", (int) decks))
                    : usual;
        }

        @Override
        public Waters afterMove(Move move, Waters before, Waters usual) {
            int moves = before.counter("echo") + 1;
            return usual.withCounter("echo", moves).withReply(usual.reply().withNote("echo", moves));
        }
    }

    /** Once a game, an unhit single-decker moves in secret to a cell that is not shot. */
    public record Dive() implements Action, Named {
        @Override
        public Target target() {
            return Target.OWN_IN_SECRET;
        }

        @Override
        public List<Violation> checkUse(Move move, Waters own) {
            Cell to = move.cells().get(0);
            return unless(
                    own.counter("dives") == 0
                            && single(own).isPresent()
                            && !own.standing().isShot(own.owner(), to)
                            && !own.isShot(to)
                            && Battleship.placement(own.standing().rules(), own.owner())
                                    .check(moved(own, to))
                                    .isEmpty(),
                    "no ship can dive there");
        }

        private static Optional<Ship> single(Waters own) {
            return own.fleet().ships().stream()
                    .filter(ship -> ship.size() == 1
                            && ship.vital().isEmpty()
                            && !own.isShot(ship.cells().get(0)))
                    .findFirst();
        }

        private static Fleet moved(Waters own, Cell to) {
            Ship ship = single(own).orElseThrow();
            return own.fleet()
                    .minus(ship.cells().get(0))
                    .plus(ship.name().map(Ship.of(to)::withName).orElse(Ship.of(to)));
        }

        @Override
        public Waters perform(Move move, Waters own) {
            return checkUse(move, own).isEmpty()
                    ? own.withFleet(moved(own, move.cells().get(0))).withCounter("dives", 1)
                    : own;
        }
    }

    /** Once a game, shoots the first of two cells and shows the second if it is a deck. */
    public record Probe() implements Action, TurnRule, Named {
        @Override
        public Target target() {
            return Target.ENEMY;
        }

        @Override
        public int cellCount() {
            return 2;
        }

        @Override
        public List<Move> candidates(Waters own) {
            return own.standing().targets().stream()
                    .map(cell -> Move.use(own.owner(), key(), List.of(cell, Cell.of(0, 0))))
                    .toList();
        }

        @Override
        public List<Violation> check(Move move, Standing before) {
            return unless(
                    !move.ability().equals(Optional.of(key()))
                            || (before.counter(move.player(), "probes") == 0
                                    && !before.isShot(
                                            move.player().opponent(),
                                            move.cells().get(0))),
                    "the probe cannot go there");
        }

        @Override
        public Waters perform(Move move, Waters waters) {
            Waters shot = waters.shoot(move.cells().get(0));
            List<Cell> seen = move.cells().stream()
                    .skip(1)
                    .filter(cell -> waters.shipAt(cell).isPresent())
                    .toList();
            return shot.withReply(shot.reply().withRevealed(seen).withScanned(-seen.size()));
        }

        @Override
        public Standing after(MoveResult heard, Standing before, Standing usual) {
            return heard.move().ability().equals(Optional.of(key()))
                    ? usual.withCounter(heard.move().player(), "probes", 1)
                    : usual;
        }
    }

    /** Whoever sinks a ship must first tell how many own decks are left. */
    public record Toll() implements Action, TurnRule, Named {
        @Override
        public Target target() {
            return Target.OWN;
        }

        @Override
        public int cellCount() {
            return 0;
        }

        @Override
        public List<Violation> checkUse(Move move, Waters own) {
            return unless(own.standing().demand().isPresent(), "no toll is due");
        }

        @Override
        public Waters perform(Move move, Waters own) {
            long decks = own.fleet().ships().stream()
                    .flatMap(ship -> ship.cells().stream())
                    .filter(deck -> !own.isShot(deck))
                    .count();
            return own.withReply(own.reply().withScanned((int) decks));
        }

        @Override
        public Standing after(MoveResult heard, Standing before, Standing usual) {
            Player enemy = heard.move().player().opponent();
            return usual.sunk(enemy).size() > before.sunk(enemy).size()
                    ? usual.withDemand(enemy.opponent(), key())
                    : usual;
        }
    }

    /** No shot goes to the row of the player's last one, while another row has an open cell. */
    public record OtherRow() implements TurnRule, Named {
        @Override
        public List<Violation> check(Move move, Standing before) {
            int last = before.counter(move.player(), ".row") - 1;
            boolean elsewhere = NaiveGeometry.board(before.rules()).stream()
                    .anyMatch(cell ->
                            cell.row() != last && !before.isShot(move.player().opponent(), cell));
            return unless(
                    move.kind() != Move.Kind.FIRE
                            || !elsewhere
                            || move.cells().stream().allMatch(cell -> cell.row() != last),
                    "shoot at another row");
        }

        @Override
        public Standing after(MoveResult heard, Standing before, Standing usual) {
            Move move = heard.move();
            return move.kind() == Move.Kind.FIRE
                    ? usual.withCounter(
                            move.player(), ".row", move.cells().get(0).row() + 1)
                    : usual;
        }
    }

    /** No single-decker lies in the first column. */
    public record OffFirstColumn() implements FleetRule, Named {
        @Override
        public List<Violation> checkFleet(Fleet soFar, Player owner, RuleSet rules) {
            return unless(
                    soFar.ships().stream()
                            .noneMatch(ship ->
                                    ship.size() == 1 && ship.cells().get(0).column() == 0),
                    "move the single-decker off the first column");
        }
    }

    /** So many hits win. */
    public record FirstTo(int hits) implements TurnRule, Named {
        @Override
        public String value() {
            return hits + " hits, #1 wins";
        }

        @Override
        public Rule withValue(String value) {
            return new FirstTo(Integer.parseInt(value.split(" ", -1)[0]));
        }

        @Override
        public Standing after(MoveResult heard, Standing before, Standing usual) {
            Player mover = heard.move().player();
            return usual.hitCount(mover.opponent()) >= hits ? usual.wonBy(mover) : usual;
        }
    }
}
