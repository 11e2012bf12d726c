package io.github.battleship4j.api;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Function;

/** Finds all that is wrong with a rule set. */
final class RuleSetCheck {
    private final RuleSet rules;
    // A set, so that a fault which both sides share is reported once.
    private final Set<Violation> found = new LinkedHashSet<>();

    private RuleSetCheck(RuleSet rules) {
        this.rules = rules;
    }

    static List<Violation> violationsOf(RuleSet rules) {
        RuleSetCheck check = new RuleSetCheck(rules);
        check.board();
        check.side(rules.firstSide());
        check.side(rules.secondSide());
        check.turns();
        return List.copyOf(check.found);
    }

    private void board() {
        range("the board's width", rules.width(), 1, Limits.BOARD_SIDE);
        range("the board's height", rules.height(), 1, Limits.BOARD_SIDE);
        List<Cell> outside = new ArrayList<>(rules.islands());
        outside.removeIf(rules::contains);
        if (!outside.isEmpty()) {
            String message = "the island at " + rules.letters().format(outside.get(0)) + " is off the " + rules.width()
                    + "x" + rules.height() + " board; move it or make the board larger";
            found.add(Violation.of(Violation.Kind.OFF_BOARD, message).withCells(outside));
        }
    }

    private void side(Side side) {
        range("the number of ships", side.shipCount(), 1, Limits.SHIPS);
        range("the number of classes of ship", side.ships().size(), 0, Limits.SHIP_CLASSES);
        range("the number of mines", side.mineCount(), 0, Limits.MINES);
        range("the number of abilities", side.abilities().size(), 0, Limits.ABILITIES);
        distinctNames("classes of ship", side.ships(), ShipClass::name);
        distinctNames("abilities", side.abilities(), Ability::name);
        for (ShipClass ships : side.ships()) {
            if (rules.reveal() == Reveal.HIT_ONLY && ships.shape().vital().isPresent()) {
                String message =
                        "the " + ships.name() + " has a vital cell, but answers never tell a sinking, so nobody"
                                + " could see the game end; tell sinkings or drop the vital cell";
                found.add(Violation.of(Violation.Kind.VITAL_CELL_NEEDS_SINKINGS, message)
                        .withName(ships.name()));
            }
        }
    }

    private <T> void distinctNames(String what, List<T> things, Function<T, String> nameOf) {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (T thing : things) {
            String name = nameOf.apply(thing);
            if (!seen.add(name)) {
                String message = "two " + what + " are called " + Text.quote(name) + "; give each its own name";
                found.add(Violation.of(Violation.Kind.DUPLICATE_NAME, message).withName(name));
            }
        }
    }

    private void turns() {
        OptionalInt shots = rules.shotsPerTurn();
        range("the number of shots in a turn", shots.orElse(1), 1, Limits.SHOTS_PER_TURN);
        range("the number of turns lost to a mine", rules.turnsLostToMine(), 0, Limits.TURNS_LOST);
        if (rules.afterHit() == AfterHit.AGAIN && (shots.isEmpty() || shots.getAsInt() > 1)) {
            found.add(Violation.of(
                    Violation.Kind.VOLLEY_NEEDS_PASS,
                    "shooting again after a hit contradicts more than one shot a turn; let a hit pass the turn"));
        }
        if (rules.reveal() == Reveal.HIT_ONLY && shots.isEmpty()) {
            found.add(Violation.of(
                    Violation.Kind.SHOT_PER_SHIP_NEEDS_SINKINGS,
                    "one shot per ship afloat gives away every sinking, which these answers keep secret;"
                            + " tell sinkings or fix the number of shots"));
        }
    }

    private void range(String what, int value, int least, int most) {
        if (value < least || value > most) {
            found.add(Require.outOfRange(what, value, least, most));
        }
    }
}
