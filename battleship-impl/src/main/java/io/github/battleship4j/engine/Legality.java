package io.github.battleship4j.engine;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Phase;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RepeatedShot;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.RuleViolationException;
import io.github.battleship4j.api.Shots;
import io.github.battleship4j.api.Side;
import io.github.battleship4j.api.Violation;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Which moves are legal. It reads only the public record, so no refusal can give a ship away. */
final class Legality {
    private Legality() {}

    /** A short cut for the commonest move. Whatever it turns down gets the full {@link #check}. */
    static boolean isPlainShot(GameRecord record, Player player, Cell target) {
        GameSetup setup = record.setup();
        return record.turn().phase() == Phase.PLAYING
                && record.turn().player() == player
                && setup.isPlain()
                && !record.isFull()
                && setup.grid().contains(target)
                && !record.hasShot(player, target);
    }

    static List<Violation> check(GameRecord record, Move move) {
        Phase phase = record.turn().phase();
        // A host's clock runs while the fleets are placed, too.
        if (phase != Phase.PLAYING && !(phase == Phase.PLACING && move.kind() == Move.Kind.FORFEIT)) {
            return List.of(wrongPhase(record));
        }
        if (move.kind().ends()) {
            return List.of();
        }
        List<Violation> found = new ArrayList<>();
        if (move.player() != record.turn().player()) {
            Message message = Message.of(
                    "move.out-of-turn",
                    "it is the turn of player {turn}, not of player {player}",
                    record.turn().player().number(),
                    move.player().number());
            found.add(Violation.of(Violation.Kind.OUT_OF_TURN, message));
        } else if (move.kind() == Move.Kind.FIRE) {
            checkVolleySize(record, move.cells().size(), found);
        }
        if (record.isFull()) {
            Message message = Message.of(
                    "move.too-many",
                    "the game has reached {most} moves and shots; only a resignation can follow",
                    Limits.MOVES);
            found.add(Violation.of(Violation.Kind.TOO_MANY_MOVES, message));
        }
        if (move.kind() == Move.Kind.FIRE) {
            checkTargets(record, move, found);
        } else {
            checkAbility(record, move, found);
        }
        return List.copyOf(found);
    }

    static Violation wrongPhase(GameRecord record) {
        Message message = switch (record.turn().phase()) {
            case PLACING -> Message.of("move.not-begun", "play has not begun; both fleets must be placed first");
            case PLAYING -> Message.of("move.begun", "play has begun, so the fleets can no longer change");
            case FINISHED ->
                Message.of(
                        "move.game-over",
                        "the game is over; {result}",
                        record.turn().result());
        };
        return Violation.of(Violation.Kind.WRONG_PHASE, message);
    }

    private static void checkVolleySize(GameRecord record, int called, List<Violation> found) {
        int due = record.volleySize();
        // Playing solo against paper, the shooter may have lost ships that the record knows nothing of.
        Shots.Kind kind = record.setup().rules().shots(record.turn().player()).kind();
        boolean mayBeFewer = record.setup().solo() && kind != Shots.Kind.FIXED && kind != Shots.Kind.PER_ENEMY_SHIP;
        if (called > due || called < (mayBeFewer ? 1 : due)) {
            Message message =
                    Message.of("move.shot-count", "this turn has {due} shot{due:s}, not {called}", due, called);
            found.add(Violation.of(Violation.Kind.WRONG_SHOT_COUNT, message));
        }
    }

    private static void checkTargets(GameRecord record, Move move, List<Violation> found) {
        RuleSet rules = record.setup().rules();
        Set<Cell> called = new HashSet<>();
        for (Cell cell : move.cells()) {
            if (!called.add(cell)) {
                found.add(about(
                        cell,
                        rules,
                        Violation.Kind.REPEATED_IN_VOLLEY,
                        "move.twice-in-volley",
                        "{cell} is in the volley twice; call different cells"));
            } else if (!rules.contains(cell)) {
                found.add(offBoard(cell, rules));
            } else if (rules.isIsland(cell)) {
                found.add(about(
                        cell,
                        rules,
                        Violation.Kind.ON_ISLAND,
                        "move.on-island",
                        "{cell} is an island; shoot at the water"));
            } else if (rules.repeatedShot() == RepeatedShot.REFUSED && record.hasShot(move.player(), cell)) {
                found.add(about(
                        cell,
                        rules,
                        Violation.Kind.ALREADY_SHOT,
                        "move.already-shot",
                        "{cell} has been shot already; choose another cell"));
            }
        }
    }

