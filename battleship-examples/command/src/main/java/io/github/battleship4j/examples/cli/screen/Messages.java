package io.github.battleship4j.examples.cli.screen;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.examples.language.Language;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Puts fleets and abilities into words for a player. */
public final class Messages {
    private Messages() {}

    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    public static String cells(List<Cell> cells, RuleSet rules) {
        return cells.stream().map(rules.letters()::format).collect(Collectors.joining(" "));
    }

    /** {@return such as "4, 3x2" or "carrier (5), plane (10) x3"} */
    public static String ships(List<ShipClass> classes, Language language) {
        StringJoiner all = new StringJoiner(", ").setEmptyValue(language.text("ships.none"));
        for (ShipClass ships : classes) {
            String times = ships.count() == 1 ? "" : (ships.isNamed() ? " x" : "x") + ships.count();
            all.add((ships.isNamed() ? ships.name() + " (" + ships.size() + ")" : String.valueOf(ships.size()))
                    + times);
        }
        return all.toString();
    }

    /** {@return the ships that a side has left, as far as the viewer knows} */
    public static String afloat(PlayerView view, Player owner, Language language) {
        List<ShipClass> listed = view.shipsAfloat(owner);
        int left = view.rules().side(owner).shipCount() - view.sunkCount(owner);
        boolean isCertain = left == listed.stream().mapToInt(ShipClass::count).sum();
        return isCertain ? ships(listed, language) : language.text("ships.some", left, ships(listed, language));
    }

    /** {@return such as "radar (3x3 scan) x2, sonar (range, unlimited)"} */
    public static String abilities(List<Ability> abilities, Language language) {
        StringJoiner all = new StringJoiner(", ");
        for (Ability ability : abilities) {
            String kind = (ability.kind() == Ability.Kind.RANGE ? "" : ability.area() + " ")
                    + language.text("kind." + word(ability.kind()));
            String traits = (ability.isTurnable() ? ", " + language.text("ability.turnable") : "")
                    + (ability.isUnlimited() ? ", " + language.text("ability.unlimited") : "")
                    + ability.from()
                            .map(ship -> ", " + language.text("ability.from", ship))
                            .orElse("");
            String times = ability.charges() == 1 || ability.isUnlimited() ? "" : " x" + ability.charges();
            all.add(ability.name() + " (" + kind + traits + ")" + times);
        }
        return all.toString();
    }

    /** {@return what an ability does, for a list of commands} */
    public static String effect(Ability ability, Language language) {
        return language.text("effect." + word(ability.kind()), ability.area());
    }
}
