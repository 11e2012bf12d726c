package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import io.github.battleship4j.api.rule.Waters;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A secret move that covers an area for some of the enemy's turns. It stops the named abilities whole or, with none
 * named, each shot, whose cell stays open.
 */
public record Shield(Area area, int turns, int charges, Set<String> stops) implements Action, TurnRule, ShotRule {
    public static final String KEY = "shield";
    private static final Pattern FORM =
            Pattern.compile("(?i)(\\S+)[ ,]+for +([0-9]+)(?: +turns?)?(?:[ ,]+[x×] ?([0-9]+))?(?:[ ,]+stops +(.+))?");
    private static final String RAISED = "shields-raised";
    public static final String TURNS = "shield-turns";

    public Shield {
        Settings.inRange(turns, KEY, 1, Limits.TURNS_LOST);
        Settings.inRange(charges, KEY, 1, Limits.CHARGES);
        stops = Settings.sorted(stops);
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String value() {
        return area + " for " + turns + " x" + charges + (stops.isEmpty() ? "" : " stops " + Settings.spelled(stops));
    }

    @Override
    public Rule withValue(String value) {
        Matcher parts = Settings.match(FORM, value, this);
        return new Shield(
                Area.parse(parts.group(1)),
                Settings.number(parts.group(2), this),
                parts.group(3) == null ? 1 : Settings.number(parts.group(3), this),
                parts.group(4) == null ? Set.of() : Set.copyOf(Settings.names(parts.group(4), this)));
    }

    @Override
    public Message explain() {
        return Message.of(
                "explain.shield",
                "In place of shooting, a player may {times} raise a secret shield over {area} for {count:words} turn{count:s}. It stops {what}.",
                Phrases.times(charges),
                Phrases.area(area),
                turns,
                stops.isEmpty() ? Message.of("explain.every-shot", "every shot") : stops);
    }

    @Override
    public List<Message> contradictions(RuleSet rules, Player owner) {
        Conflicts found = new Conflicts(this, rules, owner)
                .needsNames(
                        stops, rules.side(owner.opponent()).abilities().stream().map(Ability::name));
        return (stops.isEmpty() ? found.needsEachAnswer() : found).found();
    }

    @Override
    public Target target() {
        return Target.OWN_IN_SECRET;
    }

    @Override
    public List<Violation> check(Move move, Standing before) {
        if (!Uses.is(move, KEY)) {
            return List.of();
        }
        return before.counter(move.player(), RAISED) < charges
                ? Uses.unless(
                        before.counter(move.player(), TURNS) == 0,
                        Message.of("move.shield-up", "the shield is still up; make another move"),
                        List.of())
                : List.of(Charges.usedUp(KEY));
    }

    @Override
    public Waters perform(Move move, Waters own) {
        return own.withCells(KEY, move.cells());
    }

    /** Under rounds it has one turn more, in which it does not count yet. */
    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Player owner = heard.move().player();
        return Uses.is(heard.move(), KEY)
                ? usual.withCounter(owner, RAISED, before.counter(owner, RAISED) + 1)
                        .withCounter(owner, TURNS, turns + (before.rules().turns() == Turns.ROUNDS ? 1 : 0))
                : usual;
    }

    @Override
    public Standing turnBegins(Player owner, Standing usual) {
        int left = usual.counter(owner, TURNS);
        return left == 0 ? usual : usual.withCounter(owner, TURNS, left - 1);
    }

    @Override
    public List<Cell> covers(Cell aim, RuleSet rules) {
        return area.cellsAt(aim, rules);
    }

    @Override
    public List<Cell> defended(Waters own) {
        return AirDefence.covered(this, raised(own), own);
    }

    /** An owner who has no more turns could never let it run out. */
    private static List<Cell> raised(Waters waters) {
        Standing now = waters.standing();
        return now.counter(waters.owner(), TURNS) > 0 && now.hasTurns(waters.owner()) ? waters.cells(KEY) : List.of();
    }

    private List<Cell> aims(Waters waters) {
        return waters.standing().counter(waters.owner(), TURNS) <= turns ? raised(waters) : List.of();
    }

    @Override
    public Waters shot(Cell cell, Waters before, Waters usual) {
        RuleSet rules = before.standing().rules();
        if (!stops.isEmpty()
                || before.standing().isShot(before.owner(), cell)
                || aims(before).stream()
                        .noneMatch(aim -> area.cellsAt(aim, rules).contains(cell))) {
            return usual;
        }
        Waters stopped = before.answer(cell, Outcome.UNTOLD);
        return stopped.withLastAnswer(stopped.lastAnswer().withNote(KEY, 1));
    }

    @Override
    public Waters afterMove(Move move, Waters before, Waters usual) {
        return AirDefence.stopped(move, stops, area, aims(before), before).orElse(usual);
    }

    @Override
    public Standing afterEnemy(MoveResult heard, Standing before, Standing usual) {
        Standing next = usual;
        for (ShotResult shot : heard.shots()) {
            next = shot.notes().containsKey(KEY) ? next.reopen(shot.shooter().opponent(), shot.cell()) : next;
        }
        return next;
    }
}