    private static void checkAbility(GameRecord record, Move move, List<Violation> found) {
        RuleSet rules = record.setup().rules();
        Side side = rules.side(move.player());
        String name = move.ability().orElseThrow();
        Optional<Ability> ability = side.ability(name);
        Cell aim = move.cells().get(0);
        if (ability.isEmpty()) {
            List<String> held = side.abilities().stream().map(Ability::name).collect(Collectors.toList());
            Message message = Message.of(
                    "move.unknown-ability",
                    "there is no ability called {ability}; player {player} has {abilities}",
                    name,
                    move.player().number(),
                    held.isEmpty() ? Message.of("list.none", "none") : held);
            found.add(Violation.of(Violation.Kind.UNKNOWN_ABILITY, message).withName(name));
        } else if (!record.toMoveWith(move.player()).canUse(name)) {
            Losses losses = record.toMoveWith(move.player()).losses();
            String lost = ability.get().name();
            Message message = ability.get()
                    .from()
                    .filter(ships -> !losses.hasAfloat(ships))
                    .map(ships -> Message.of(
                            "move.ability-lost",
                            "the {ability} was lost with the {ship}; make another move",
                            lost,
                            ships))
                    .orElseGet(() ->
                            Message.of("move.ability-used-up", "the {ability} is used up; make another move", lost));
            found.add(Violation.of(Violation.Kind.NO_CHARGES, message)
                    .withName(ability.get().name()));
        }
        if (ability.isPresent() && move.quarterTurns() > 0 && !ability.get().isTurnable()) {
            Message message = Message.of(
                    "move.not-turnable",
                    "the {ability} cannot be turned; use it as it is",
                    ability.get().name());
            found.add(Violation.of(Violation.Kind.NOT_TURNABLE, message)
                    .withName(ability.get().name()));
        }
        if (!rules.contains(aim)) {
            found.add(offBoard(aim, rules));
        } else if (ability.isPresent()
                && ability.get().kind().shoots()
                && record.cellsReachedBy(move).isEmpty()) {
            found.add(about(
                            aim,
                            rules,
                            Violation.Kind.NOTHING_TO_STRIKE,
                            "move.nothing-to-strike",
                            "{cell} leaves the {ability} no cell to shoot; aim it elsewhere",
                            ability.get().name())
                    .withName(ability.get().name()));
        }
    }

    static Violation offBoard(Cell cell, RuleSet rules) {
        String last = rules.letters().format(Cell.of(rules.width() - 1, rules.height() - 1));
        return about(
                cell,
                rules,
                Violation.Kind.OFF_BOARD,
                "move.off-board",
                "{cell} is off the board, which ends at {last}",
                last);
    }

    /** The template names the cell first, and the values are those of its other arguments. */
    static Violation about(
            Cell cell, RuleSet rules, Violation.Kind kind, String key, String template, Object... values) {
        Object[] all = Stream.concat(Stream.of(rules.letters().format(cell)), Stream.of(values))
                .toArray();
        return Violation.of(kind, Message.of(key, template, all)).withCells(List.of(cell));
    }

    static void require(List<Violation> violations) {
        if (!violations.isEmpty()) {
            throw new RuleViolationException(violations);
        }
    }

    static RuleViolationException refusal(Violation.Kind kind, String key, String template, Object... values) {
        return refusal(Violation.of(kind, Message.of(key, template, values)));
    }

    static RuleViolationException refusal(Violation violation) {
        return new RuleViolationException(List.of(violation));
    }
}
