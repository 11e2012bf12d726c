package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import java.util.ArrayList;
import java.util.List;

/** An ability is used up with its charges, and lost with the last ship that it comes from. */
public record Charges() implements TurnRule {
    private static final String USES = ".uses of ";

    /** The abilities that can still be used, each with the charges that are left. */
    public static List<Ability> left(Standing now, Player owner) {
        List<Ability> left = new ArrayList<>();
        for (Ability ability : now.rules().side(owner).abilities()) {
            int charges = ability.charges() - now.counter(owner, USES + ability.name());
            if (charges > 0 && !isLost(ability, now, owner)) {
                left.add(ability.isUnlimited() ? ability : ability.withCharges(charges));
            }
        }
        return List.copyOf(left);
    }

    private static boolean isLost(Ability ability, Standing now, Player owner) {
        return ability.from()
                .flatMap(now.rules().side(owner)::shipClass)
                .filter(ships -> !Volleys.isAfloat(ships, Rounds.start(now, owner), owner))
                .isPresent();
    }

    @Override
    public String key() {
        return "charges";
    }

    @Override
    public Message explain() {
        return Message.of("explain.charges", "An ability may be used as often as it has charges.");
    }

    @Override
    public List<Violation> check(Move move, Standing before) {
        Ability ability = AbilityAction.usedBy(move, before).orElse(null);
        if (ability == null) {
            return List.of();
        }
        String name = ability.name();
        Message message;
        if (isLost(ability, before, move.player())) {
            message = Message.of(
                    "move.ability-lost",
                    "the {ability} was lost with the {ship}; make another move",
                    name,
                    ability.from().orElseThrow());
        } else if (before.counter(move.player(), USES + name) >= ability.charges()) {
            message = Message.of("move.ability-used-up", "the {ability} is used up; make another move", name);
        } else {
            return List.of();
        }
        return List.of(Violation.of(Violation.Kind.NO_CHARGES, message).withName(name));
    }

    @Override
    public Standing after(MoveResult heard, Standing before, Standing usual) {
        Player owner = heard.move().player();
        return AbilityAction.usedBy(heard.move(), before)
                .map(ability -> USES + ability.name())
                .map(uses -> usual.withCounter(owner, uses, usual.counter(owner, uses) + 1))
                .orElse(usual);
    }
}
