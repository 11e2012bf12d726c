package io.github.battleship4j.examples.web.campaign;

import io.github.battleship4j.examples.campaign.content.Effect;
import java.util.List;
import java.util.stream.Stream;

/** An {@link Effect}, with its kind by its id. */
record EffectJson(String kind, int amount, String area, int uses, int energy) {
    static EffectJson of(Effect effect) {
        return new EffectJson(effect.kind().id(), effect.amount(), effect.area(), effect.uses(), effect.energy());
    }

    static List<EffectJson> of(Stream<Effect> effects) {
        return effects.map(EffectJson::of).toList();
    }
}
