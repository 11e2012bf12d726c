package io.github.battleship4j.data;

import static io.github.battleship4j.api.NotationException.Kind.AMBIGUOUS;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.rule.Action;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.notation.table.KnownRules;
import io.github.battleship4j.notation.table.RuleRow;
import io.github.battleship4j.notation.table.RuleTable;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Rules as plain data. The rules of play are the rows of the {@link RuleTable}, spelled as in a file. */
public final class RulesData {
    private static final List<String> BOARD_KEYS =
            List.of("base", "width", "height", "board", "letters", "islands", "sides");
    private static final List<String> PIECE_KEYS = List.of("ships", "mines", "abilities", "added");

    private RulesData() {}

    public static Map<String, Object> write(RuleSet rules) {
        Fields fields = new Fields()
                .put("width", rules.width())
                .put("height", rules.height())
                .optional("board", Optional.of(rules.board().kind()).filter(kind -> kind != Board.Kind.RECTANGLE))
                .put("letters", rules.letters().toString())
                .cells("islands", rules.islands(), rules);
        return withRows(fields, rules, Player.FIRST, false)
                .list("sides", List.of(Player.values()), player -> side(rules, player))
                .toMap();
    }

    private static Map<String, Object> side(RuleSet rules, Player player) {
        Side side = rules.side(player);
        Fields fields = new Fields()
                .list("ships", side.ships(), RulesData::write)
                .put("mines", side.mineCount())
                .list("abilities", side.abilities(), RulesData::write)
                .unlessEmpty("added", Fields.listOf(rules.added(player), RulesData::write));
        return withRows(fields, rules, player, true).toMap();
    }

    private static Fields withRows(Fields fields, RuleSet rules, Player player, boolean ownRows) {
        for (RuleRow<?> rule : RuleTable.ROWS) {
            if (rule.takesPlayer() == ownRows) {
                String value = rule.value(rules, player);
                fields.put(keyOf(rule), Character.isDigit(value.charAt(0)) ? Integer.valueOf(value) : value);
            }
        }
        return fields;
    }

    /** {@code after-hit} becomes {@code afterHit}. */
    private static String keyOf(RuleRow<?> rule) {
        StringBuilder key = new StringBuilder(rule.name());
        for (int dash = key.indexOf("-"); dash >= 0; dash = key.indexOf("-")) {
            key.deleteCharAt(dash).setCharAt(dash, Character.toUpperCase(key.charAt(dash)));
        }
        return key.toString();
    }

    /** An action also says what a screen needs to offer it. */
    private static Map<String, Object> write(Rule rule) {
        Fields fields = new Fields().put("key", rule.key()).put("value", rule.value());
        if (rule instanceof Action action) {
            fields.put("target", action.target()).put("cells", action.cellCount());
        }
        return fields.toMap();
    }

    private static Rule added(Node node, KnownRules known) {
        node.withKeys("key", "value", "target", "cells");
        Node value = node.get("value");
        return known.read(
                node.get("key").text(),
                value.value() instanceof Number
                        ? String.valueOf(value.number(Integer.MIN_VALUE, Integer.MAX_VALUE))
                        : value.text());
    }

    static Map<String, Object> write(ShipClass ships) {
        return new Fields()
                .put("name", ships.name())
                .put("size", ships.size())
                .put("shape", ships.shape().toString())
                .put("count", ships.count())
                .put("mirrored", ships.isMirrorable())
                .put("shots", ships.shots())
                .put("points", ships.points())
                .toMap();
    }

    static Map<String, Object> write(Ability ability) {
        return new Fields()
                .put("name", ability.name())
                .put("kind", ability.kind())
                .put("area", ability.area().toString())
                .put("charges", ability.isUnlimited() ? RuleTable.UNLIMITED : ability.charges())
                .put("turnable", ability.isTurnable())
                .optional("from", ability.from())
                .toMap();
    }

