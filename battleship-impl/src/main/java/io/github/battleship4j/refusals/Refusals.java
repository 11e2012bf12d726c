package io.github.battleship4j.refusals;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Each reason for which the paper game refuses a move, with what would be right. */
public final class Refusals {
    private Refusals() {}

    public static void require(List<Violation> violations) {
        if (!violations.isEmpty()) {
            throw new RuleViolationException(violations);
        }
    }

    public static RuleViolationException of(Violation violation) {
        return new RuleViolationException(List.of(violation));
    }

    public static RuleViolationException of(Violation.Kind kind, String key, String template, Object... values) {
        return of(violation(kind, key, template, values));
    }

    private static Violation violation(Violation.Kind kind, String key, String template, Object... values) {
        return Violation.of(kind, Message.of(key, template, values));
    }

    /** The template names the cell first, and the values are those of its other arguments. */
    public static Violation about(
            Cell cell, RuleSet rules, Violation.Kind kind, String key, String template, Object... values) {
        Object[] all = Stream.concat(Stream.of(rules.letters().format(cell)), Stream.of(values))
                .toArray();
        return violation(kind, key, template, all).withCells(List.of(cell));
    }

    /** How a finished game ended. */
    public static Message result(GameState game) {
        return game.winner()
                .map(won -> Message.of("game.won", "player {player} has won", won.number()))
                .orElseGet(() -> Message.of("game.drawn", "it is a draw"));
    }

    public static Violation wrongPhase(GameState game) {
        Message message = switch (game.phase()) {
            case PLACING -> Message.of("move.not-begun", "play has not begun; both fleets must be placed first");
            case PLAYING -> Message.of("move.begun", "play has begun, so the fleets can no longer change");
            case FINISHED -> Message.of("move.game-over", "the game is over; {result}", result(game));
        };
        return Violation.of(Violation.Kind.WRONG_PHASE, message);
    }

    public static Violation outOfTurn(GameState game, Move move) {
        return violation(
                Violation.Kind.OUT_OF_TURN,
                "move.out-of-turn",
                "it is the turn of player {turn}, not of player {player}",
                game.turn().number(),
                move.player().number());
    }

    public static Violation moveDemanded(GameState game) {
        String action = game.demand().orElseThrow();
        return violation(
                        Violation.Kind.MOVE_DEMANDED,
                        "move.demanded",
                        "the rules demand the move {action} before any other",
                        action)
                .withName(action);
    }

    public static Violation tooManyMoves() {
        return violation(
                Violation.Kind.TOO_MANY_MOVES,
                "move.too-many",
                "the game has reached {most} moves and shots; only a resignation can follow",
                Limits.MOVES);
    }

    public static Violation nothingToUndo() {
        return violation(
                Violation.Kind.NOTHING_TO_UNDO,
                "move.nothing-to-undo",
                "there is nothing to undo, as no move has been made");
    }

    public static Violation wrongShotCount(int due, int called) {
        return violation(
                Violation.Kind.WRONG_SHOT_COUNT,
                "move.shot-count",
                "this turn has {due} shot{due:s}, not {called}",
                due,
                called);
    }

    public static Violation wrongCellCount(Action action, Move move) {
        return violation(
                        Violation.Kind.WRONG_SHOT_COUNT,
                        "move.cell-count",
                        "the move {action} names {due} cell{due:s}, not {called}",
                        action.key(),
                        Math.abs(action.cellCount()),
                        move.cells().size())
                .withName(action.key());
    }

    public static Violation twiceInVolley(Cell cell, RuleSet rules) {
        return about(
                cell,
                rules,
                Violation.Kind.REPEATED_IN_VOLLEY,
                "move.twice-in-volley",
                "{cell} is in the volley twice; call different cells");
    }

    public static Violation offBoard(Cell cell, RuleSet rules) {
        String last = rules.letters().format(Cell.of(rules.width() - 1, rules.height() - 1));
        return about(
                cell,
                rules,
                Violation.Kind.OFF_BOARD,
                "move.off-board",
                "{cell} is off the board, which ends at {last}",
                last);
    }

    public static Violation onIsland(Cell cell, RuleSet rules) {
        return about(
                cell, rules, Violation.Kind.ON_ISLAND, "move.on-island", "{cell} is an island; shoot at the water");
    }

    public static Violation alreadyShot(Cell cell, RuleSet rules) {
        return about(
                cell,
                rules,
                Violation.Kind.ALREADY_SHOT,
                "move.already-shot",
                "{cell} has been shot already; choose another cell");
    }

    public static Violation unknownAbility(RuleSet rules, Move move) {
        String name = move.ability().orElseThrow();
        List<String> held = new ArrayList<>();
        rules.side(move.player()).abilities().forEach(ability -> held.add(ability.name()));
        rules.added(move.player()).stream().filter(Action.class::isInstance).forEach(rule -> held.add(rule.key()));
        return violation(
                        Violation.Kind.UNKNOWN_ABILITY,
                        "move.unknown-ability",
                        "there is no ability called {ability}; player {player} has {abilities}",
                        name,
                        move.player().number(),
                        held.isEmpty() ? Message.of("list.none", "none") : held)
                .withName(name);
    }

    public static Violation turnedTooFar(Move move) {
        return Violation.of(
                Violation.Kind.OUT_OF_RANGE,
                Message.of(
                        "move.turned-too-far",
                        "on squares an area takes from 0 to 3 quarter turns, not {turns}",
                        move.quarterTurns()));
    }
}
