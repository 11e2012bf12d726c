package io.github.battleship4j.examples.cli.screen;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShotResult;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Puts rules, fleets and moves into words for a player. */
public final class Messages {
    private Messages() {}

    public static String word(Outcome outcome) {
        return outcome.name().toLowerCase(Locale.ROOT);
    }

    public static String count(int number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }

    public static String cells(List<Cell> cells, RuleSet rules) {
        return cells.stream().map(rules.letters()::format).collect(Collectors.joining(" "));
    }

    /** {@return such as "4, 3x2" or "carrier (5), plane (10) x3"} */
    public static String ships(List<ShipClass> classes) {
        StringJoiner all = new StringJoiner(", ").setEmptyValue("none");
        for (ShipClass ships : classes) {
            String times = ships.count() == 1 ? "" : (ships.isNamed() ? " x" : "x") + ships.count();
            all.add((ships.isNamed() ? ships.name() + " (" + ships.size() + ")" : String.valueOf(ships.size()))
                    + times);
        }
        return all.toString();
    }

    /** {@return the ships that a side has left, as far as the viewer knows} */
    public static String afloat(PlayerView view, Player owner) {
        List<ShipClass> listed = view.shipsAfloat(owner);
        int left = view.rules().side(owner).shipCount() - view.sunkCount(owner);
        boolean isCertain = left == listed.stream().mapToInt(ShipClass::count).sum();
        return isCertain ? ships(listed) : left + " of " + ships(listed);
    }

    public static String abilities(List<Ability> abilities) {
        return abilities.stream()
                .map(ability -> ability.name() + " (" + ability.area() + " "
                        + ability.kind().name().toLowerCase(Locale.ROOT) + ")"
                        + (ability.charges() == 1 ? "" : " x" + ability.charges()))
                .collect(Collectors.joining(", "));
    }

    /** {@return a move with its answers, such as "B6 sunk (3-decker)"} The misses of a strike are left out. */
    public static String move(MoveResult result, RuleSet rules) {
        Move move = result.move();
        if (move.kind() == Move.Kind.RESIGN) {
            return "resigned";
        }
        boolean isAbility = move.ability().isPresent();
        String call = isAbility ? move.ability().get() + " at " + cells(move.cells(), rules) + ": " : "";
        if (result.scanned().isPresent()) {
            return call + count(result.scanned().getAsInt(), "deck");
        }
        StringJoiner answers = new StringJoiner(", ");
        int misses = 0;
        for (ShotResult shot : result.shots()) {
            if (isAbility && shot.outcome() == Outcome.MISS) {
                misses++;
            } else {
                answers.add(rules.letters().format(shot.cell()) + " " + word(shot.outcome()) + detail(shot, rules));
            }
        }
        return call + (misses == 0 ? answers : answers.add(misses + (misses == 1 ? " miss" : " misses")));
    }

    private static String detail(ShotResult shot, RuleSet rules) {
        if (shot.isWasted()) {
            return " (shot before)";
        }
        if (shot.outcome() == Outcome.MINE && rules.turnsLostToMine() > 0) {
            return " (" + count(rules.turnsLostToMine(), "turn") + " lost)";
        }
        if (shot.shipName().isPresent()) {
            return " (" + shot.shipName().get() + ")";
        }
        return shot.shipCells().isEmpty() ? "" : " (" + count(shot.shipCells().size(), "deck") + ")";
    }
}
