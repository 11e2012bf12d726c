package io.github.battleship4j.data;

import static io.github.battleship4j.api.NotationException.Kind.AMBIGUOUS;
import static io.github.battleship4j.api.NotationException.Kind.ILLEGAL;
import static io.github.battleship4j.api.NotationException.Kind.MISSING;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Event;
import io.github.battleship4j.api.Limits;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Totals;
import io.github.battleship4j.views.AddedRules;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.BiFunction;

/** Moves and their answers as plain data. Whether they are legal is a question for a game or a sheet. */
public final class MoveData {
    private MoveData() {}

    public static Map<String, Object> write(Move move, RuleSet rules) {
        return new Fields()
                .put("player", move.player().number())
                .put("kind", move.kind())
                .cells("cells", move.cells(), rules)
                .optional("ability", move.ability())
                .optional("quarterTurns", move.ability().map(name -> move.quarterTurns()))
                .optional("reason", move.reason())
                .toMap();
    }

    /** Where the mover is known, the data may leave the player out, and may not name the other. */
    public static Move readMove(Node node, RuleSet rules, Optional<Player> mover) {
        node.withKeys("player", "kind", "cells", "ability", "quarterTurns", "reason");
        Player player = playerOf(node, mover);
        Move.Kind kind = node.optional("kind")
                .map(word -> word.choice(Move.Kind.values()))
                .orElse(node.optional("ability").isPresent() ? Move.Kind.ABILITY : Move.Kind.FIRE);
        switch (kind) {
            case ABILITY -> node.withKeys("player", "kind", "cells", "ability", "quarterTurns");
            case FORFEIT -> node.withKeys("player", "kind", "cells", "reason");
            case FIRE, RESIGN -> node.withKeys("player", "kind", "cells");
        }
        boolean isAction = node.optional("ability")
                .flatMap(name -> AddedRules.actionOf(name.text(key -> Move.use(player, key, List.of())), rules))
                .isPresent();
        List<Cell> cells = node.cells(
                "cells", kind.ends() ? 0 : kind == Move.Kind.FIRE || isAction ? Limits.SHOTS_PER_TURN : 1, rules);
        if (cells.isEmpty() && !kind.ends() && !isAction) {
            throw node.get("cells").fault(MISSING, "data.no-cell", "a move needs a cell; list it here");
        }
        return switch (kind) {
            case FIRE -> Move.fire(player, cells);
            case ABILITY -> {
                int turns = node.number("quarterTurns", 0, rules.board().sides() - 1, 0);
                yield node.get("ability")
                        .text(name -> cells.size() == 1
                                ? Move.use(player, name, cells.get(0), turns)
                                : Move.use(player, name, cells));
            }
            case RESIGN -> Move.resign(player);
            case FORFEIT ->
                node.optional("reason")
                        .map(reason -> reason.text(why -> Move.forfeit(player, why)))
                        .orElseGet(() -> Move.forfeit(player));
        };
    }

    private static Player playerOf(Node node, Optional<Player> mover) {
        Player player = node.optional("player")
                .map(Node::player)
                .or(() -> mover)
                .orElseGet(() -> node.get("player").player());
        if (mover.isPresent() && mover.get() != player) {
            throw node.get("player")
                    .fault(
                            ILLEGAL,
                            "move.other-player",
                            "this is the other player's move; expected one of player {player}",
                            mover.get().number());
        }
        return player;
    }

    public static Map<String, Object> write(ShotResult shot, RuleSet rules) {
        return new Fields()
                .put("player", shot.shooter().number())
                .put("cell", rules.letters().format(shot.cell()))
                .put("outcome", shot.outcome())
                .optional("shipName", shot.shipName())
                .cells("shipCells", shot.shipCells(), rules)
                .cells("settled", shot.settled(), rules)
                .put("wasted", shot.isWasted())
                .put("near", shot.isNear())
                .optional("nearDecks", shot.nearDecks())
                .unlessEmpty("notes", shot.notes())
                .toMap();
    }

    public static ShotResult readShot(Node node, RuleSet rules, Optional<Player> shooter) {
        node.withKeys(
                "player",
                "cell",
                "outcome",
                "shipName",
                "shipCells",
                "settled",
                "wasted",
                "near",
                "nearDecks",
                "notes");
        Player player = playerOf(node, shooter);
        Cell cell = node.get("cell").cell(rules);
        Outcome outcome = node.get("outcome").choice(Outcome.values());
        boolean isWasted = node.flag("wasted", false) && outcome == Outcome.MISS;
        ShotResult bare = (isWasted ? ShotResult.wasted(player, cell) : ShotResult.of(player, cell, outcome))
                .withShipCells(List.copyOf(new TreeSet<>(node.optional("shipCells")
                        .map(list -> FleetData.decks(list, rules))
                        .orElse(List.of()))))
                .settledUnder(rules);
        ShotResult named = node.optional("shipName")
                .map(name -> name.text(bare::withShipName))
                .orElse(bare);
        ShotResult shot = node.optional("nearDecks")
                .map(decks -> named.withNearDecks(decks.number(0, 8)))
                .orElse(named);
        return withNotes(
                node,
                shot.withNear(node.flag("near", shot.isNear())),
                (noted, note) -> noted.withNote(note.getKey(), note.getValue()));
    }

