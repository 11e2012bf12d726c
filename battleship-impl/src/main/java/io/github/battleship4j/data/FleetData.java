package io.github.battleship4j.data;

import static io.github.battleship4j.api.NotationException.Kind.OUT_OF_RANGE;
import static io.github.battleship4j.api.NotationException.Kind.REPEATED;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.notation.text.Cells;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** A fleet as plain data. Whether it is legal is a question for placement. */
public final class FleetData {
    private FleetData() {}

    public static Map<String, Object> write(Fleet fleet, RuleSet rules) {
        return new Fields()
                .list(
                        "ships",
                        fleet.ships(),
                        ship -> new Fields()
                                .cells("cells", ship.cells(), rules)
                                .optional("name", ship.name())
                                .optional("vital", ship.vital().map(rules.letters()::format))
                                .optional(
                                        "heading",
                                        Optional.of(ship.heading())
                                                .filter(turns -> turns
                                                        != Ship.of(ship.cells()).heading()))
                                .toMap())
                .cells("mines", fleet.mines(), rules)
                .unlessEmpty(
                        "extras",
                        Fields.listOf(
                                fleet.extras(),
                                extra -> new Fields()
                                        .put("name", extra.name())
                                        .optional("cell", extra.cell().map(rules.letters()::format))
                                        .toMap()))
                .toMap();
    }

    public static Fleet read(Node node, RuleSet rules) {
        node.withKeys("ships", "mines", "extras");
        List<Cell> mines = node.cells("mines", Cells.MOST, rules);
        List<Ship> ships = new ArrayList<>();
        int cells = mines.size();
        for (Node item : node.get("ships").items(Cells.MOST, item -> item)) {
            ships.add(item.blame(() -> ship(item, rules)));
            cells += ships.get(ships.size() - 1).size();
            if (cells > Cells.MOST) {
                throw item.fault(
                        OUT_OF_RANGE,
                        "fleet.too-large",
                        "the fleet covers more cells than any board has; list one fleet");
            }
        }
        return Fleet.of(ships, mines)
                .withExtras(node.items(
                        "extras",
                        Limits.MINES,
                        extra -> new Fleet.Extra(
                                extra.withKeys("name", "cell").get("name").text(),
                                extra.optional("cell").map(cell -> cell.cell(rules)))));
    }

    private static Ship ship(Node node, RuleSet rules) {
        node.withKeys("cells", "name", "vital", "heading");
        Ship laid = Ship.of(decks(node.get("cells"), rules));
        Ship bare = node.optional("heading")
                .map(turns -> laid.withHeading(turns.number(0, rules.board().sides() - 1)))
                .orElse(laid);
        Ship ship = node.optional("vital")
                .map(vital -> bare.withVital(vital.cell(rules)))
                .orElse(bare);
        return node.optional("name").map(name -> name.text(ship::withName)).orElse(ship);
    }

    static List<Cell> decks(Node list, RuleSet rules) {
        Set<Cell> seen = new HashSet<>();
        return list.items(Limits.SHAPE_CELLS, item -> {
            Cell deck = item.cell(rules);
            if (!seen.add(deck)) {
                throw item.fault(
                        REPEATED,
                        "text.deck-twice",
                        "{cell} stands twice in one ship; list each cell once",
                        rules.letters().format(deck));
            }
            return deck;
        });
    }
}
