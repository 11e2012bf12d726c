package io.github.battleship4j.api;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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
        for (Player player : Player.values()) {
            check.side(rules.side(player));
        }
        for (Player player : Player.values()) {
            check.shots(player);
            check.score(rules.side(player));
            check.abilities(rules.side(player));
        }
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
            if (rules.shipsLie() == ShipsLie.BENT && ships.isPlainLine() && ships.size() > Limits.BENT_DECKS) {
                contradiction("under ships-lie: bent a ship has at most " + Limits.BENT_DECKS + " decks, and the "
                        + ships.name() + " has " + ships.size() + "; shorten it, or draw its shape");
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

    private void shots(Player player) {
        Shots shots = rules.shots(player);
        range("the number of shots in a turn", shots.count(), 1, Limits.SHOTS_PER_TURN);
        range("the ammunition", rules.ammunition(player).orElse(1), 1, Limits.MOVES);
        if (rules.afterHit() == AfterHit.AGAIN && (shots.kind() != Shots.Kind.FIXED || shots.count() > 1)) {
            found.add(Violation.of(
                    Violation.Kind.VOLLEY_NEEDS_PASS,
                    "shooting again after a hit contradicts more than one shot a turn; let a hit pass the turn"));
        }
        if (rules.reveal() == Reveal.HIT_ONLY
                && shots.kind() != Shots.Kind.FIXED
                && shots.kind() != Shots.Kind.PER_DECK) {
            found.add(Violation.of(
                    Violation.Kind.SHOT_PER_SHIP_NEEDS_SINKINGS,
                    "shots that go by the ships afloat give away sinkings, which these answers keep secret;"
                            + " tell sinkings or fix the number of shots"));
        } else if (shots.kind() == Shots.Kind.LARGEST_SHIP) {
            requireTold("shots: largest-ship", rules.side(player), ShipClass::size);
        } else if (shots.kind() == Shots.Kind.PER_CLASS) {
            requireTold("shots: per-class", rules.side(player), ShipClass::shots);
        }
    }

    private void score(Side side) {
        if (rules.firstAmmunition().isPresent() || rules.secondAmmunition().isPresent()) {
            requireTold("the score under limited ammunition, in points for each ship,", side, ShipClass::points);
        } else if (side.ships().stream().anyMatch(ships -> ships.points() != ships.size())) {
            requireTold("a score in points", side, ShipClass::points);
        }
    }

    private void abilities(Side side) {
        for (Ability ability : side.abilities()) {
            if (ability.kind() == Ability.Kind.RUN && rules.volleyAnswer() == VolleyAnswer.TOTALS) {
                contradiction(
                        "the " + ability.name()
                                + " stops where it hits, which volley-answer: totals keeps secret; make it a strike, or answer each shot");
            }
            ability.from().ifPresent(name -> {
                if (side.shipClass(name).isPresent()) {
                    requireTold(
                            "the loss of abilities from the " + name,
                            side,
                            ships -> ships.name().equalsIgnoreCase(name));
                } else {
                    contradiction("abilities can come only from their owner's ships, and the " + ability.name()
                            + " comes from " + Text.quote(name) + ", which is no class of them; name one that is");
                }
            });
        }
    }

    /** Both players must know what depends on a sunk ship's class, so its answer must tell at least that much. */
    private void requireTold(String what, Side side, Function<ShipClass, Object> matters) {
        if (rules.reveal() == Reveal.HIT_ONLY) {
            contradiction(what + " depends on sinkings, which these answers keep secret; use answers: name-on-sinking");
            return;
        }
        if (rules.reveal() == Reveal.NAME_ON_SINKING || rules.reveal() == Reveal.NAME_ON_HIT) {
            return;
        }
        boolean outlined = rules.reveal() == Reveal.OUTLINE_ON_SINKING
                || (rules.touching() != Touching.FREE && rules.volleyAnswer() == VolleyAnswer.EACH);
        Map<List<Cell>, ShipClass> bySameAnswer = new HashMap<>();
        for (ShipClass ships : side.ships()) {
            for (Shape shape : outlined ? rules.orientations(ships) : List.of(ships.shape())) {
                ShipClass other = bySameAnswer.putIfAbsent(outlined ? shape.cells() : List.of(), ships);
                if (other != null && !matters.apply(other).equals(matters.apply(ships))) {
                    contradiction(what + " depends on whether the " + other.name() + " or the " + ships.name()
                            + " sank, which these answers do not tell; use answers: name-on-sinking");
                    return;
                }
            }
        }
    }

    private void turns() {
        range("the number of turns lost to a mine", rules.turnsLostToMine(), 0, Limits.TURNS_LOST);
        if (rules.turns() == Turns.ROUNDS && rules.afterHit() == AfterHit.AGAIN) {
            contradiction(
                    "under turns: rounds each player has one turn a round, so nobody shoots again; use after-hit: pass");
        }
        boolean mines = rules.firstSide().mineCount() + rules.secondSide().mineCount() > 0;
        if (rules.turns() == Turns.ROUNDS && mines && rules.turnsLostToMine() > 0) {
            contradiction(
                    "under turns: rounds each player has one turn a round, so mines cannot cost any; use turns-lost: 0");
        }
        if (rules.volleyAnswer() == VolleyAnswer.TOTALS && rules.nearMiss() == NearMiss.COUNTED) {
            contradiction(
                    "counts are told cell by cell, and volley-answer: totals tells nothing of a cell; use near-miss: told");
        }
    }

    /** Its message names the rules as a file does, and a reader blames the last line among those. */
    private void contradiction(String message) {
        found.add(Violation.of(Violation.Kind.CONTRADICTORY_RULES, message));
    }

    private void range(String what, int value, int least, int most) {
        if (value < least || value > most) {
            found.add(Require.outOfRange(what, value, least, most));
        }
    }
}
