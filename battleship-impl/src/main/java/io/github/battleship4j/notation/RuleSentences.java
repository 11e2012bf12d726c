package io.github.battleship4j.notation;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.VolleyAnswer;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The rules in plain sentences, as one would tell a friend before a game. */
public final class RuleSentences {
    private RuleSentences() {}

    public static List<String> of(RuleSet rules) {
        List<String> sentences = new ArrayList<>(board(rules));
        sentences.addAll(perPlayer(player -> fleet(rules.side(player))));
        classes(rules)
                .filter(ships ->
                        !ships.shape().isStraight() || ships.shape().vital().isPresent())
                .map(RuleSentences::shape)
                .distinct()
                .forEach(sentences::add);
        RuleTable.ROWS.forEach(rule -> sentences.addAll(rule.sentences().apply(rules)));
        sentences.addAll(perPlayer(player -> rules.side(player).abilities().stream()
                .map(RuleSentences::ability)
                .collect(Collectors.toList())));
        sentences.addAll(points(rules));
        sentences.add("Whoever sinks the whole enemy fleet wins.");
        return List.copyOf(sentences);
    }

    /** Says of each player what holds for both, and else names the player. */
    private static List<String> perPlayer(Function<Player, List<String>> predicates) {
        List<String> sentences = new ArrayList<>();
        List<String> ofFirst = predicates.apply(Player.FIRST);
        List<String> ofSecond = predicates.apply(Player.SECOND);
        ofFirst.forEach(what -> sentences.add((ofSecond.contains(what) ? "Each player " : "Player 1 ") + what + "."));
        ofSecond.stream()
                .filter(what -> !ofFirst.contains(what))
                .forEach(what -> sentences.add("Player 2 " + what + "."));
        return sentences;
    }

    private static Stream<ShipClass> classes(RuleSet rules) {
        return Stream.of(Player.values()).flatMap(player -> rules.side(player).ships().stream());
    }

    private static boolean hasMines(RuleSet rules) {
        return Stream.of(Player.values()).anyMatch(player -> rules.side(player).mineCount() > 0);
    }

    private static List<String> board(RuleSet rules) {
        Cells cells = new Cells(rules);
        String board = "Each player has a board of " + rules.width() + "×" + rules.height() + ", from "
                + cells.format(Cell.of(0, 0)) + " at the top left to "
                + cells.format(Cell.of(rules.width() - 1, rules.height() - 1)) + " at the bottom right.";
        return rules.islands().isEmpty()
                ? List.of(board)
                : List.of(
                        board,
                        "Nothing lies on an island, and nobody shoots at one: " + cells.format(rules.islands()) + ".");
    }

    private static List<String> fleet(Side side) {
        List<String> pieces =
                side.ships().stream().map(RuleSentences::ships).collect(Collectors.toCollection(ArrayList::new));
        if (side.mineCount() > 0) {
            pieces.add(Words.spelledOut(side.mineCount(), "mine"));
        }
        return List.of("hides " + Words.listed(pieces));
    }

    private static String ships(ShipClass ships) {
        if (!ships.isNamed()) {
            return Words.spelledOut(ships.count(), ships.name());
        }
        String decks = " of " + Words.counted(ships.size(), "deck");
        return ships.count() == 1
                ? "one " + ships.name() + decks
                : Words.spelledOut(ships.count(), "ship") + decks + " called " + ships.name();
    }

    private static String shape(ShipClass ships) {
        return "The " + ships.name() + " has the shape " + ships.shape() + " and may be turned"
                + (ships.isMirrorable() ? " or mirrored" : "")
                + (ships.shape().vital().isPresent() ? "; one hit on its vital deck, the @, sinks it." : ".");
    }

    private static String ability(Ability ability) {
        String area = ability.area().equals(Area.row()) || ability.area().equals(Area.column())
                ? "a whole " + ability.area()
                : "an area of " + ability.area();
        String effect = switch (ability.kind()) {
            case STRIKE -> "shoots at " + area;
            case SCAN -> "counts the unhit decks in " + area;
            case DETECT -> "tells whether there is an unhit deck in " + area;
            case REVEAL -> "shows the unhit decks in " + area;
            case RANGE -> "tells the steps, across plus down, to the nearest unhit deck";
            case RUN -> "shoots along " + area + " and stops at the first ship or mine";
        };
        String lost = ability.from()
                .map(ships -> ", and is lost when the last " + ships + " sinks")
                .orElse("");
        return "may use the " + ability.name() + " " + times(ability) + " in place of a turn's shots: it " + effect
                + (ability.isTurnable() ? ", turned as the player likes" : "") + lost;
    }

    private static String times(Ability ability) {
        return switch (ability.charges()) {
            case 1 -> "once";
            case 2 -> "twice";
            default -> ability.isUnlimited() ? "any number of times" : Words.spelledOut(ability.charges(), "time");
        };
    }

    private static List<String> points(RuleSet rules) {
        if (classes(rules).allMatch(ships -> ships.points() == ships.size())) {
            return hasAmmunition(rules) ? List.of("A sunk ship scores a point for each of its decks.") : List.of();
        }
        return perPlayer(player ->
                List.of("scores " + byClass(rules.side(player.opponent()), ShipClass::points) + " that sinks"));
    }

