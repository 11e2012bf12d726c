package io.github.battleship4j.examples.web.campaign;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.examples.campaign.content.Armament;
import io.github.battleship4j.examples.campaign.content.Named;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What something brings to a battle: an ability, mines, or neither. */
record ArmamentJson(@Nullable AbilityJson ability, int mines) {
    /** The area is as a rules file spells it. */
    record AbilityJson(
            String name,
            String kind,
            String area,
            int uses,
            @Nullable String from) {
        static AbilityJson of(Ability ability) {
            return new AbilityJson(
                    ability.name(),
                    ability.kind().name().toLowerCase(Locale.ROOT),
                    ability.area().toString(),
                    ability.charges(),
                    ability.from().orElse(null));
        }
    }

    static ArmamentJson of(Named giver, Armament armament) {
        return of(armament.ability(giver.id()), armament.mines());
    }

    static ArmamentJson of(Optional<Ability> ability, int mines) {
        return new ArmamentJson(ability.map(AbilityJson::of).orElse(null), mines);
    }
}
