package io.github.battleship4j.examples.campaign.content;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Shape;
import java.util.Optional;

/**
 * What one ship, piece of equipment, captain or skill adds to a side: an ability that has no name yet, or mines.
 *
 * @param uses the ability's charges; 0 if there is none
 */
public record Armament(Ability.Kind kind, Area area, int uses, int mines) {
    static final Armament NONE = mines(0);

    static Armament strike(String area) {
        return of(Ability.Kind.STRIKE, area);
    }

    static Armament run(String area) {
        return of(Ability.Kind.RUN, area);
    }

    static Armament scan(String area) {
        return of(Ability.Kind.SCAN, area);
    }

    static Armament reveal(String area) {
        return of(Ability.Kind.REVEAL, area);
    }

    static Armament range() {
        return of(Ability.Kind.RANGE, "1x1");
    }

    static Armament mines(int count) {
        return new Armament(Ability.Kind.STRIKE, Area.box(1, 1), 0, count);
    }

    private static Armament of(Ability.Kind kind, String area) {
        return new Armament(kind, Area.parse(area), 1, 0);
    }

    Armament times(int charges) {
        return new Armament(kind, area, charges, mines);
    }

    /** {@return this with more uses of its ability, if it has one} */
    public Armament plusUses(int more) {
        return uses == 0 ? this : times(uses + more);
    }

    /** {@return the library's ability, which may be turned if that changes what it covers} */
    public Optional<Ability> ability(String name) {
        return uses == 0
                ? Optional.empty()
                : Optional.of(Ability.of(name, kind, area).withCharges(uses).withTurnable(!looksTheSameTurned()));
    }

    private boolean looksTheSameTurned() {
        String text = area.toString();
        return text.contains("#") ? Shape.parse(text).rotated().equals(Shape.parse(text)) : text.matches("(\\d+)x\\1");
    }
}
