package io.github.battleship4j.notation.sentences;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.notation.text.Cells;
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

    public static List<Message> of(RuleSet rules) {
        List<Message> sentences = new ArrayList<>(board(rules));
        sentences.addAll(perPlayer(player -> fleet(rules.side(player))));
        classes(rules)
                .filter(ships ->
                        !ships.shape().isStraight() || ships.shape().vital().isPresent())
                .map(RuleSentences::shape)
                .distinct()
                .forEach(sentences::add);
        Stream.of(
                        touching(rules),
                        afterHit(rules),
                        shots(rules),
                        answers(rules),
                        turnsLost(rules),
                        repeatedShot(rules),
                        volleyAnswer(rules),
                        nearMiss(rules),
                        shipsLie(rules),
                        edge(rules),
                        turns(rules),
                        ammunition(rules),
                        lettered(rules))
                .forEach(sentences::addAll);
        sentences.addAll(perPlayer(player -> rules.side(player).abilities().stream()
                .map(RuleSentences::ability)
                .collect(Collectors.toList())));
        sentences.addAll(points(rules));
        sentences.add(Message.of("explain.win", "Whoever sinks the whole enemy fleet wins."));
        return List.copyOf(sentences);
    }

    private static List<Message> say(String key, String template, Object... values) {
        return List.of(Message.of(key, template, values));
    }

    /** Says of each player what holds for both, and else names the player. */
    private static List<Message> perPlayer(Function<Player, List<Message>> predicates) {
        List<Message> sentences = new ArrayList<>();
        for (Player player : Player.values()) {
            List<Message> ofOther = predicates.apply(player.opponent());
            for (Message what : predicates.apply(player)) {
                if (!ofOther.contains(what)) {
                    sentences.add(Message.of("explain.one-player", "Player {player} {does}.", player.number(), what));
                } else if (player == Player.FIRST) {
                    sentences.add(Message.of("explain.each-player", "Each player {does}.", what));
                }
            }
        }
        return sentences;
    }

    private static Message listed(List<Message> items) {
        int last = items.size() - 1;
        return last == 0
                ? items.get(0)
                : Message.of("list.and", "{items} and {last}", items.subList(0, last), items.get(last));
    }

    private static Stream<ShipClass> classes(RuleSet rules) {
        return Stream.of(Player.values()).flatMap(player -> rules.side(player).ships().stream());
    }

    private static boolean hasMines(RuleSet rules) {
        return Stream.of(Player.values()).anyMatch(player -> rules.side(player).mineCount() > 0);
    }

    private static List<Message> board(RuleSet rules) {
        Cells cells = new Cells(rules);
        Message board = Message.of(
                "explain.board",
                "Each player has a board of {width}×{height}, from {first} at the top left to {last} at the bottom right.",
                rules.width(),
                rules.height(),
                cells.format(Cell.of(0, 0)),
                cells.format(Cell.of(rules.width() - 1, rules.height() - 1)));
        return rules.islands().isEmpty()
                ? List.of(board)
                : List.of(
                        board,
                        Message.of(
                                "explain.islands",
                                "Nothing lies on an island, and nobody shoots at one: {cells}.",
                                cells.format(rules.islands())));
    }

    private static List<Message> fleet(Side side) {
        List<Message> pieces =
                side.ships().stream().map(RuleSentences::ships).collect(Collectors.toCollection(ArrayList::new));
        if (side.mineCount() > 0) {
            pieces.add(Message.of("explain.mines", "{count:words} mine{count:s}", side.mineCount()));
        }
        return say("explain.hides", "hides {pieces}", listed(pieces));
    }

    private static Message ships(ShipClass ships) {
        if (!ships.isNamed()) {
            return Message.of(
                    "explain.plain-ships", "{count:words} {decks}-decker{count:s}", ships.count(), ships.size());
        }
        return ships.count() == 1
                ? Message.of("explain.named-ship", "one {ship} of {decks} deck{decks:s}", ships.name(), ships.size())
                : Message.of(
                        "explain.named-ships",
                        "{count:words} ships of {decks} deck{decks:s} called {ship}",
                        ships.count(),
                        ships.size(),
                        ships.name());
    }

    private static Message shape(ShipClass ships) {
        Message lies = ships.isMirrorable()
                ? Message.of(
                        "explain.mirrored",
                        "The {ship} has the shape {shape} and may be turned or mirrored",
                        ships.name(),
                        ships.shape())
                : Message.of(
                        "explain.turned",
                        "The {ship} has the shape {shape} and may be turned",
                        ships.name(),
                        ships.shape());
        return ships.shape().vital().isPresent()
                ? Message.of("explain.vital", "{shape}; one hit on its vital deck, the @, sinks it.", lies)
                : Message.of("explain.shape", "{shape}.", lies);
    }

    private static Message ability(Ability ability) {
        Message effect = effect(ability.kind(), area(ability.area()));
        if (ability.isTurnable()) {
            effect = Message.of("explain.turnable", "{effect}, turned as the player likes", effect);
        }
        if (ability.from().isPresent()) {
            effect = Message.of(
                    "explain.from",
                    "{effect}, and is lost when the last {ship} sinks",
                    effect,
                    ability.from().get());
        }
        return Message.of(
                "explain.ability",
                "may use the {ability} {times} in place of a turn's shots: it {effect}",
                ability.name(),
                times(ability),
                effect);
    }

    private static Message area(Area area) {
        if (area.equals(Area.row())) {
            return Message.of("explain.row", "a whole row");
        }
        return area.equals(Area.column())
                ? Message.of("explain.column", "a whole column")
                : Message.of("explain.area", "an area of {area}", area);
    }

    private static Message effect(Ability.Kind kind, Message area) {
        return switch (kind) {
            case STRIKE -> Message.of("explain.strike", "shoots at {area}", area);
            case SCAN -> Message.of("explain.scan", "counts the unhit decks in {area}", area);
            case DETECT -> Message.of("explain.detect", "tells whether there is an unhit deck in {area}", area);
            case REVEAL -> Message.of("explain.reveal", "shows the unhit decks in {area}", area);
            case RANGE -> Message.of("explain.range", "tells the steps, across plus down, to the nearest unhit deck");
            case RUN -> Message.of("explain.run", "shoots along {area} and stops at the first ship or mine", area);
        };
    }

    private static Message times(Ability ability) {
        return switch (ability.charges()) {
            case 1 -> Message.of("explain.once", "once");
            case 2 -> Message.of("explain.twice", "twice");
            default ->
                ability.isUnlimited()
                        ? Message.of("explain.unlimited", "any number of times")
                        : Message.of("explain.times", "{count:words} times", ability.charges());
        };
    }

    private static List<Message> points(RuleSet rules) {
        if (classes(rules).allMatch(ships -> ships.points() == ships.size())) {
            return hasAmmunition(rules)
                    ? say("explain.points-by-decks", "A sunk ship scores a point for each of its decks.")
                    : List.of();
        }
        return perPlayer(player -> say(
                "explain.points",
                "scores {byClass} that sinks",
                byClass(rules.side(player.opponent()), ShipClass::points)));
    }

    private static Message byClass(Side side, ToIntFunction<ShipClass> number) {
        return listed(side.ships().stream()
                .map(ships -> Message.of(
                        "explain.for-each", "{count} for each {ship}", number.applyAsInt(ships), ships.name()))
                .collect(Collectors.toList()));
    }

    private static boolean hasAmmunition(RuleSet rules) {
        return Stream.of(Player.values())
                .anyMatch(player -> rules.ammunition(player).isPresent());
    }

    private static List<Message> touching(RuleSet rules) {
        Message pieces = hasMines(rules)
                ? Message.of("explain.ships-and-mines", "Ships and mines")
                : Message.of("explain.ships", "Ships");
        return switch (rules.touching()) {
            case NONE -> say("explain.touching-none", "{pieces} may not touch, not even at a corner.", pieces);
            case CORNERS ->
                say("explain.touching-corners", "{pieces} may touch at a corner, but not side by side.", pieces);
            case FREE -> say("explain.touching-free", "{pieces} may touch.", pieces);
        };
    }

    private static List<Message> afterHit(RuleSet rules) {
        return switch (rules.afterHit()) {
            case AGAIN -> say("explain.again", "Whoever hits shoots again, and a miss passes the turn.");
            case PASS -> say("explain.pass", "The turn passes after a hit as after a miss.");
        };
    }

    private static List<Message> shots(RuleSet rules) {
        return perPlayer(player -> switch (rules.shots(player).kind()) {
            case FIXED ->
                say(
                        "explain.shots",
                        "fires {count:words} shot{count:s} a turn",
                        rules.shots(player).count());
            case PER_SHIP -> say("explain.per-ship", "fires a shot for each own ship afloat");
            case PER_DECK -> say("explain.per-deck", "fires a shot for each own deck that is not hit");
            case LARGEST_SHIP -> say("explain.largest-ship", "fires a shot for each deck of their largest ship afloat");
            case PER_CLASS ->
                say(
                        "explain.per-class",
                        "fires a volley of {byClass} that they have afloat",
                        byClass(rules.side(player), ShipClass::shots));
            case PER_ENEMY_SHIP -> say("explain.per-enemy-ship", "fires a shot for each enemy ship afloat");
        });
    }

    private static List<Message> answers(RuleSet rules) {
        return switch (rules.reveal()) {
            case HIT_ONLY -> say("explain.hit-only", "An answer tells hits and misses, but never that a ship sank.");
            case SINKING -> say("explain.sinking", "An answer tells hits and misses, and when a ship sinks.");
            case NAME_ON_SINKING ->
                say("explain.name-on-sinking", "An answer tells hits and misses, and names a ship when it sinks.");
            case NAME_ON_HIT ->
                say("explain.name-on-hit", "An answer names each ship that is hit, and tells when it sinks.");
            case OUTLINE_ON_SINKING ->
                say("explain.outline", "An answer tells hits and misses, and shows a ship's cells when it sinks.");
        };
    }

    private static List<Message> turnsLost(RuleSet rules) {
        if (!hasMines(rules)) {
            return List.of();
        }
        return rules.turnsLostToMine() == 0
                ? say("explain.mine", "A shot at a mine ends the turn.")
                : say(
                        "explain.turns-lost",
                        "A shot at a mine ends the turn, and the shooter sits out {count:words} more turn{count:s}.",
                        rules.turnsLostToMine());
    }

    private static List<Message> repeatedShot(RuleSet rules) {
        return switch (rules.repeatedShot()) {
            case REFUSED -> say("explain.refused", "No cell may be shot twice.");
            case WASTED -> say("explain.wasted", "A second shot at a cell is allowed, and wasted.");
        };
    }

    private static List<Message> volleyAnswer(RuleSet rules) {
        return switch (rules.volleyAnswer()) {
            case EACH -> List.of();
            case TOTALS ->
                say(
                        "explain.totals",
                        "A volley is answered as a whole: the shooter hears how many shots hit, but not which.");
        };
    }

    private static List<Message> nearMiss(RuleSet rules) {
        return switch (rules.nearMiss()) {
            case NONE -> List.of();
            case TOLD ->
                rules.volleyAnswer() == VolleyAnswer.TOTALS
                        ? say(
                                "explain.near-totals",
                                "The answer also tells how many misses were next to a deck, corners included.")
                        : say(
                                "explain.near-told",
                                "A miss also tells whether any of its eight neighbours holds a deck.");
            case COUNTED ->
                say("explain.near-counted", "A miss also tells how many of its eight neighbours hold a deck.");
        };
    }

    private static List<Message> shipsLie(RuleSet rules) {
        return switch (rules.shipsLie()) {
            case STRAIGHT -> List.of();
            case DIAGONAL -> say("explain.diagonal", "A straight ship may also lie along a diagonal.");
            case BENT ->
                say(
                        "explain.bent",
                        "A ship that is given by its length may bend, as long as its decks are joined by their sides.");
        };
    }

    private static List<Message> edge(RuleSet rules) {
        return switch (rules.edge()) {
            case FREE -> List.of();
            case END_ON ->
                say("explain.end-on", "A ship may meet the frame only end-on, so none lies along it or in a corner.");
            case NONE -> say("explain.no-edge", "No ship may touch the frame of the board.");
        };
    }

    private static List<Message> turns(RuleSet rules) {
        return switch (rules.turns()) {
            case ALTERNATE -> List.of();
            case ROUNDS ->
                say(
                        "explain.rounds",
                        "Both fire at once, in rounds, with what they had when the round began; if both fleets sink in one round, it is a draw.");
        };
    }

    private static List<Message> ammunition(RuleSet rules) {
        List<Message> sentences = perPlayer(player -> {
            OptionalInt shots = rules.ammunition(player);
            return shots.isPresent()
                    ? say(
                            "explain.ammunition",
                            "has {count:words} shot{count:s} for the whole game, and no turn after them",
                            shots.getAsInt())
                    : List.of();
        });
        if (Stream.of(Player.values())
                .allMatch(player -> rules.ammunition(player).isPresent())) {
            sentences.add(Message.of(
                    "explain.run-out", "When both have run out, the higher score wins, and equal scores draw."));
        }
        return sentences;
    }

    private static List<Message> lettered(RuleSet rules) {
        return switch (rules.lettered()) {
            case COLUMNS -> List.of();
            case ROWS -> say("explain.lettered-rows", "The rows have letters, and the columns numbers.");
        };
    }
}
