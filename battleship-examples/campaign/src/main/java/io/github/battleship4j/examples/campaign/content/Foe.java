package io.github.battleship4j.examples.campaign.content;

import static io.github.battleship4j.examples.campaign.content.Effect.Kind.ARMOUR;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.DIVE;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.FLEE;
import static io.github.battleship4j.examples.campaign.content.Effect.Kind.HEAL;

import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import java.util.List;

/** The enemy's ships and, from the eel on, the monsters. One with a heart, the {@code @}, dies only when that is hit. */
@SuppressWarnings("ImmutableEnumChecker") // The fields are immutable, though they lack Error Prone's annotation.
public enum Foe implements Named {
    SKIFF("#"),
    LUGGER("##"),
    RAIDER("###"),
    GALLEON("####"),
    FLAGSHIP("#####"),
    IRONCLAD("###", ARMOUR.of(2)),

    EEL("@##", DIVE.plain()),
    CRAB("#.#/###", HEAL.plain()),
    JELLYFISH("@#/#.", DIVE.plain()),
    RAY(".@./###/.#.", DIVE.plain()),
    SERPENT("###", FLEE.of(3)),
    TURTLE(".@./###/#.#", ARMOUR.of(2), DIVE.plain()),
    TENTACLE("###", HEAL.plain()),
    KRAKEN("#.#/.@./#.#", ARMOUR.of(3), DIVE.plain()),
    LEVIATHAN("..#.#/@####/..#.#", ARMOUR.of(3), DIVE.plain());

    private final ShipClass shipClass;
    private final List<Effect> effects;

    Foe(String shape, Effect... effects) {
        this.shipClass = ShipClass.of(id(), Shape.parse(shape));
        this.effects = List.of(effects);
    }

    public ShipClass shipClass() {
        return shipClass;
    }

    public List<Effect> effects() {
        return effects;
    }

    public boolean isMonster() {
        return compareTo(EEL) >= 0;
    }
}
