package io.github.battleship4j.rules;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Standing;
import io.github.battleship4j.api.rule.Waters;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the rules that concern a kind of move share. */
public final class Uses {
    private Uses() {}

    static boolean is(Move move, String name) {
        return move.ability().filter(name::equalsIgnoreCase).isPresent();
    }

    static List<Violation> unless(boolean holds, Message otherwise, List<Cell> cells) {
        return holds
                ? List.of()
                : List.of(Violation.of(Violation.Kind.FORBIDDEN, otherwise).withCells(cells));
    }

    /** For an action that is made only when the rules demand it. */
    static List<Violation> unlessDemanded(Move move, Standing before, String key) {
        return unless(
                !is(move, key) || before.demand().isPresent(),
                Message.of("move.not-demanded", "the move {action} is made only when the rules demand it", key),
                List.of());
    }

    /** One player's added rule of a kind, if there is one. */
    public static <T> Optional<T> rule(Class<T> kind, RuleSet rules, Player owner) {
        return rules.added(owner).stream()
                .filter(kind::isInstance)
                .map(kind::cast)
                .findFirst();
    }

    static String classOf(Ship ship) {
        return ship.name().orElseGet(() -> ship.size() + "-decker");
    }

    static List<Cell> board(RuleSet rules) {
        return new ArrayList<>(rules.board().cells());
    }

    static List<Ship> afloat(Waters waters) {
        return waters.fleet().ships().stream()
                .filter(ship -> !waters.isSunk(ship))
                .collect(Collectors.toList());
    }

    static List<Cell> unhitDecks(Waters waters) {
        return waters.fleet().ships().stream()
                .flatMap(ship -> ship.cells().stream())
                .filter(deck -> !waters.isShot(deck))
                .sorted()
                .collect(Collectors.toList());
    }
}
