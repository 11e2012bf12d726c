package io.github.battleship4j.testing;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;
import static io.github.battleship4j.testing.Typed.cell;
import static io.github.battleship4j.testing.Typed.cells;
import static io.github.battleship4j.testing.Typed.fleet;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameState;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShotResult;
import java.util.Collections;
import java.util.List;

/** A small game for the examples, and its grids as pictures. */
public final class Paper {
    /** The classic rules on six columns and four rows, with three ships. */
    public static final RuleSet SMALL = RuleSet.classic().withBoard(6, 4).withShips(3, 2, 1);

    /**
     * A fleet for them. Its columns D and E are water.
     *
     * <pre>
     * ###...
     * .....#
     * .....#
     * .#....
     * </pre>
     */
    public static final String FLEET = "A1-C1 F2-F3 B4";

    /** The shots that sink it. */
    public static final String DECKS = "A1 B1 C1 F2 F3 B4";

    private Paper() {}

    /** Both players hide the same fleet, and player 1 begins. */
    public static Game game(RuleSet rules, String fleet) {
        return Battleship.newGame(rules, FIRST).place(FIRST, fleet(fleet)).place(SECOND, fleet(fleet));
    }

    public static Game game(RuleSet rules) {
        return game(rules, FLEET);
    }

    /** Player 1 shoots alone, so that an example need not wait for turns. */
    public static Game solo(RuleSet rules, String fleet) {
        return Battleship.newSoloGame(rules, FIRST, fleet(fleet));
    }

    /** One shot after another, each by whoever is on turn. */
    public static Game after(Game start, String shots) {
        Game game = start;
        for (Cell cell : cells(shots)) {
            game = game.fire(game.turn(), cell);
        }
        return game;
    }

    public static Game afterVolley(Game game, String shots) {
        return game.play(Move.fire(game.turn(), cells(shots)));
    }

    public static Game afterUsing(Game game, String ability, String aim) {
        return game.play(Move.use(game.turn(), ability, cell(aim)));
    }

    public static ShotResult lastShot(GameState game) {
        return game.lastShot().orElseThrow();
    }

    public static List<ShotResult> lastShots(GameState game) {
        return game.lastMove().orElseThrow().shots();
    }

    public static List<Outcome> outcomes(GameState game) {
        return game.history().stream()
                .flatMap(move -> move.shots().stream())
                .map(ShotResult::outcome)
                .toList();
    }

    /** Player 2's waters, as player 1 has drawn them. */
    public static String shootersGrid(Game game) {
        return grid(game.viewFor(FIRST), SECOND);
    }

    /** Player 2's waters, as player 2 has drawn them. */
    public static String ownersGrid(Game game) {
        return grid(game.viewFor(SECOND), SECOND);
    }

    public static String grid(PlayerView view, Player owner) {
        StringBuilder picture = new StringBuilder();
        for (Cell cell : NaiveGeometry.board(view.rules())) {
            picture.append(sign(view.mark(owner, cell)));
            picture.append(cell.column() == view.rules().width() - 1 ? "\n" : "");
        }
        return picture.toString();
    }

    private static char sign(Mark mark) {
        return switch (mark) {
            case BLANK -> '.';
            case ISLAND -> '^';
            case DOT -> ':';
            case MISS -> 'o';
            case HIT -> 'x';
            case SUNK -> 'X';
            case SPENT_MINE -> '!';
            case SHIP -> '#';
            case MINE -> '*';
            case FOUND -> '=';
            case STALE -> ':';
            case FIRED -> '?';
            case NEAR_MISS -> '+';
        };
    }

    /** The classes of player 2 that a viewer has not struck off, a name for each ship. */
    public static List<String> afloat(Game game, Player viewer) {
        return game.viewFor(viewer).shipsAfloat(SECOND).stream()
                .flatMap(ships -> Collections.nCopies(ships.count(), ships.name()).stream())
                .toList();
    }

    /** The small game with the lines of a rules file on top. */
    public static RuleSet rules(String lines) {
        return Notation.parseRules(
                "board: 6x4\n" + (lines.contains("ships:") ? "" : "ships: 3 2 1\n") + lines.replace("; ", "\n"));
    }

    /** Moves as players call them, each by whoever is on turn, with a slash between them. */
    public static Game afterMoves(Game start, String moves) {
        Game game = start;
        for (String move : moves.split("/", -1)) {
            game = game.play(Notation.parseMove(move, game.rules(), game.turn()));
        }
        return game;
    }

    public static String lastLine(GameState game) {
        return Notation.format(game.lastMove().orElseThrow(), game.rules());
    }
}
