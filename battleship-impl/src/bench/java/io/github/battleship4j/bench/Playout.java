package io.github.battleship4j.bench;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Outcome;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** A game ready to start, and the shots that take it to its end, each player shooting in a random order. */
record Playout(Game start, List<Cell> shots) {
    /** Several playouts share each pair of fleets, as those of a search do. */
    static List<Playout> of(RuleSet rules, int fleetPairs, int playoutsEach) {
        List<Playout> playouts = new ArrayList<>();
        Random random = new Random(1);
        for (int pair = 0; pair < fleetPairs; pair++) {
            Game start = Battleship.newGame(rules, Player.FIRST)
                    .place(Player.FIRST, Battleship.randomFleet(rules, Player.FIRST, pair))
                    .place(Player.SECOND, Battleship.randomFleet(rules, Player.SECOND, pair));
            for (int playout = 0; playout < playoutsEach; playout++) {
                playouts.add(from(start, random));
            }
        }
        return playouts;
    }

    private static Playout from(Game start, Random random) {
        Map<Player, Iterator<Cell>> orders = new EnumMap<>(Player.class);
        for (Player player : Player.values()) {
            List<Cell> order = new ArrayList<>(start.targets());
            Collections.shuffle(order, random);
            orders.put(player, order.iterator());
        }
        List<Cell> shots = new ArrayList<>();
        Game game = start;
        while (!game.isOver()) {
            Cell target = orders.get(game.turn()).next();
            shots.add(target);
            game = game.fire(game.turn(), target);
        }
        return new Playout(start, shots);
    }

    Game after(int shotCount) {
        Game game = start;
        for (Cell target : shots.subList(0, shotCount)) {
            game = game.fire(game.turn(), target);
        }
        return game;
    }

    /** The shots of a run of games in one array, with null after each game, cut to a fixed number of shots. */
    static Cell[] tape(List<Playout> playouts, int shotCount) {
        List<Cell> tape = new ArrayList<>();
        int left = shotCount;
        for (int at = 0; left > 0; at++) {
            List<Cell> shots = playouts.get(at).shots();
            tape.addAll(shots.subList(0, Math.min(left, shots.size())));
            tape.add(null);
            left -= shots.size();
        }
        return tape.toArray(Cell[]::new);
    }

    /** Plays a tape, and counts the shots that sank a ship, so that every answer is read. */
    static int sinkings(Game[] starts, Cell[] tape) {
        int sinkings = 0;
        int at = 0;
        for (int played = 0; at < tape.length; played++, at++) {
            Game game = starts[played];
            for (; tape[at] != null; at++) {
                game = game.fire(game.turn(), tape[at]);
                sinkings += game.lastShot().orElseThrow().outcome() == Outcome.SUNK ? 1 : 0;
            }
        }
        return sinkings;
    }

    static Game[] starts(List<Playout> playouts) {
        return playouts.stream().map(Playout::start).toArray(Game[]::new);
    }
}
