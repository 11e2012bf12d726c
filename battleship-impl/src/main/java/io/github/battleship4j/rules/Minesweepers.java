package io.github.battleship4j.rules;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * Some of a player's mines are minesweepers, which the fleet names among its extras. A shot at one costs nothing that a
 * mine does, but the shooter must give up a mine. Giving up is the shooter's move, so both players need the rule.
 */
public record Minesweepers(int count) implements FleetRule, ShotRule, TurnRule, Action {
    public static final String NAME = "minesweeper";
    private static final String KEY = "minesweepers";

    /** The owner's true mines that have been shot or given up. */
    private static final String LOST = ".mines lost";

    public Minesweepers {
        Settings.inRange(count, KEY, 1, Limits.MINES);
    }

    /** The mines of a move for which the shooter pays. A demanded move sets nothing off. */
    static int minesThatCost(MoveResult heard, Standing before) {
        int mines = before.demand().isPresent() ? 0 : heard.mines();
        return mines == 0 ? 0 : mines - sweepers(heard);
    }

    private static int sweepers(MoveResult heard) {
        return (int) heard.shots().stream()
                .filter(shot -> shot.notes().containsKey(NAME))
                .count();
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String value() {
        return String.valueOf(count);
    }

    @Override
    public Rule withValue(String value) {
        return new Minesweepers(Settings.number(value, this));
    }

    @Override
    public Message explain() {
        return Message.of(
                "explain.minesweepers",
                "Among a player's mines there are minesweepers, {count:words} in all. Whoever shoots one pays no mine's price, but must give up a mine.",
                count);
    }

    @Override
    public List<Message> contradictions(RuleSet rules, Player owner) {
        return new Conflicts(this, rules, owner)
                .needsEachAnswer()
                .excludes(Shop.sells(Shop.MINE, rules, owner), "shop")
                .when(
                        rules.side(owner).mineCount() < count
                                || Uses.rule(Minesweepers.class, rules, owner.opponent())
                                        .isEmpty(),
                        Message.of(
                                "rule.minesweepers",
                                "minesweepers are among the mines, and both players have them; give each at least as many mines"))
                .found();
    }

    @Override
    public List<Fleet.Extra> offers(Fleet soFar, Player owner, RuleSet rules) {
        List<Cell> open = new ArrayList<>(soFar.cellsOf(NAME).size() < count ? soFar.mines() : List.of());
        open.removeAll(soFar.cellsOf(NAME));
        return open.stream().map(mine -> Fleet.Extra.at(NAME, mine)).collect(Collectors.toList());
    }

    @Override
    public List<Violation> missing(Fleet fleet, Player owner, RuleSet rules) {
        return Phrases.lacking(NAME, fleet.cellsOf(NAME).size(), count);
    }

    @Override
    public Waters shot(Cell cell, Waters before, Waters usual) {
        ShotResult answer = usual.lastAnswer();
        return answer.outcome() == Outcome.MINE && before.fleet().cellsOf(NAME).contains(cell)
                ? usual.withLastAnswer(answer.withNote(NAME, 1))
                : usual;
    }

    @Override
    public Standing afterEnemy(MoveResult heard, Standing before, Standing usual) {
        Player owner = heard.move().player().opponent();
        int lost = Uses.is(heard.move(), KEY) ? 0 : heard.mines() - sweepers(heard);
        return lost == 0 ? usual : usual.withCounter(owner, LOST, usual.counter(owner, LOST) + lost);
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Player owner = heard.move().player();
        Standing next = usual;
        for (int due = before.isSolo() || before.demand().isPresent() ? 0 : sweepers(heard); due > 0; due--) {
            int lost = next.counter(owner, LOST);
            if (lost < before.rules().side(owner).mineCount() - count) {
                next = next.withCounter(owner, LOST, lost + 1).withDemand(owner, KEY);
            }
        }
        return next;
    }

    @Override
    public List<Violation> check(Move move, Standing before) {
        return Uses.unlessDemanded(move, before, KEY);
    }

    @Override
    public Target target() {
        return Target.OWN;
    }

    @Override
    public List<Violation> checkUse(Move move, Waters own) {
        Cell cell = move.cells().get(0);
        return Uses.unless(
                own.fleet().mines().contains(cell)
                        && !own.isShot(cell)
                        && !own.fleet().cellsOf(NAME).contains(cell),
                Message.of("move.give-mine", "name a mine of your own that is not spent, and no minesweeper"),
                move.cells());
    }

    @Override
    public Waters perform(Move move, Waters own) {
        return own.withShot(move.cells().get(0), true).answer(move.cells().get(0), Outcome.MINE);
    }
}
