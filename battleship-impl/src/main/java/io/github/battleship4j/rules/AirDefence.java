package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.Waters;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Areas hidden with the fleet. One of the named abilities that reaches into one is stopped whole, and spends its charge. */
public record AirDefence(Area area, int count, Set<String> stops) implements FleetRule, ShotRule {
    public static final String KEY = "air-defence";
    public static final String STOPPED = "stopped";
    private static final Pattern FORM = Pattern.compile("(?i)(\\S+)(?: +[x×] ?([0-9]+))?[ ,]+stops +(.+)");

    public AirDefence {
        Settings.inRange(count, KEY, 1, Limits.ABILITIES);
        stops = Settings.sorted(stops);
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String value() {
        return area + " x" + count + " stops " + Settings.spelled(stops);
    }

    @Override
    public Rule withValue(String value) {
        Matcher parts = Settings.match(FORM, value, this);
        return new AirDefence(
                Area.parse(parts.group(1)),
                parts.group(2) == null ? 1 : Settings.number(parts.group(2), this),
                Set.copyOf(Settings.names(parts.group(3), this)));
    }

    @Override
    public Message explain() {
        return Message.of(
                "explain.air-defence",
                "A player hides air defences with the fleet, {count:words} at most, each over {area}. They stop these abilities, whose charge is spent: {abilities}.",
                count,
                Phrases.area(area),
                stops);
    }

    @Override
    public List<Message> contradictions(RuleSet rules, Player owner) {
        return new Conflicts(this, rules, owner)
                .needsNames(
                        stops, rules.side(owner.opponent()).abilities().stream().map(Ability::name))
                .found();
    }

    @Override
    public List<Fleet.Extra> offers(Fleet soFar, Player owner, RuleSet rules) {
        List<Cell> open = soFar.cellsOf(KEY).size() < count ? Uses.board(rules) : List.of();
        return open.stream().map(aim -> Fleet.Extra.at(KEY, aim)).collect(Collectors.toList());
    }

    @Override
    public List<Violation> missing(Fleet fleet, Player owner, RuleSet rules) {
        return Shop.sells(KEY, rules, owner)
                ? List.of()
                : Phrases.lacking(KEY, fleet.cellsOf(KEY).size(), count);
    }

    @Override
    public List<Cell> covers(Cell aim, RuleSet rules) {
        return area.cellsAt(aim, rules);
    }

    @Override
    public List<Cell> defended(Waters own) {
        return covered(this, own.fleet().cellsOf(KEY), own);
    }

    static List<Cell> covered(Rule rule, List<Cell> aims, Waters own) {
        return aims.stream()
                .flatMap(aim -> rule.covers(aim, own.standing().rules()).stream())
                .collect(Collectors.toList());
    }

    @Override
    public Waters afterMove(Move move, Waters before, Waters usual) {
        return stopped(move, stops, area, before.fleet().cellsOf(KEY), before).orElse(usual);
    }

    /** The waters as the move found them, if an area round one of the aims stops it. */
    static Optional<Waters> stopped(Move move, Set<String> stops, Area area, List<Cell> aims, Waters before) {
        Standing game = before.standing();
        boolean isMet = move.player() != before.owner()
                && move.ability().filter(stops::contains).isPresent()
                && aims.stream()
                        .anyMatch(aim -> !Collections.disjoint(
                                area.cellsAt(aim, game.rules()), AbilityAction.reached(move, game)));
        return isMet ? Optional.of(before.withReply(before.reply().withNote(STOPPED, 1))) : Optional.empty();
    }
}
