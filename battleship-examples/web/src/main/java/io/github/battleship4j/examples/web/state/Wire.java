package io.github.battleship4j.examples.web.state;

import io.github.battleship4j.PlainData;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.examples.language.Language;
import io.github.battleship4j.examples.web.games.Refusal;
import io.github.battleship4j.examples.web.games.ServerLimits;
import io.javalin.http.HttpStatus;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Turns the library's plain data into the routes' spelling, which the library reads as it is. On the wire a cell is {@code [column, row]} and a word is
 * in capitals. All else passes as it is, so a key that a rule adds needs nothing here.
 */
public record Wire(RuleSet rules) {
    private static final Set<String> CELL_KEYS =
            Set.of("cell", "cells", "vital", "mines", "shipCells", "settled", "revealed", "outlines", "targets");
    private static final Set<String> WORD_KEYS = Set.of("kind", "outcome", "phase", "ending");
    private static final int MOST_REASONS = 200;

    public Fleet toFleet(Map<?, ?> body) {
        Fleet fleet = parsed(() -> PlainData.toFleet(body, rules));
        ServerLimits.checkPieces(fleet.ships().size(), "ships");
        ServerLimits.checkPieces(fleet.mines().size(), "mines");
        ServerLimits.checkPieces(fleet.extras().size(), "extras");
        return fleet;
    }

    public Move toMove(Map<?, ?> body, Player player) {
        Map<?, ?> data = new LinkedHashMap<>(body);
        data.remove("number");
        // The routes let a plain shot carry it too.
        if (data.get("ability") == null) {
            data.remove("quarterTurns");
        }
        Move move = parsed(() -> PlainData.toMove(data, rules, player));
        ServerLimits.checkPieces(move.cells().size(), "shots");
        return move;
    }

    /** Names every ship, also one that goes by its length, so that the page need not work out its class. */
    public Map<String, Object> of(Fleet fleet) {
        return object(PlainData.of(
                Fleet.of(
                                fleet.ships().stream()
                                        .map(ship -> ship.withName(ship.name()
                                                .orElse(ShipClass.of(ship.size())
                                                        .name())))
                                        .toList(),
                                fleet.mines())
                        .withExtras(fleet.extras()),
                rules));
    }

    /** {@return the library's reasons against a fleet or a move, with the cells for the page to highlight} */
    public static List<Map<String, Object>> reasons(List<Violation> violations, Language language) {
        return violations.stream()
                .limit(MOST_REASONS)
                .map(violation -> Map.<String, Object>of(
                        "kind", violation.kind(), "message", language.say(violation), "cells", violation.cells()))
                .toList();
    }

    /** {@return a copy of an object of plain data without some keys, to add to} */
    Map<String, Object> object(@Nullable Object data, String... without) {
        List<String> skipped = List.of(without);
        Map<String, Object> copy = new LinkedHashMap<>();
        fields(data).forEach((key, value) -> {
            if (!skipped.contains(key.toString())) {
                copy.put(key.toString(), spelled(key.toString(), value));
            }
        });
        return copy;
    }

    private Object spelled(String key, Object value) {
        if (value instanceof Map) {
            return object(value);
        }
        if (value instanceof List<?> items) {
            return items.stream().map(item -> spelled(key, item)).toList();
        }
        if (value instanceof String name && CELL_KEYS.contains(key)) {
            return rules.parseCell(name);
        }
        return value instanceof String word && WORD_KEYS.contains(key)
                ? word.toUpperCase(Locale.ROOT).replace('-', '_')
                : value;
    }

    /** A body of the wrong shape is the calling program's fault; any other refusal is for the player. */
    private static <T> T parsed(Supplier<T> reader) {
        try {
            return reader.get();
        } catch (NotationException fault) {
            if (fault.kind() == NotationException.Kind.MALFORMED || fault.kind() == NotationException.Kind.UNKNOWN) {
                throw new Refusal(
                        HttpStatus.BAD_REQUEST, fault.getMessage() + ". Here a cell is [column, row], from 0.");
            }
            throw fault;
        }
    }

    static Map<?, ?> fields(@Nullable Object data) {
        return (Map<?, ?>) Objects.requireNonNullElse(data, Map.of());
    }

    static List<?> items(@Nullable Object data) {
        return (List<?>) Objects.requireNonNullElse(data, List.of());
    }
}
