package io.github.battleship4j.rules;

import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A player gains energy with each turn, and some abilities and actions cost it. */
public record Energy(int gain, Map<String, Integer> costs) implements TurnRule {
    public static final String KEY = "energy";
    private static final Pattern FORM = Pattern.compile("(?i)([0-9]+)(?: +(?:a|per) +(?:turn|round))? *[,;](.*)");

    public Energy {
        Settings.inRange(gain, KEY, 1, Limits.POINTS);
        costs = Settings.sorted(costs, KEY, 1, Limits.POINTS);
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String value() {
        return gain + " a turn, " + Settings.spelled(costs);
    }

    @Override
    public Rule withValue(String value) {
        Matcher parts = Settings.match(FORM, value, this);
        return new Energy(
                Settings.number(parts.group(1), this), Settings.numbered(Settings.items(parts.group(2)), this));
    }

    @Override
    public Message explain() {
        return Message.of(
                "explain.energy",
                "A player gains {gain} energy a turn. These moves cost it: {costs}.",
                gain,
                Phrases.numbers(costs));
    }

    @Override
    public List<Message> contradictions(RuleSet rules, Player owner) {
        return new Conflicts(this, rules, owner)
                .needsMoves(costs.keySet(), owner)
                .found();
    }

    @Override
    public Standing turnBegins(Player owner, Standing usual) {
        return usual.withCounter(owner, KEY, usual.counter(owner, KEY) + gain);
    }

    /** What the rules demand is free. */
    private int costOf(Move move, Standing before) {
        return before.demand().isPresent() ? 0 : move.ability().map(costs::get).orElse(0);
    }

    @Override
    public List<Violation> check(Move move, Standing before) {
        int held = before.counter(move.player(), KEY);
        if (costOf(move, before) <= held) {
            return List.of();
        }
        String name = move.ability().orElseThrow();
        Message message = Message.of(
                "move.no-energy",
                "the {ability} costs {cost} energy, and there is {held}; make another move",
                name,
                costOf(move, before),
                held);
        return List.of(Violation.of(Violation.Kind.NO_CHARGES, message).withName(name));
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Player owner = heard.move().player();
        return usual.withCounter(owner, KEY, usual.counter(owner, KEY) - costOf(heard.move(), before));
    }
}
