package io.github.battleship4j.examples;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Mark;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import java.io.PrintStream;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;

/**
 * A bot that shoots beside a wounded ship or a near miss if there is one, and otherwise on the dark squares of a chessboard. It takes
 * the board and the size of a volley from its view, so it plays any rules.
 */
public final class CustomBot implements Bot {
    private static final int GAMES = 100;

    @Override
    public Move choose(PlayerView view, long seed) {
        List<Cell> targets = new ArrayList<>(view.targets());
        // The sort is stable, so the shuffle breaks its ties. One seed may serve a whole game: mix in the move.
        Collections.shuffle(targets, new Random(seed + view.moveCount()));
        targets.sort(Comparator.comparing(cell -> prospect(view, cell)));
        return Move.fire(view.player(), targets.subList(0, view.shotsThisTurn()));
    }

    /** Best first. */
    private enum Prospect {
        BESIDE_A_HIT,
        DARK_SQUARE,
        LIGHT_SQUARE,
        HOPELESS
    }

    private static Prospect prospect(PlayerView view, Cell cell) {
        Player enemy = view.player().opponent();
        if (view.mark(enemy, cell) != Mark.BLANK) {
            return view.mark(enemy, cell) == Mark.FOUND ? Prospect.BESIDE_A_HIT : Prospect.HOPELESS;
        }
        for (Cell neighbour : view.rules().neighbours(cell)) {
            if (view.mark(enemy, neighbour) == Mark.HIT || view.mark(enemy, neighbour) == Mark.NEAR_MISS) {
                return Prospect.BESIDE_A_HIT;
            }
        }
        return (cell.column() + cell.row()) % 2 == 0 ? Prospect.DARK_SQUARE : Prospect.LIGHT_SQUARE;
    }

    public static void main(String[] args) {
        compare(GAMES, new SecureRandom(), System.out);
    }

    /** Sets this bot and two of the library's against the same fleets. */
    static void compare(int games, Random seeds, PrintStream out) {
        RuleSet rules = RuleSet.classic();
        FleetSource source = Battleship.fleets(rules, SECOND, FleetStyle.UNIFORM);
        List<Fleet> fleets = seeds.longs(games).mapToObj(source::draw).toList();

        out.println("Mean moves to sink a classic fleet, over " + games + " fleets:");
        out.printf(Locale.ROOT, "random %.1f%n", meanMoves(Bots.random(), rules, fleets, seeds));
        out.printf(Locale.ROOT, "custom %.1f%n", meanMoves(new CustomBot(), rules, fleets, seeds));
        out.printf(Locale.ROOT, "hunter %.1f%n", meanMoves(Bots.hunter(), rules, fleets, seeds));
    }

    static double meanMoves(Bot bot, RuleSet rules, List<Fleet> fleets, Random seeds) {
        double moves = 0;
        for (Fleet fleet : fleets) {
            long seed = seeds.nextLong();
            Game game = Battleship.newSoloGame(rules, FIRST, fleet);
            while (!game.isOver()) {
                game = game.play(bot, seed);
            }
            moves += game.moveCount();
        }
        return moves / fleets.size();
    }
}
