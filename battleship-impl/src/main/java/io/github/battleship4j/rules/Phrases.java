package io.github.battleship4j.rules;

import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Pieces of sentences that several rules need. */
public final class Phrases {
    private static final int MOST_CELLS_SPELLED_OUT = 12;

    private Phrases() {}

    public static Message listed(List<Message> items) {
        int last = items.size() - 1;
        return last == 0
                ? items.get(0)
                : Message.of("list.and", "{items} and {last}", items.subList(0, last), items.get(last));
    }

    public static Message byClass(Side side, ToIntFunction<ShipClass> number) {
        return listed(side.ships().stream()
                .map(ships -> Message.of(
                        "explain.for-each", "{count} for each {ship}", number.applyAsInt(ships), ships.name()))
                .collect(Collectors.toList()));
    }

    /** A ship at its place, as a refusal calls it. */
    public static Message ship(Ship ship, Letters letters) {
        return ship.size() <= MOST_CELLS_SPELLED_OUT || ship.shape().isStraight()
                ? Message.of("piece.ship", "the ship {cells}", ship.format(letters))
                : Message.of(
                        "piece.large-ship",
                        "the ship that starts at {cell}",
                        letters.format(ship.cells().get(0)));
    }
}
