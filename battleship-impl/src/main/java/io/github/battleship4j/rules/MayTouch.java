package io.github.battleship4j.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.rule.FleetRule;
import io.github.battleship4j.api.rule.Rule;
import java.util.List;
import java.util.Set;

/** Ships of some classes may touch any ship or mine. */
public record MayTouch(Set<String> classes) implements FleetRule {
    public MayTouch {
        classes = Settings.sorted(classes);
    }

    @Override
    public String key() {
        return "may-touch";
    }

    @Override
    public String value() {
        return Settings.spelled(classes);
    }

    @Override
    public Rule withValue(String value) {
        return new MayTouch(Set.copyOf(Settings.names(value, this)));
    }

    @Override
    public Message explain() {
        return Message.of("explain.may-touch", "These ships may touch any ship or mine: {classes}.", classes);
    }

    @Override
    public List<Message> contradictions(RuleSet rules, Player owner) {
        return new Conflicts(this, rules, owner).needsClasses(classes).found();
    }

    @Override
    public boolean mayTouch(ShipClass ships) {
        return classes.contains(ships.name());
    }
}
