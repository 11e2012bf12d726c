package io.github.battleship4j.api;

import io.github.battleship4j.api.rule.Rule;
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
        // An added rule may count on sound rules.
        if (check.found.isEmpty()) {
            check.added(Player.FIRST);
            check.added(Player.SECOND);
        }
        return List.copyOf(check.found);
    }

    private void board() {
        range("what.board-width", "the board's width", rules.width(), 1, Limits.BOARD_SIDE);
        range("what.board-height", "the board's height", rules.height(), 1, Limits.BOARD_SIDE);
        Board.Kind kind = rules.board().kind();
        if (kind == Board.Kind.TORUS && rules.edge() != Edge.FREE) {
            contradiction("rules.torus-edge", "the board is a torus and has no frame to keep from; use edge: free");
        }
        if (kind == Board.Kind.HEX && rules.touching() == Touching.CORNERS) {
            contradiction(
                    "rules.hex-corners",
                    "on a hex board cells touch only by a side, so corners cannot meet; use touching: none or touching: free");
        }
        if (kind == Board.Kind.HEX && rules.shipsLie() == ShipsLie.DIAGONAL) {
            contradiction(
                    "rules.hex-diagonal",
                    "a hex board has no diagonals, and a straight ship lies in three directions; use ships-lie: straight");
        }
        List<Cell> outside = new ArrayList<>(rules.islands());
        outside.removeIf(rules::contains);
        if (!outside.isEmpty()) {
            Message message = Message.of(
                    "rules.island-off-board",
                    "the island at {cell} is off the {width}x{height} board; move it or make the board larger",
                    rules.letters().format(outside.get(0)),
                    rules.width(),
                    rules.height());
            found.add(Violation.of(Violation.Kind.OFF_BOARD, message).withCells(outside));
        }
    }

    private void side(Side side) {
        range("what.ships", "the number of ships", side.shipCount(), 1, Limits.SHIPS);
        range("what.classes", "the number of classes of ship", side.ships().size(), 0, Limits.SHIP_CLASSES);
        range("what.mines", "the number of mines", side.mineCount(), 0, Limits.MINES);
        range("what.abilities", "the number of abilities", side.abilities().size(), 0, Limits.ABILITIES);
        distinctNames(
                "rules.two-classes",
                "two classes of ship are called \"{name}\"; give each its own name",
                side.ships(),
                ShipClass::name);
        distinctNames(
                "rules.two-abilities",
                "two abilities are called \"{name}\"; give each its own name",
                side.abilities(),
                Ability::name);
        for (ShipClass ships : side.ships()) {
            if (rules.reveal() == Reveal.HIT_ONLY && ships.shape().vital().isPresent()) {
                Message message = Message.of(
                        "rules.vital-needs-sinkings",
                        "the {ship} has a vital cell, but answers never tell a sinking, so nobody could see the game end; tell sinkings or drop the vital cell",
                        ships.name());
                found.add(Violation.of(Violation.Kind.VITAL_CELL_NEEDS_SINKINGS, message)
                        .withName(ships.name()));
            }
            if (rules.shipsLie() == ShipsLie.BENT && ships.isPlainLine() && ships.size() > Limits.BENT_DECKS) {
                contradiction(
                        "rules.bent-too-long",
                        "under ships-lie: bent a ship has at most {most} decks, and the {ship} has {decks}; shorten it, or draw its shape",
                        Limits.BENT_DECKS,
                        ships.name(),
                        ships.size());
            }
        }
    }

    private <T> void distinctNames(String key, String template, List<T> things, Function<T, String> nameOf) {
        Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
        for (T thing : things) {
            String name = nameOf.apply(thing);
            if (!seen.add(name)) {
                Message message = Message.of(key, template, name);
                found.add(Violation.of(Violation.Kind.DUPLICATE_NAME, message).withName(name));
            }
        }
    }

    private void shots(Player player) {
        Shots shots = rules.shots(player);
        range("what.shots", "the number of shots in a turn", shots.count(), 1, Limits.SHOTS_PER_TURN);
        range("what.ammunition", "the ammunition", rules.ammunition(player).orElse(1), 1, Limits.MOVES);
        if (rules.afterHit() == AfterHit.AGAIN && (shots.kind() != Shots.Kind.FIXED || shots.count() > 1)) {
            found.add(
                    Violation.of(
                            Violation.Kind.VOLLEY_NEEDS_PASS,
                            Message.of(
                                    "rules.volley-needs-pass",
                                    "shooting again after a hit contradicts more than one shot a turn; let a hit pass the turn")));
        }
        if (rules.reveal() == Reveal.HIT_ONLY
                && shots.kind() != Shots.Kind.FIXED
                && shots.kind() != Shots.Kind.PER_DECK) {
            found.add(
                    Violation.of(
                            Violation.Kind.SHOT_PER_SHIP_NEEDS_SINKINGS,
                            Message.of(
                                    "rules.shots-need-sinkings",
                                    "shots that go by the ships afloat give away sinkings, which these answers keep secret; tell sinkings or fix the number of shots")));
        } else if (shots.kind() == Shots.Kind.LARGEST_SHIP) {
            requireTold(Message.ofText("shots: largest-ship"), rules.side(player), ShipClass::size);
        } else if (shots.kind() == Shots.Kind.PER_CLASS) {
            requireTold(Message.ofText("shots: per-class"), rules.side(player), ShipClass::shots);
        }
    }

    private void score(Side side) {
        if (rules.firstAmmunition().isPresent() || rules.secondAmmunition().isPresent()) {
            requireTold(
                    Message.of(
                            "what.score-by-ammunition", "the score under limited ammunition, in points for each ship,"),
                    side,
                    ShipClass::points);
        } else if (side.ships().stream().anyMatch(ships -> ships.points() != ships.size())) {
            requireTold(Message.of("what.score", "a score in points"), side, ShipClass::points);
        }
    }

    private void abilities(Side side) {
        for (Ability ability : side.abilities()) {
            if (ability.kind() == Ability.Kind.RUN && rules.volleyAnswer() == VolleyAnswer.TOTALS) {
                contradiction(
                        "rules.run-under-totals",
                        "the {ability} stops where it hits, which volley-answer: totals keeps secret; make it a strike, or answer each shot",
                        ability.name());
            }
            ability.from().ifPresent(name -> {
                if (side.shipClass(name).isPresent()) {
                    requireTold(
                            Message.of("what.lost-abilities", "the loss of abilities from the {ship}", name),
                            side,
                            ships -> ships.name().equalsIgnoreCase(name));
                } else {
                    contradiction(
                            "rules.ability-from-unknown",
                            "abilities can come only from their owner's ships, and the {ability} comes from \"{ship}\", which is no class of them; name one that is",
                            ability.name(),
                            name);
                }
            });
        }
    }

    /** Both players must know what depends on a sunk ship's class, so its answer must tell at least that much. */
    private void requireTold(Message what, Side side, Function<ShipClass, Object> matters) {
        if (rules.reveal() == Reveal.HIT_ONLY) {
            contradiction(
                    "rules.needs-sinkings",
                    "{what} depends on sinkings, which these answers keep secret; use answers: name-on-sinking",
                    what);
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
                    contradiction(
                            "rules.needs-names",
                            "{what} depends on whether the {ship} or the {other} sank, which these answers do not tell; use answers: name-on-sinking",
                            what,
                            other.name(),
                            ships.name());
                    return;
                }
            }
        }
    }

    private void turns() {
        range("what.turns-lost", "the number of turns lost to a mine", rules.turnsLostToMine(), 0, Limits.TURNS_LOST);
        if (rules.turns() == Turns.ROUNDS && rules.afterHit() == AfterHit.AGAIN) {
            contradiction(
                    "rules.rounds-need-pass",
                    "under turns: rounds each player has one turn a round, so nobody shoots again; use after-hit: pass");
        }
        boolean mines = rules.firstSide().mineCount() + rules.secondSide().mineCount() > 0;
        if (rules.turns() == Turns.ROUNDS && mines && rules.turnsLostToMine() > 0) {
            contradiction(
                    "rules.rounds-with-mines",
                    "under turns: rounds each player has one turn a round, so mines cannot cost any; use turns-lost: 0");
        }
        if (rules.volleyAnswer() == VolleyAnswer.TOTALS && rules.nearMiss() == NearMiss.COUNTED) {
            contradiction(
                    "rules.counts-under-totals",
                    "counts are told cell by cell, and volley-answer: totals tells nothing of a cell; use near-miss: told");
        }
    }

    private void added(Player owner) {
        range("what.rules", "the number of added rules", rules.added(owner).size(), 0, Limits.RULES);
        for (Rule rule : rules.added(owner)) {
            try {
                for (Message message : rule.contradictions(rules, owner)) {
                    found.add(Violation.of(Violation.Kind.CONTRADICTORY_RULES, message)
                            .withName(rule.key()));
                }
            } catch (RuntimeException thrown) {
                throw new RuleViolationException(rule, thrown);
            }
        }
    }

    /** Its message names the rules as a file does, and a reader blames the last line among those. */
    private void contradiction(String key, String template, Object... values) {
        found.add(Violation.of(Violation.Kind.CONTRADICTORY_RULES, Message.of(key, template, values)));
    }

    private void range(String key, String what, int value, int least, int most) {
        if (value < least || value > most) {
            found.add(Require.outOfRange(Message.of(key, what), value, least, most));
        }
    }
}
