package io.github.battleship4j.notation.puzzles;

import static io.github.battleship4j.api.NotationException.Kind.ILLEGAL;
import static io.github.battleship4j.api.NotationException.Kind.MALFORMED;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.ShipsLie;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.notation.text.Line;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A puzzle as a link of puzz.link, in the form of robx/pzprjs. The link is the puzzle, so nothing is fetched. */
public final class PuzzleLink {
    private static final Pattern START = Pattern.compile("\\?battleship(?:_[a-z]++)?/");
    private static final Pattern PARTS =
            Pattern.compile("([0-9]{1,3})/([0-9]{1,3})/([-.0-9a-z]*+)/([0-9a-z/]++)[ \t,;\"')>]*+");
    private static final Pattern VALUE = Pattern.compile("[0-9a-f]|-[0-9a-f]{2}|[.g-z]");
    private static final int NOTHING = -1;
    private static final int ANY = -2;
    private static final int LONGEST_SKIP = 20;

    /** By their values in a link. */
    private static final List<Puzzle.Part> GIVENS = List.of(
            Puzzle.Part.WATER,
            Puzzle.Part.TOP,
            Puzzle.Part.BOTTOM,
            Puzzle.Part.LEFT,
            Puzzle.Part.RIGHT,
            Puzzle.Part.MIDDLE,
            Puzzle.Part.SINGLE);

    private PuzzleLink() {}

    static boolean isIn(Line line) {
        return !line.saysNothing() && START.matcher(line.text()).find();
    }

    static Puzzle read(Line line) {
        Matcher parts = PARTS.matcher(START.split(line.text(), 2)[1]);
        if (!parts.matches()) {
            throw malformed(line);
        }
        int width = Integer.parseInt(parts.group(1));
        int height = Integer.parseInt(parts.group(2));
        List<ShipClass> ships = LinkedFleet.read(parts.group(4)).orElseThrow(() -> malformed(line));
        RuleSet rules = line.blame(() ->
                RuleSet.classic().toBuilder().board(width, height).ships(ships).build());
        Matcher body = VALUE.matcher(parts.group(3));
        List<OptionalInt> tallies = list(body, width + height, line).stream()
                .map(value -> value < 0 ? OptionalInt.empty() : OptionalInt.of(value))
                .collect(Collectors.toList());
        List<Integer> cells = list(body, width * height, line);
        if (body.regionStart() < body.regionEnd()) {
            throw malformed(line);
        }
        Map<Cell, Puzzle.Part> givens = new HashMap<>();
        for (int at = 0; at < cells.size(); at++) {
            int value = cells.get(at);
            if (value >= GIVENS.size() || (value >= 0 && isUnclear(GIVENS.get(value), ships))) {
                throw line.fault(ILLEGAL, middleOfBent());
            }
            if (value != NOTHING) {
                givens.put(Cell.of(at % width, at / width), value == ANY ? Puzzle.Part.SHIP : GIVENS.get(value));
            }
        }
        return line.blame(() -> Puzzle.of(rules, tallies.subList(width, width + height), tallies.subList(0, width))
                .withGivens(givens));
    }

    /** A link tells a bend from a straight middle, and a puzzle of ours does not. */
    private static boolean isUnclear(Puzzle.Part part, List<ShipClass> ships) {
        return part == Puzzle.Part.MIDDLE
                && ships.stream().anyMatch(kind -> !kind.shape().isStraight());
    }

    private static Message middleOfBent() {
        return Message.of(
                "link.bent-middle",
                "a given middle or corner of a bent ship means one thing in a link and another here; give it as any deck, or use a file");
    }

    private static List<Integer> list(Matcher body, int length, Line line) {
        List<Integer> values = new ArrayList<>();
        while (values.size() < length) {
            if (!body.lookingAt()) {
                throw malformed(line);
            }
            String sign = body.group();
            body.region(body.end(), body.regionEnd());
            if (sign.charAt(0) >= 'g') {
                values.addAll(Collections.nCopies(sign.charAt(0) - 'f', NOTHING));
            } else {
                values.add(sign.equals(".") ? ANY : Integer.parseInt(sign.replace("-", ""), 16));
            }
        }
        return values.subList(0, length);
    }

    private static NotationException malformed(Line line) {
        return line.fault(
                MALFORMED,
                "link.malformed",
                "the link is cut or changed; copy all of it, as in https://puzz.link/p?battleship/3/3/101101o/2/11g/11g");
    }

    public static String write(Puzzle puzzle) {
        RuleSet rules = puzzle.rules();
        List<ShipClass> ships = rules.side(Player.FIRST).ships();
        if (!rules.islands().isEmpty()
                || rules.touching() != Touching.NONE
                || rules.shipsLie() != ShipsLie.STRAIGHT
                || rules.edge() != Edge.FREE
                || !ships.stream().allMatch(LinkedFleet::canHold)) {
            throw refusal(
                    Message.of(
                            "link.other-rules",
                            "a link has no islands, and its ships lie apart, anywhere, turned or mirrored, within 35 rows and columns; use a file"));
        }
        if (puzzle.givens().values().stream().anyMatch(part -> isUnclear(part, ships))) {
            throw refusal(middleOfBent());
        }
        Stream<Integer> tallies =
                Stream.concat(puzzle.columns().stream(), puzzle.rows().stream()).map(tally -> tally.orElse(NOTHING));
        Stream<Integer> cells = rules.board().cells().stream()
                .map(puzzle.givens()::get)
                .map(part -> part == null ? NOTHING : part == Puzzle.Part.SHIP ? ANY : GIVENS.indexOf(part));
        return "https://puzz.link/p?battleship/" + rules.width() + "/" + rules.height() + "/" + written(tallies)
                + written(cells) + "/" + LinkedFleet.write(ships);
    }

    private static String written(Stream<Integer> values) {
        StringBuilder text = new StringBuilder();
        int skipped = 0;
        for (int value : values.collect(Collectors.toList())) {
            if (skipped == LONGEST_SKIP || (skipped > 0 && value != NOTHING)) {
                text.append((char) ('f' + skipped));
                skipped = 0;
            }
            if (value == NOTHING) {
                skipped++;
            } else {
                text.append(value == ANY ? "." : (value < 16 ? "" : "-") + Integer.toHexString(value));
            }
        }
        return text + (skipped > 0 ? String.valueOf((char) ('f' + skipped)) : "");
    }

    private static RuleViolationException refusal(Message why) {
        return new RuleViolationException(List.of(Violation.of(Violation.Kind.CONTRADICTORY_RULES, why)));
    }
}
