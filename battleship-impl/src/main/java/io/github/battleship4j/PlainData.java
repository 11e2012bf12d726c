package io.github.battleship4j;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.GameView;
import io.github.battleship4j.api.Message;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.NotationException;
import io.github.battleship4j.api.Placement;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.Puzzle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Sheet;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.api.Violation;
import io.github.battleship4j.api.rule.Rule;
import io.github.battleship4j.data.FleetData;
import io.github.battleship4j.data.MessageData;
import io.github.battleship4j.data.MoveData;
import io.github.battleship4j.data.Node;
import io.github.battleship4j.data.PuzzleData;
import io.github.battleship4j.data.RulesData;
import io.github.battleship4j.data.ViewData;
import io.github.battleship4j.notation.table.KnownRules;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Values as trees of maps, lists, strings, numbers and booleans, which any JSON library writes and reads in one line.
 *
 * <pre>{@code
 * String json = mapper.writeValueAsString(PlainData.of(game.viewFor(player)));
 * Move move = PlainData.toMove(mapper.readValue(request, Object.class), game.rules(), player);
 * }</pre>
 *
 * <p>An {@code of} method returns a new tree that is yours to change. It holds no null, and names cells in the agreed
 * letters, as in {@code "J10"}. The jar has its JSON Schema as {@code META-INF/battleship4j.schema.json}.
 *
 * <p>A {@code to} method reads it back as an equal value, in this version and in every later one. It takes whatever a JSON
 * library made of a client's request, null too, and throws only {@link NotationException}, which names the path to the
 * fault. An unknown key is a fault in what a user sends: rules, a fleet or a move. In what a server writes it is passed
 * over, since a later release may have added it.
 */
public final class PlainData {
    private PlainData() {}

    /**
     * {@return every rule, spelled out}
     *
     * @param rules any rules
     */
    public static Map<String, Object> of(RuleSet rules) {
        return Node.versioned(RulesData.write(rules));
    }

    /**
     * {@return the rules} What is left out is as in the preset under {@code base}, or in the classic game.
     *
     * @param data such as <code>{"width": 12, "mines": 3}</code>
     */
    public static RuleSet toRules(@Nullable Object data) {
        return toRules(data, List.of());
    }

    /**
     * {@return what {@link #toRules(Object)} does, where rules of your own may be named}
     *
     * @param data a tree
     * @param known one rule of each key, in any setting
     */
    public static RuleSet toRules(@Nullable Object data, List<Rule> known) {
        return RulesData.read(Node.root(data), new KnownRules(known));
    }

    /**
     * {@return a fleet's ships and mines}
     *
     * @param fleet any fleet, legal or not
     * @param rules the rules that give the letters
     */
    public static Map<String, Object> of(Fleet fleet, RuleSet rules) {
        return Node.versioned(FleetData.write(fleet, rules));
    }

    /**
     * {@return the fleet} Whether it is legal is a question for a {@link Placement}.
     *
     * @param data such as <code>{"ships": [{"cells": ["A1", "B1"]}], "mines": ["C8"]}</code>
     * @param rules the rules that give the letters
     */
    public static Fleet toFleet(@Nullable Object data, RuleSet rules) {
        return FleetData.read(Node.root(data), rules);
    }

    /**
     * {@return a move with its player}
     *
     * @param move any move
     * @param rules the rules that give the letters
     */
    public static Map<String, Object> of(Move move, RuleSet rules) {
        return Node.versioned(MoveData.write(move, rules));
    }

    /**
     * {@return the move} Whether it is legal is a question for {@link GameState#check}.
     *
     * @param data such as <code>{"cells": ["B6"]}</code> or <code>{"ability": "radar", "cells": ["E5"]}</code>
     * @param rules the rules that give the letters
     * @param player who sent it; a move that names the other player is refused
     */
    public static Move toMove(@Nullable Object data, RuleSet rules, Player player) {
        return MoveData.readMove(Node.root(data), rules, Optional.of(player));
    }

