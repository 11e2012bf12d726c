package io.github.battleship4j.fairplay;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Board;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.notation.table.RuleRow;
import io.github.battleship4j.notation.table.RuleTable;
import io.github.battleship4j.util.Mutable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Writes the text that a commitment hashes: lines of fields with one space between them. A name may hold spaces but no
 * line break, and always ends its line, so a text can be taken apart in one way only.
 *
 * <p>No line here may ever change. A new rule gets a new line, written only where the rule differs from how games were
 * played before it existed, so that old commitments still match.
 */
@Mutable
final class Encoding {
    private static final String NONE = "-";

    /** The two words in which a commitment differs from a rules file by more than capitals. */
    private static final Map<String, String> OWN_WORDS = Map.of("answers", "reveal", "per-ship", "AFLOAT");

    /** The rules that the first commitments had, which every commitment states. */
    private static final List<String> ALWAYS =
            List.of("touching", "after-hit", "shots", "answers", "turns-lost", "repeated-shot");

    private final StringBuilder text = new StringBuilder();

    void rules(RuleSet rules) {
        line("board", rules.width(), rules.height());
        if (rules.board().kind() != Board.Kind.RECTANGLE) {
            line("board-kind", rules.board().kind());
        }
        line("islands", cells(rules.islands()));
        line("letters", rules.letters());
        for (RuleRow<?> rule : RuleTable.ROWS) {
            if (ALWAYS.contains(rule.name()) || differsFromClassic(rule, rules)) {
                String values = Stream.of(Player.values())
                        .map(player -> constant(rule.value(rules, player)))
                        .distinct()
                        .collect(Collectors.joining(" "));
                line(OWN_WORDS.getOrDefault(rule.name(), rule.name()), values);
            }
        }
        for (Player player : Player.values()) {
            line("side", player.number());
            side(rules.side(player));
            rules.added(player).forEach(rule -> line("rule", rule.key(), rule.value()));
        }
    }

    private static boolean differsFromClassic(RuleRow<?> rule, RuleSet rules) {
        return Stream.of(Player.values())
                .anyMatch(player -> !rule.value(rules, player).equals(rule.value(RuleSet.classic(), player)));
    }

    private static String constant(String value) {
        return OWN_WORDS.getOrDefault(value, value).toUpperCase(Locale.ROOT).replace('-', '_');
    }

    private void side(Side side) {
        for (ShipClass ships : side.ships()) {
            Shape shape = ships.shape();
            String mirroring = ships.isMirrorable() ? "MIRRORABLE" : "FIXED";
            line("class", ships.count(), cells(shape.cells()), vital(shape.vital()), mirroring, ships.name());
            if (ships.shots() != 1) {
                line("class-shots", ships.shots());
            }
            if (ships.points() != ships.size()) {
                line("points", ships.points());
            }
        }
        line("mines", side.mineCount());
        for (Ability ability : side.abilities()) {
            Object charges = ability.isUnlimited() ? "UNLIMITED" : ability.charges();
            line("ability", charges, ability.kind().name(), area(ability.area()), ability.name());
            if (ability.isTurnable()) {
                line("turnable");
            }
            ability.from().flatMap(side::shipClass).ifPresent(ships -> line("from", ships.name()));
        }
    }

    void fleet(Fleet fleet) {
        List<String> ships = new ArrayList<>();
        for (Ship ship : fleet.ships()) {
            String name = ship.name().orElse(ship.size() + "-decker");
            ships.add(cells(ship.cells()) + " " + vital(ship.vital()) + " " + name);
        }
        Collections.sort(ships);
        for (String ship : ships) {
            line("ship", ship);
        }
        line("mines-at", cells(fleet.mines()));
        fleet.extras().forEach(extra -> line("extra", vital(extra.cell()), extra.name()));
    }

    void move(Move move) {
        line(
                "move",
                cells(move.cells()),
                move.quarterTurns(),
                move.ability().orElse(NONE).toLowerCase(Locale.ROOT));
    }

    void line(String key, Object... fields) {
        text.append(key);
        for (Object field : fields) {
            text.append(' ').append(field);
        }
        text.append('\n');
    }

    String text() {
        return text.toString();
    }

    private static String area(Area area) {
        if (area.equals(Area.row())) {
            return "ROW";
        }
        return area.equals(Area.column()) ? "COLUMN" : offsetsFromAim(area);
    }

    /** An area shows only the cells that are on a board; aimed at each corner of the largest one, it shows them all. */
    private static String offsetsFromAim(Area area) {
        int last = Limits.BOARD_SIDE - 1;
        RuleSet largest = RuleSet.classic().withBoard(Limits.BOARD_SIDE, Limits.BOARD_SIDE);
        Set<Offset> offsets =
                new TreeSet<>(Comparator.comparingInt(Offset::down).thenComparingInt(Offset::across));
        for (Cell aim : List.of(Cell.of(0, 0), Cell.of(last, 0), Cell.of(0, last), Cell.of(last, last))) {
            for (Cell cell : area.cellsAt(aim, largest)) {
                offsets.add(new Offset(cell.column() - aim.column(), cell.row() - aim.row()));
            }
        }
        return list(offsets.stream().map(offset -> pair(offset.across(), offset.down())));
    }

    private static String vital(Optional<Cell> vital) {
        return vital.map(Encoding::cell).orElse(NONE);
    }

    private static String cells(List<Cell> cells) {
        return cells.isEmpty() ? NONE : list(cells.stream().map(Encoding::cell));
    }

    private static String cell(Cell cell) {
        return pair(cell.column(), cell.row());
    }

    private static String pair(int across, int down) {
        return across + "," + down;
    }

    private static String list(Stream<String> pairs) {
        return pairs.collect(Collectors.joining(";"));
    }

    private record Offset(int across, int down) {}
}
