package io.github.battleship4j.notation.sentences;

import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NearMiss;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Turns;
import io.github.battleship4j.api.VolleyAnswer;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.rulebook.Guard;
import io.github.battleship4j.rules.AbilityAction;
import io.github.battleship4j.rules.Ammunition;
import io.github.battleship4j.rules.EdgeRule;
import io.github.battleship4j.rules.NearMisses;
import io.github.battleship4j.rules.PassAfterHit;
import io.github.battleship4j.rules.Phrases;
import io.github.battleship4j.rules.Rounds;
import io.github.battleship4j.rules.TurnsLost;
import io.github.battleship4j.rules.Volleys;
import io.github.battleship4j.rules.WastedShots;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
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
                .map(ability -> AbilityAction.of(ability).explain())
                .collect(Collectors.toList())));
        sentences.addAll(added(rules));
        sentences.addAll(points(rules));
        sentences.add(Message.of("explain.win", "Whoever sinks the whole enemy fleet wins."));
        return List.copyOf(sentences);
    }

    private static List<Message> say(String key, String template, Object... values) {
        return List.of(Message.of(key, template, values));
    }

    /** Says of each player what holds for both, and else names the player. */
    private static List<Message> perPlayer(Function<Player, List<Message>> predicates) {
        return perPlayer(
                predicates,
                what -> Message.of("explain.each-player", "Each player {does}.", what),
                (player, what) -> Message.of("explain.one-player", "Player {player} {does}.", player.number(), what));
    }

    private static List<Message> perPlayer(
            Function<Player, List<Message>> predicates,
            UnaryOperator<Message> ofBoth,
            BiFunction<Player, Message, Message> ofOne) {
        List<Message> sentences = new ArrayList<>();
        for (Player player : Player.values()) {
            List<Message> ofOther = predicates.apply(player.opponent());
            for (Message what : predicates.apply(player)) {
                if (!ofOther.contains(what)) {
                    sentences.add(ofOne.apply(player, what));
                } else if (player == Player.FIRST) {
                    sentences.add(ofBoth.apply(what));
                }
            }
        }
        return sentences;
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
        List<Message> sentences = new ArrayList<>(List.of(board));
        sentences.addAll(
                switch (rules.board().kind()) {
                    case RECTANGLE -> List.of();
                    case TORUS ->
                        say("explain.torus", "Opposite edges join: a ship, an area or a distance goes on across them.");
                    case HEX ->
                        say(
                                "explain.hex",
                                "The cells are hexagons, with every second row half a cell to the right; a straight ship lies in one of three directions.");
                });
        if (!rules.islands().isEmpty()) {
            sentences.add(Message.of(
                    "explain.islands",
                    "Nothing lies on an island, and nobody shoots at one: {cells}.",
                    cells.format(rules.islands())));
        }
        return sentences;
    }

    private static List<Message> fleet(Side side) {
        List<Message> pieces =
                side.ships().stream().map(RuleSentences::ships).collect(Collectors.toCollection(ArrayList::new));
        if (side.mineCount() > 0) {
            pieces.add(Message.of("explain.mines", "{count:words} mine{count:s}", side.mineCount()));
        }
        return say("explain.hides", "hides {pieces}", Phrases.listed(pieces));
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

    private static List<Message> points(RuleSet rules) {
        if (classes(rules).allMatch(ships -> ships.points() == ships.size())) {
            return hasAmmunition(rules)
                    ? say("explain.points-by-decks", "A sunk ship scores a point for each of its decks.")
                    : List.of();
        }
        return perPlayer(player -> say(
                "explain.points",
                "scores {byClass} that sinks",
                Phrases.byClass(rules.side(player.opponent()), ShipClass::points)));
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
            case NONE ->
                rules.board().kind() == Board.Kind.HEX
                        ? say("explain.touching-hex", "{pieces} may not touch.", pieces)
                        : say("explain.touching-none", "{pieces} may not touch, not even at a corner.", pieces);
            case CORNERS ->
                say("explain.touching-corners", "{pieces} may touch at a corner, but not side by side.", pieces);
            case FREE -> say("explain.touching-free", "{pieces} may touch.", pieces);
        };
    }

    private static List<Message> afterHit(RuleSet rules) {
        return switch (rules.afterHit()) {
            case AGAIN -> say("explain.again", "Whoever hits shoots again, and a miss passes the turn.");
            case PASS -> List.of(new PassAfterHit().explain());
        };
    }

    private static List<Message> shots(RuleSet rules) {
        return perPlayer(player -> List.of(new Volleys(rules.shots(player), rules.side(player)).explain()));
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
        return hasMines(rules) ? List.of(new TurnsLost(rules.turnsLostToMine()).explain()) : List.of();
    }

    private static List<Message> repeatedShot(RuleSet rules) {
        return switch (rules.repeatedShot()) {
            case REFUSED -> say("explain.refused", "No cell may be shot twice.");
            case WASTED -> List.of(new WastedShots().explain());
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
        if (rules.nearMiss() == NearMiss.NONE) {
            return List.of();
        }
        return rules.volleyAnswer() == VolleyAnswer.TOTALS
                ? say(
                        "explain.near-totals",
                        "The answer also tells how many misses were next to a deck, corners included.")
                : List.of(new NearMisses(rules.nearMiss()).explain());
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
        return rules.edge() == Edge.FREE ? List.of() : List.of(new EdgeRule(rules.edge()).explain());
    }

    private static List<Message> turns(RuleSet rules) {
        return rules.turns() == Turns.ROUNDS ? List.of(new Rounds().explain()) : List.of();
    }

    private static List<Message> ammunition(RuleSet rules) {
        List<Message> sentences = perPlayer(player -> {
            OptionalInt shots = rules.ammunition(player);
            return shots.isPresent() ? List.of(new Ammunition(shots.getAsInt()).explain()) : List.of();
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

    private static List<Message> added(RuleSet rules) {
        return perPlayer(
                player -> rules.added(player).stream()
                        .map(rule -> Guard.call(rule, rule::explain))
                        .collect(Collectors.toList()),
                sentence -> sentence,
                (player, sentence) -> Message.of(
                        "explain.for-player", "For player {player} alone: {sentence}", player.number(), sentence));
    }
}
