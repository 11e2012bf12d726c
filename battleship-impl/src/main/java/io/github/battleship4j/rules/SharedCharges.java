package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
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
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Several abilities draw on one stock, besides their own charges. */
public record SharedCharges(int stock, Set<String> abilities) implements TurnRule {
    public static final String KEY = "shared-charges";
    private static final Pattern FORM = Pattern.compile("(?i)([0-9]+)(?: +for |[ ,;]) *(.+)");
    private static final String USED = ".shared charges used";

    public SharedCharges {
        Settings.inRange(stock, KEY, 1, Limits.CHARGES);
        abilities = Settings.sorted(abilities);
    }

    /** What is left of the stock for one ability; no limit if it has no share. */
    static int left(Ability ability, Standing now, Player owner) {
        return Uses.rule(SharedCharges.class, now.rules(), owner)
                .filter(rule -> rule.abilities.contains(ability.name()))
                .map(rule -> rule.stock - now.counter(owner, USED))
                .orElse(Integer.MAX_VALUE);
    }

    @Override
    public String key() {
        return KEY;
    }

    @Override
    public String value() {
        return stock + " for " + Settings.spelled(abilities);
    }

    @Override
    public Rule withValue(String value) {
        Matcher parts = Settings.match(FORM, value, this);
        return new SharedCharges(
                Settings.number(parts.group(1), this), Set.copyOf(Settings.names(parts.group(2), this)));
    }

    @Override
    public Message explain() {
        return Message.of(
                "explain.shared-charges",
                "These abilities may be used {times} between them: {abilities}.",
                Phrases.times(stock),
                abilities);
    }

    @Override
    public List<Message> contradictions(RuleSet rules, Player owner) {
        return new Conflicts(this, rules, owner)
                .needsNames(abilities, rules.side(owner).abilities().stream().map(Ability::name))
                .found();
    }

    @Override
    public List<Violation> check(Move move, Standing before) {
        return move.ability()
                .filter(name -> abilities.contains(name) && before.counter(move.player(), USED) >= stock)
                .map(name -> List.of(Charges.usedUp(name)))
                .orElse(List.of());
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Player owner = heard.move().player();
        return heard.move().ability().filter(abilities::contains).isPresent()
                ? usual.withCounter(owner, USED, usual.counter(owner, USED) + 1)
                : usual;
    }
}
