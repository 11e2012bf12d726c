package io.github.battleship4j.examples.campaign.content;

import static io.github.battleship4j.examples.campaign.content.Effect.Kind.REVEAL;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.RUN;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.STRIKE;

/** The enemy's abilities. */
@SuppressWarnings("ImmutableEnumChecker") // The field is immutable, though it lacks Error Prone's annotation.
public enum Menace implements Named {
    GRAPESHOT(STRIKE.over("3x1")),
    BOMBARD(STRIKE.over("4x2")),
    BARRAGE(STRIKE.over("4x3")),
    FIRE_SHIP(RUN.over("row")),
    SPY(REVEAL.over("4x4")),
    BITE(STRIKE.over("3x2")),
    WHIRLPOOL(STRIKE.over("####/#..#/#..#/####")),
    AMBUSH(STRIKE.over("3x3"));

    private final Effect effect;

    Menace(Effect effect) {
        this.effect = effect;
    }

    public Effect effect() {
        return effect;
    }
}