    /**
     * {@return a move with its answers, which everyone may see}
     *
     * @param result a line of a history
     * @param rules the rules that give the letters
     */
    public static Map<String, Object> of(MoveResult result, RuleSet rules) {
        return Node.versioned(MoveData.write(result, rules));
    }

    /**
     * {@return the move with its answers} Whether the rules allow them is a question for {@link Sheet#check}.
     *
     * @param data as {@link #of(MoveResult, RuleSet)} writes it
     * @param rules the rules that give the letters
     */
    public static MoveResult toMoveResult(@Nullable Object data, RuleSet rules) {
        return MoveData.readResult(Node.root(data).open(), rules, Optional.empty());
    }

    /**
     * {@return the answer to one shot, which everyone may see}
     *
     * @param shot any answer
     * @param rules the rules that give the letters
     */
    public static Map<String, Object> of(ShotResult shot, RuleSet rules) {
        return Node.versioned(MoveData.write(shot, rules));
    }

    /**
     * {@return the answer to one shot}
     *
     * @param data as {@link #of(ShotResult, RuleSet)} writes it
     * @param rules the rules that give the letters
     */
    public static ShotResult toShotResult(@Nullable Object data, RuleSet rules) {
        return MoveData.readShot(Node.root(data).open(), rules, Optional.empty());
    }

    /**
     * {@return all that a client needs to draw a game, and nothing that the view does not hold}
     *
     * @param view a player's or a spectator's, in any phase
     */
    public static Map<String, Object> of(GameView view) {
        return Node.versioned(ViewData.write(view));
    }

    /**
     * {@return the view, which is a {@link PlayerView} if the data names its player} The history is played again, and
     * whatever else is given must follow from it.
     *
     * @param data as {@link #of(GameView)} writes it
     */
    public static GameView toView(@Nullable Object data) {
        return toView(data, List.of());
    }

    /**
     * {@return what {@link #toView(Object)} does, where rules of your own may be named}
     *
     * @param data a tree
     * @param known one rule of each key, in any setting
     */
    public static GameView toView(@Nullable Object data, List<Rule> known) {
        return ViewData.read(Node.root(data).openIfWritten(), new KnownRules(known));
    }

    /**
     * {@return the view of a player, such as a bot needs}
     *
     * @param data as {@link #toView} takes it, but not a spectator's
     */
    public static PlayerView toPlayerView(@Nullable Object data) {
        return toPlayerView(data, List.of());
    }

    /**
     * {@return what {@link #toPlayerView(Object)} does, where rules of your own may be named}
     *
     * @param data a tree
     * @param known one rule of each key, in any setting
     */
    public static PlayerView toPlayerView(@Nullable Object data, List<Rule> known) {
        return ViewData.readOfPlayer(Node.root(data).openIfWritten(), new KnownRules(known));
    }

    /**
     * {@return a reason with its kind, its cells, and its message both in English and as a key and arguments}
     *
     * @param violation any reason
     * @param rules the rules that give the letters
     */
    public static Map<String, Object> of(Violation violation, RuleSet rules) {
        return Node.versioned(MessageData.write(violation, rules));
    }

    /**
     * {@return the reason}
     *
     * @param data as {@link #of(Violation, RuleSet)} writes it
     * @param rules the rules that give the letters
     */
    public static Violation toViolation(@Nullable Object data, RuleSet rules) {
        return MessageData.readViolation(Node.root(data).open(), rules);
    }

    /**
     * {@return a message in English and as a key and arguments, for a client to translate}
     *
     * @param message of an exception, a notice, a puzzle's step or a rule
     */
    public static Map<String, Object> of(Message message) {
        return Node.versioned(MessageData.write(message));
    }

    /**
     * {@return a puzzle's rules, tallies and givens} A tally that is withheld is {@code "?"}.
     *
     * @param puzzle any puzzle
     */
    public static Map<String, Object> of(Puzzle puzzle) {
        return Node.versioned(PuzzleData.write(puzzle));
    }

    /**
     * {@return the puzzle}
     *
     * @param data as {@link #of(Puzzle)} writes it
     */
    public static Puzzle toPuzzle(@Nullable Object data) {
        return PuzzleData.read(Node.root(data).openIfWritten());
    }
}