    private static <T> T withNotes(Node node, T answer, BiFunction<T, Map.Entry<String, Integer>, T> withNote) {
        T noted = answer;
        for (Map.Entry<String, Node> note : node.optional("notes")
                .map(notes -> notes.entries(Limits.RULES))
                .orElse(Map.of())
                .entrySet()) {
            T before = noted;
            int value = note.getValue().number(Integer.MIN_VALUE, Integer.MAX_VALUE);
            noted = note.getValue().blame(() -> withNote.apply(before, Map.entry(note.getKey(), value)));
        }
        return noted;
    }

    public static Map<String, Object> write(MoveResult result, RuleSet rules) {
        return new Fields()
                .put("move", write(result.move(), rules))
                .list("shots", result.shots(), shot -> write(shot, rules))
                .optional("scanned", result.scanned())
                .cells("revealed", result.revealed(), rules)
                .optional("totals", result.totals().map(totals -> write(totals, rules)))
                .unlessEmpty("notes", result.notes())
                .toMap();
    }

    public static MoveResult readResult(Node node, RuleSet rules, Optional<Player> mover) {
        node.withKeys("move", "shots", "scanned", "revealed", "totals", "notes");
        return withNotes(
                node,
                readAnswers(node, readMove(node.get("move"), rules, mover), rules),
                (noted, note) -> noted.withNote(note.getKey(), note.getValue()));
    }

    private static MoveResult readAnswers(Node node, Move move, RuleSet rules) {
        Optional<Player> shooter =
                Optional.of(AddedRules.ownerOfWaters(move, rules).opponent());
        List<ShotResult> shots = node.items("shots", 2 * Limits.SHOTS_PER_TURN, shot -> readShot(shot, rules, shooter));
        List<Cell> revealed = node.cells("revealed", Limits.BOARD_SIDE * Limits.BOARD_SIDE, rules);
        Optional<Node> scanned = node.optional("scanned");
        Optional<Node> totals = node.optional("totals");
        if (AddedRules.mayHaveAnyForm(move, rules)) {
            MoveResult shown = MoveResult.of(move, shots).withRevealed(revealed);
            MoveResult told = scanned.map(
                            number -> shown.withScanned(number.number(Integer.MIN_VALUE, Integer.MAX_VALUE)))
                    .orElse(shown);
            return totals.map(given -> told.withTotals(given.blame(() -> readTotals(given, rules))))
                    .orElse(told);
        }
        boolean looked = scanned.isPresent() || !revealed.isEmpty();
        if ((looked && totals.isPresent()) || (!shots.isEmpty() && (looked || totals.isPresent()))) {
            throw node.fault(
                    AMBIGUOUS,
                    "data.two-answers",
                    "a move is answered with shots, with scanned or with totals; keep one");
        }
        if (!revealed.isEmpty()) {
            MoveResult found = MoveResult.ofReveal(move, revealed);
            scanned.ifPresent(decks -> decks.requireAsIn(found.revealed().size()));
            return found;
        }
        return scanned.map(decks -> MoveResult.ofScan(move, decks.number(0, Limits.SHAPE_CELLS)))
                .or(() -> totals.map(given -> MoveResult.ofTotals(move, given.blame(() -> readTotals(given, rules)))))
                .orElseGet(() -> MoveResult.of(move, shots));
    }

    private static Map<String, Object> write(Totals totals, RuleSet rules) {
        return new Fields()
                .cells("cells", totals.cells(), rules)
                .put("hits", totals.hits())
                .put("sunk", totals.sunk())
                .put("mines", totals.mines())
                .put("nearMisses", totals.nearMisses())
                .list("hitNames", totals.hitNames(), name -> name)
                .list("sunkNames", totals.sunkNames(), name -> name)
                .list("outlines", totals.outlines(), cells -> Fields.listOf(cells, rules.letters()::format))
                .toMap();
    }

    private static Totals readTotals(Node node, RuleSet rules) {
        node.withKeys("cells", "hits", "sunk", "mines", "nearMisses", "hitNames", "sunkNames", "outlines");
        int most = Limits.SHOTS_PER_TURN;
        return Totals.of(node.cells("cells", most, rules), node.get("hits").number(0, most))
                .withSunk(node.number("sunk", 0, most, 0))
                .withMines(node.number("mines", 0, most, 0))
                .withNearMisses(node.number("nearMisses", 0, most, 0))
                .withHitNames(node.items("hitNames", most, Node::text))
                .withSunkNames(node.items("sunkNames", most, Node::text))
                .withOutlines(node.items("outlines", most, cells -> FleetData.decks(cells, rules)));
    }

    /** The move itself is in the history. */
    static Map<String, Object> write(Event event, RuleSet rules) {
        return new Fields()
                .put("kind", event.kind())
                .put("player", event.player().number())
                .put("moveNumber", event.moveNumber())
                .optional("shot", event.shot().map(shot -> write(shot, rules)))
                .optional("name", event.name())
                .toMap();
    }
}
