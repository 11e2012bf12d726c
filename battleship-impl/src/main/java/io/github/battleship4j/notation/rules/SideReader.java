package io.github.battleship4j.notation.rules;

import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;
import static io.github.battleship4j.api.NotationException.Kind.REPEATED;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.notation.text.Cells;
import io.github.battleship4j.notation.text.Cursor;
import io.github.battleship4j.notation.text.Document;
import io.github.battleship4j.notation.text.Entry;
import io.github.battleship4j.notation.text.Key;
import io.github.battleship4j.notation.text.Line;
import io.github.battleship4j.notation.text.Names;
import io.github.battleship4j.notation.text.OldFormats;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;

/** Changes both players' ships, mines and abilities as the lines of a rules file say. */
final class SideReader {
    private final Document document;
    private final boolean byOldWriter;

    SideReader(Document document) {
        this.document = document;
        byOldWriter = OldFormats.wrote(document);
    }

    /** The lines for both players come first, then a player's own. Ships come before the lines that name them. */
    Map<Player, Side> read(RuleSet base) {
        Map<Player, Side> sides = new EnumMap<>(Player.class);
        for (Player player : Player.values()) {
            sides.put(player, Side.of(ships(ships(base.side(player).ships(), Optional.empty()), Optional.of(player))));
        }
        List<ShipClass> ofBoth =
                sides.values().stream().flatMap(side -> side.ships().stream()).collect(Collectors.toList());
        sides.replaceAll((player, side) -> {
            Side own = side.withMines(base.side(player).mineCount())
                    .withAbilities(base.side(player).abilities());
            return changed(
                    changed(own, Optional.empty(), Names.of(ofBoth)), Optional.of(player), Names.of(side.ships()));
        });
        return sides;
    }

    private Side changed(Side side, Optional<Player> player, Names classes) {
        int mines = document.entry(Key.MINES, player)
                .map(entry -> entry.read(SideReader::mines))
                .orElse(side.mineCount());
        List<ShipClass> ships = new ArrayList<>(side.ships());
        document.entry(Key.CLASS_SHOTS, player).ifPresent(entry -> {
            Map<String, Integer> shots = entry.read(cursor ->
                    byClass(cursor, classes, Message.of("what.its-shots", "its shots"), 1, Limits.SHOTS_PER_TURN));
            ships.replaceAll(each -> each.withShots(shots.getOrDefault(each.name(), 1)));
        });
        document.entry(Key.POINTS, player).ifPresent(entry -> {
            Map<String, Integer> points = entry.read(
                    cursor -> byClass(cursor, classes, Message.of("what.its-points", "its points"), 0, Limits.POINTS));
            ships.replaceAll(each -> each.withPoints(points.getOrDefault(each.name(), each.size())));
        });
        return side.withShips(ships).withMines(mines).withAbilities(abilities(side.abilities(), player, classes));
    }

    /** Reads a list such as {@code battleship 3, 2-decker 2}. */
    private static Map<String, Integer> byClass(Cursor cursor, Names classes, Message what, int least, int most) {
        Map<String, Integer> numbers = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        cursor.takeNone();
        while (cursor.hasItem()) {
            Cursor start = cursor.copy();
            String name = classes.takeAmongNumbers(cursor)
                    .filter(classes::has)
                    .orElseThrow(() -> start.expected(
                            "expected.class-and-number",
                            "a class of ship ({classes}) and {what}",
                            classes.examples(),
                            what));
            cursor.takeSign(":=" + Cells.DASHES);
            if (numbers.put(
                            name,
                            cursor.number(
                                    Message.of("what.after-name", "{what} after \"{name}\"", what, name), least, most))
                    != null) {
                throw cursor.fault(REPEATED, "rules.class-twice", "\"{name}\" stands twice; keep one of the two", name);
            }
        }
        return numbers;
    }

    private static int mines(Cursor cursor) {
        return cursor.takeNone() ? 0 : cursor.number(Message.of("what.mines", "the number of mines"), 0, Limits.MINES);
    }

    private List<ShipClass> ships(List<ShipClass> before, Optional<Player> player) {
        List<ShipClass> ships =
                new ArrayList<>(document.entry(Key.SHIPS, player).isPresent() ? List.of() : before);
        readEach(Key.SHIPS, Key.ADD_SHIPS, player, (entry, pieces) -> {
            do {
                add(ships, pieces.shipClass(), entry.line());
            } while (pieces.hasNext());
        });
        return ships;
    }

    /** A class that is given twice has its counts added, as in {@code 3 3}. */
    private static void add(List<ShipClass> ships, ShipClass more, Line line) {
        requireAtMost(
                ships.stream().mapToInt(ShipClass::count).sum() + more.count(),
                Limits.SHIPS,
                Message.of("things.ships", "ships"),
                line);
        for (int at = 0; at < ships.size(); at++) {
            ShipClass same = ships.get(at);
            if (same.name().equalsIgnoreCase(more.name())) {
                if (!same.name().equals(more.name())
                        || !same.shape().equals(more.shape())
                        || same.isMirrorable() != more.isMirrorable()) {
                    throw line.fault(
                            REPEATED,
                            "rules.two-classes",
                            "two classes of ship are called \"{name}\"; give each its own name",
                            more.name());
                }
                ships.set(at, same.withCount(same.count() + more.count()));
                return;
            }
        }
        ships.add(more);
        requireAtMost(ships.size(), Limits.SHIP_CLASSES, Message.of("things.classes", "classes of ship"), line);
    }

    private List<Ability> abilities(List<Ability> before, Optional<Player> player, Names classes) {
        List<Ability> abilities =
                new ArrayList<>(document.entry(Key.ABILITIES, player).isPresent() ? List.of() : before);
        readEach(Key.ABILITIES, Key.ADD_ABILITIES, player, (entry, pieces) -> {
            while (!entry.value().takeNone() && pieces.hasNext()) {
                Ability more = new AbilityReader(pieces, classes).read();
                if (abilities.stream().anyMatch(ability -> ability.name().equalsIgnoreCase(more.name()))) {
                    throw entry.line()
                            .fault(
                                    REPEATED,
                                    "rules.ability-twice",
                                    "two abilities are called \"{name}\"; give each its own name, or one of them more charges, as in x2",
                                    more.name());
                }
                abilities.add(more);
                requireAtMost(
                        abilities.size(), Limits.ABILITIES, Message.of("things.abilities", "abilities"), entry.line());
            }
        });
        return abilities;
    }

    /** The line that replaces a list comes before those that add to it, wherever it stands. */
    private void readEach(Key replacing, Key adding, Optional<Player> player, BiConsumer<Entry, PieceReader> reader) {
        for (Key key : List.of(replacing, adding)) {
            for (Entry entry : document.entries(key, player)) {
                PieceReader pieces = new PieceReader(document, entry, byOldWriter);
                entry.line()
                        .blame(() -> {
                            reader.accept(entry, pieces);
                            return pieces;
                        })
                        .requireNothingElse();
            }
        }
    }

    private static void requireAtMost(int count, int most, Message things, Line line) {
        if (count > most) {
            throw line.fault(
                    OUT_OF_RANGE, "rules.too-many", "a player has at most {most} {things}; remove some", most, things);
        }
    }
}
