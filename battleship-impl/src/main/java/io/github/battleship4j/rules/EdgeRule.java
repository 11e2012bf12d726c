package io.github.battleship4j.rules;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Edge;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.FleetRule;
import java.util.ArrayList;
import java.util.List;

/** Keeps ships from the frame. Placement and the odds know this rule too, which is why they stay exact under it. */
public record EdgeRule(Edge edge) implements FleetRule {
    @Override
    public String key() {
        return "edge";
    }

    @Override
    public Message explain() {
        return edge == Edge.NONE
                ? Message.of("explain.no-edge", "No ship may touch the frame of the board.")
                : Message.of(
                        "explain.end-on",
                        "A ship may meet the frame only end-on, so none lies along it or in a corner.");
    }

    @Override
    public List<Violation> checkFleet(Fleet soFar, Player owner, RuleSet rules) {
        List<Violation> found = new ArrayList<>();
        for (Ship ship : soFar.ships()) {
            if (!allows(ship.cells(), rules)) {
                List<Cell> onEdge = new ArrayList<>(ship.cells());
                onEdge.removeIf(cell -> sidesOnFrame(cell, rules) == 0);
                found.add(Violation.of(Violation.Kind.ON_EDGE, refusal(ship, rules))
                        .withCells(onEdge));
            }
        }
        return found;
    }

    public boolean allows(List<Cell> ship, RuleSet rules) {
        int sides = 0;
        for (Cell cell : ship) {
            sides += sidesOnFrame(cell, rules);
        }
        return edge == Edge.FREE || sides <= (edge == Edge.END_ON ? 1 : 0);
    }

    private static int sidesOnFrame(Cell cell, RuleSet rules) {
        return (cell.column() == 0 ? 1 : 0)
                + (cell.column() == rules.width() - 1 ? 1 : 0)
                + (cell.row() == 0 ? 1 : 0)
                + (cell.row() == rules.height() - 1 ? 1 : 0);
    }

    private Message refusal(Ship ship, RuleSet rules) {
        Message piece = Phrases.ship(ship, rules.letters());
        return edge == Edge.NONE
                ? Message.of(
                        "fleet.on-edge",
                        "{piece} lies in the outer ring of cells, where no ship may; move it inwards",
                        piece)
                : Message.of(
                        "fleet.along-edge",
                        "{piece} lies along the frame or in a corner; it may meet the frame with only one side of one cell",
                        piece);
    }
}