    /** As in a file, what is left out is as in the base, and a side's key at the top is for both. */
    public static RuleSet read(Node node, KnownRules known) {
        node.withKeys(keys(BOARD_KEYS, rule -> true));
        RuleSet base =
                node.optional("base").map(name -> name.text(RuleSet::preset)).orElse(RuleSet.classic());
        RuleSet.Builder rules = base.toBuilder()
                .board(
                        node.number("width", 1, Limits.BOARD_SIDE, base.width()),
                        node.number("height", 1, Limits.BOARD_SIDE, base.height()),
                        node.optional("board")
                                .map(kind -> kind.choice(Board.Kind.values()))
                                .orElse(Board.Kind.RECTANGLE));
        node.optional("letters").ifPresent(word -> rules.letters(word.text(Letters::of)));
        // Cells cannot be read before the size and the letters are known.
        readRow(RuleTable.LETTERED, node, rules, Player.FIRST);
        RuleSet board = rules.build();
        rules.islands(node.cells("islands", Limits.BOARD_SIDE * Limits.BOARD_SIDE, board));

        List<Node> sides = node.items("sides", 2, side -> side.withKeys(keys(List.of(), RuleRow::takesPlayer)));
        if (sides.size() == 1) {
            throw node.get("sides").expected("expected.sides", "a list of two sides");
        }
        requireTopKeysCount(node, sides);
        for (Player player : Player.values()) {
            Side side = base.side(player);
            for (Node changes : sides.isEmpty() ? List.of(node) : List.of(node, sides.get(player.number() - 1))) {
                side = changed(side, changes);
                changes.items("added", Limits.RULES, rule -> rules.add(player, added(rule, known)));
                RuleTable.ROWS.forEach(rule -> readRow(rule, changes, rules, player));
            }
            rules.side(player, side);
        }
        return node.blame(rules::build);
    }

    /** A side's own value comes before the one at the top, which would be lost if both sides had their own. */
    private static void requireTopKeysCount(Node node, List<Node> sides) {
        for (String key : keys(List.of(), RuleRow::takesPlayer)) {
            if (node.optional(key).isPresent()
                    && !key.equals("added")
                    && !sides.isEmpty()
                    && sides.stream().allMatch(side -> side.optional(key).isPresent())) {
                throw node.get(key)
                        .fault(
                                AMBIGUOUS,
                                "data.key-in-sides",
                                "both sides give their own \"{key}\", so this one would change nothing; change it in \"sides\"",
                                key);
            }
        }
    }

    private static List<String> keys(List<String> own, Predicate<RuleRow<?>> rows) {
        return Stream.concat(
                        Stream.concat(own.stream(), PIECE_KEYS.stream()),
                        RuleTable.ROWS.stream().filter(rows).map(RulesData::keyOf))
                .collect(Collectors.toList());
    }

    private static void readRow(RuleRow<?> rule, Node node, RuleSet.Builder rules, Player player) {
        node.optional(keyOf(rule))
                .ifPresent(value -> value.blame(() -> {
                    rule.set(
                            rules,
                            player,
                            value.value() instanceof Number
                                    ? String.valueOf(value.number(0, Integer.MAX_VALUE))
                                    : value.text());
                    return rules;
                }));
    }

    private static Side changed(Side side, Node node) {
        return node.optional("ships")
                .map(list -> list.blame(() -> side.withShips(list.items(Limits.SHIP_CLASSES, RulesData::shipClass))))
                .orElse(side)
                .withMines(node.number("mines", 0, Limits.MINES, side.mineCount()))
                .withAbilities(node.optional("abilities")
                        .map(list -> list.items(Limits.ABILITIES, RulesData::ability))
                        .orElse(side.abilities()));
    }

    private static ShipClass shipClass(Node node) {
        node.withKeys("name", "size", "shape", "count", "mirrored", "shots", "points");
        Shape shape = node.optional("shape")
                .map(drawing -> drawing.text(Shape::parse))
                .orElseGet(() -> Shape.line(node.get("size").number(1, Limits.BOARD_SIDE)));
        node.optional("size").ifPresent(size -> size.requireAsIn(shape.size()));
        boolean needsName = !shape.isStraight() || shape.vital().isPresent();
        ShipClass ships = needsName || node.optional("name").isPresent()
                ? node.get("name").text(name -> ShipClass.of(name, shape))
                : ShipClass.of(shape.size());
        return ships.withCount(node.number("count", 1, Limits.SHIPS, 1))
                .withMirrorable(node.flag("mirrored", false))
                .withShots(node.number("shots", 1, Limits.SHOTS_PER_TURN, 1))
                .withPoints(node.number("points", 0, Limits.POINTS, shape.size()));
    }

    private static Ability ability(Node node) {
        node.withKeys("name", "kind", "area", "charges", "turnable", "from");
        Ability.Kind kind = node.get("kind").choice(Ability.Kind.values());
        Area area =
                kind == Ability.Kind.RANGE ? Area.box(1, 1) : node.get("area").text(Area::parse);
        Ability once =
                node.get("name").text(name -> Ability.of(name, kind, area)).withTurnable(node.flag("turnable", false));
        Ability ability =
                node.optional("from").map(ships -> ships.text(once::withFrom)).orElse(once);
        return node.optional("charges")
                        .filter(charges -> RuleTable.UNLIMITED.equals(charges.value()))
                        .isPresent()
                ? ability.withUnlimitedCharges()
                : ability.withCharges(node.number("charges", 1, Limits.CHARGES, 1));
    }
}
