package io.github.battleship4j.rules;

import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.api.rule.ShotRule;
import io.github.battleship4j.api.rule.Waters;
import java.util.List;
import java.util.Set;

/** No scan, range or near miss tells of some classes. */
public record Stealth(Set<String> classes) implements ShotRule {
    public Stealth {
        classes = Settings.sorted(classes);
    }

    @Override
    public String key() {
        return "stealth";
    }

    @Override
    public String value() {
        return Settings.spelled(classes);
    }

    @Override
    public Rule withValue(String value) {
        return new Stealth(Set.copyOf(Settings.names(value, this)));
    }

    @Override
    public Message explain() {
        return Message.of("explain.stealth", "No scan, range or near miss tells of these ships: {classes}.", classes);
    }

    @Override
    public List<Message> contradictions(RuleSet rules, Player owner) {
        return new Conflicts(this, rules, owner).needsClasses(classes).found();
    }

    @Override
    public boolean hides(Ship ship, Waters waters) {
        return classes.contains(Uses.classOf(ship));
    }
}
