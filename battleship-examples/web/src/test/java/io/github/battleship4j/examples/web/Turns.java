package io.github.battleship4j.examples.web;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;

/** The simplest player: it shoots the cells that are still open, in reading order. */
final class Turns {
    record Turn(int number, List<List<Integer>> cells) {}

    private Turns() {}

    static Turn next(JsonNode state) {
        List<List<Integer>> open = new ArrayList<>();
        JsonNode marks = state.at("/enemy/marks");
        for (int row = 0; row < marks.size(); row++) {
            String signs = marks.get(row).asText();
            for (int column = 0; column < signs.length(); column++) {
                JsonNode cell = Client.JSON.valueToTree(List.of(column, row));
                if (state.has("targets")
                        ? state.get("targets").valueStream().anyMatch(cell::equals)
                        : signs.charAt(column) == '~') {
                    open.add(List.of(column, row));
                }
            }
        }
        return new Turn(
                state.get("moveCount").asInt() + 1,
                open.subList(0, state.get("shots").asInt()));
    }
}
