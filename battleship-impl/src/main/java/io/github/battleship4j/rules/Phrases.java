package io.github.battleship4j.rules;

import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Letters;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Violation;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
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

    static Message area(Area area) {
        if (area.equals(Area.row())) {
            return Message.of("explain.row", "a whole row");
        }
        return area.equals(Area.column())
                ? Message.of("explain.column", "a whole column")
                : Message.of("explain.area", "an area of {area}", area);
    }

    static Message times(int charges) {
        return switch (charges) {
            case 1 -> Message.of("explain.once", "once");
            case 2 -> Message.of("explain.twice", "twice");
            case Integer.MAX_VALUE -> Message.of("explain.unlimited", "any number of times");
            default -> Message.of("explain.times", "{count:words} times", charges);
        };
    }

    static List<String> numbers(Map<String, Integer> byName) {
        List<String> items = new ArrayList<>();
        byName.forEach((name, number) -> items.add(name + " " + number));
        return items;
    }

    static List<Violation> lacking(String extra, int placed, int wanted) {
        Message message = Message.of(
                "fleet.extra-missing",
                "the fleet has {placed} of {wanted} of the extra {name}; add {missing}",
                placed,
                wanted,
                extra,
                wanted - placed);
        return placed < wanted
                ? List.of(Violation.of(Violation.Kind.EXTRA_MISSING, message).withName(extra))
                : List.of();
    }
}
