package io.github.battleship4j.rules;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.TurnRule;
import java.util.ArrayList;
import java.util.List;

/** An ability is used up with its charges, and lost with the last ship that it comes from. */
public record Charges() implements TurnRule {
    private static final String USES = ".uses of ";

    /** Those of a side's abilities that can still be used, each with the charges that are left. */
    public static List<Ability> left(Side side, Standing now, Player owner) {
        List<Ability> left = new ArrayList<>();
        for (Ability ability : side.abilities()) {
            int own = ability.isUnlimited() ? ability.charges() : ability.charges() - uses(ability.name(), now, owner);
            int charges = Math.min(own, SharedCharges.left(ability, now, owner));
            if (charges > 0 && !isLost(ability, now, owner)) {
                left.add(charges == ability.charges() ? ability : ability.withCharges(charges));
            }
        }
        return List.copyOf(left);
    }

    static int uses(String ability, Standing now, Player owner) {
        return now.counter(owner, USES + ability);
    }

    static Violation usedUp(String ability) {
        Message message = Message.of("move.ability-used-up", "the {ability} is used up; make another move", ability);
        return Violation.of(Violation.Kind.NO_CHARGES, message).withName(ability);
    }

    /** Whether the last ship that it comes from has sunk. */
    public static boolean isLost(Ability ability, Standing now, Player owner) {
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
        if (isLost(ability, before, move.player())) {
            Message message = Message.of(
                    "move.ability-lost",
                    "the {ability} was lost with the {ship}; make another move",
                    name,
                    ability.from().orElseThrow());
            return List.of(Violation.of(Violation.Kind.NO_CHARGES, message).withName(name));
        }
        return uses(name, before, move.player()) >= ability.charges() ? List.of(usedUp(name)) : List.of();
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
