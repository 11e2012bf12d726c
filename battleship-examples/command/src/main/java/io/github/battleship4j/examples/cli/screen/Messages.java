package io.github.battleship4j.examples.cli.screen;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.examples.language.Language;
import java.util.ArrayList;
import java.util.Collections;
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

    /** {@return the ships that a side surely has left, and then those that it may have} */
    public static String afloat(PlayerView view, Player owner, Language language) {
        List<ShipClass> sure = view.shipsSurelyAfloat(owner);
        List<ShipClass> possible = new ArrayList<>();
        for (ShipClass ships : view.shipsAfloat(owner)) {
            int open = ships.count()
                    - count(sure.stream()
                            .filter(known -> known.name().equals(ships.name()))
                            .toList());
            if (open > 0) {
                possible.add(ships.withCount(open));
            }
        }
        if (possible.isEmpty()) {
            return ships(sure, language);
        }
        int most =
                Math.min(count(possible), view.rules().side(owner).shipCount() - view.sunkCount(owner) - count(sure));
        return (sure.isEmpty() ? "" : ships(sure, language) + "; ")
                + language.text("ships.some", most, ships(possible, language));
    }

    private static int count(List<ShipClass> classes) {
        return classes.stream().mapToInt(ShipClass::count).sum();
    }

    /** {@return such as "bomb x2, air-defence C4"} */
    public static String extras(List<Fleet.Extra> extras, RuleSet rules) {
        return extras.stream()
                .distinct()
                .map(extra -> extra.name()
                        + extra.cell()
                                .map(cell -> " " + rules.letters().format(cell))
                                .orElse("")
                        + (Collections.frequency(extras, extra) == 1
                                ? ""
                                : " x" + Collections.frequency(extras, extra)))
                .collect(Collectors.joining(", "));
    }

    /** {@return how an action is typed, such as "move-ship CELL CELL"} */
    public static String usage(Action action) {
        return action.key()
                + (action.cellCount() == Action.ANY_CELLS ? " CELL CELL …" : " CELL".repeat(action.cellCount()));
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