    private static String byClass(Side side, ToIntFunction<ShipClass> number) {
        return Words.listed(side.ships().stream()
                .map(ships -> number.applyAsInt(ships) + " for each " + ships.name())
                .collect(Collectors.toList()));
    }

    private static boolean hasAmmunition(RuleSet rules) {
        return Stream.of(Player.values())
                .anyMatch(player -> rules.ammunition(player).isPresent());
    }

    static List<String> touching(RuleSet rules) {
        return List.of((hasMines(rules) ? "Ships and mines" : "Ships")
                + switch (rules.touching()) {
                    case NONE -> " may not touch, not even at a corner.";
                    case CORNERS -> " may touch at a corner, but not side by side.";
                    case FREE -> " may touch.";
                });
    }

    static List<String> afterHit(RuleSet rules) {
        return List.of(
                switch (rules.afterHit()) {
                    case AGAIN -> "Whoever hits shoots again, and a miss passes the turn.";
                    case PASS -> "The turn passes after a hit as after a miss.";
                });
    }

    static List<String> shots(RuleSet rules) {
        return perPlayer(player -> List.of("fires "
                + switch (rules.shots(player).kind()) {
                    case FIXED -> Words.spelledOut(rules.shots(player).count(), "shot") + " a turn";
                    case PER_SHIP -> "a shot for each own ship afloat";
                    case PER_DECK -> "a shot for each own deck that is not hit";
                    case LARGEST_SHIP -> "a shot for each deck of their largest ship afloat";
                    case PER_CLASS ->
                        "a volley of " + byClass(rules.side(player), ShipClass::shots) + " that they have afloat";
                    case PER_ENEMY_SHIP -> "a shot for each enemy ship afloat";
                }));
    }

    static List<String> answers(RuleSet rules) {
        return List.of(
                switch (rules.reveal()) {
                    case HIT_ONLY -> "An answer tells hits and misses, but never that a ship sank.";
                    case SINKING -> "An answer tells hits and misses, and when a ship sinks.";
                    case NAME_ON_SINKING -> "An answer tells hits and misses, and names a ship when it sinks.";
                    case NAME_ON_HIT -> "An answer names each ship that is hit, and tells when it sinks.";
                    case OUTLINE_ON_SINKING ->
                        "An answer tells hits and misses, and shows a ship's cells when it sinks.";
                });
    }

    static List<String> turnsLost(RuleSet rules) {
        String price = rules.turnsLostToMine() == 0
                ? "."
                : ", and the shooter sits out " + Words.spelledOut(rules.turnsLostToMine(), "more turn") + ".";
        return hasMines(rules) ? List.of("A shot at a mine ends the turn" + price) : List.of();
    }

    static List<String> repeatedShot(RuleSet rules) {
        return List.of(
                switch (rules.repeatedShot()) {
                    case REFUSED -> "No cell may be shot twice.";
                    case WASTED -> "A second shot at a cell is allowed, and wasted.";
                });
    }

    static List<String> volleyAnswer(RuleSet rules) {
        return switch (rules.volleyAnswer()) {
            case EACH -> List.of();
            case TOTALS ->
                List.of("A volley is answered as a whole: the shooter hears how many shots hit, but not which.");
        };
    }

    static List<String> nearMiss(RuleSet rules) {
        boolean asWhole = rules.volleyAnswer() == VolleyAnswer.TOTALS;
        return switch (rules.nearMiss()) {
            case NONE -> List.of();
            case TOLD ->
                List.of(
                        asWhole
                                ? "The answer also tells how many misses were next to a deck, corners included."
                                : "A miss also tells whether any of its eight neighbours holds a deck.");
            case COUNTED -> List.of("A miss also tells how many of its eight neighbours hold a deck.");
        };
    }

    static List<String> shipsLie(RuleSet rules) {
        return switch (rules.shipsLie()) {
            case STRAIGHT -> List.of();
            case DIAGONAL -> List.of("A straight ship may also lie along a diagonal.");
            case BENT ->
                List.of("A ship that is given by its length may bend, as long as its decks are joined by their sides.");
        };
    }

    static List<String> edge(RuleSet rules) {
        return switch (rules.edge()) {
            case FREE -> List.of();
            case END_ON -> List.of("A ship may meet the frame only end-on, so none lies along it or in a corner.");
            case NONE -> List.of("No ship may touch the frame of the board.");
        };
    }

    static List<String> turns(RuleSet rules) {
        return switch (rules.turns()) {
            case ALTERNATE -> List.of();
            case ROUNDS ->
                List.of(
                        "Both fire at once, in rounds, with what they had when the round began; if both fleets sink in one round, it is a draw.");
        };
    }

    static List<String> ammunition(RuleSet rules) {
        List<String> sentences = perPlayer(player -> {
            OptionalInt shots = rules.ammunition(player);
            return shots.isPresent()
                    ? List.of("has " + Words.spelledOut(shots.getAsInt(), "shot")
                            + " for the whole game, and no turn after them")
                    : List.of();
        });
        if (Stream.of(Player.values())
                .allMatch(player -> rules.ammunition(player).isPresent())) {
            sentences.add("When both have run out, the higher score wins, and equal scores draw.");
        }
        return sentences;
    }

    static List<String> lettered(RuleSet rules) {
        return switch (rules.lettered()) {
            case COLUMNS -> List.of();
            case ROWS -> List.of("The rows have letters, and the columns numbers.");
        };
    }
}
