package io.github.battleship4j.bots;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Ship;
import io.github.battleship4j.api.ShotResult;
import io.github.battleship4j.testing.Scenario;
import io.github.battleship4j.util.SplitMix64;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Lets bots play. Every move goes through the referee, which refuses an illegal one. */
final class Games {
    static final List<Bot> ALL = List.of(Bots.random(), Bots.hunter(), Bots.density(), Bots.admiral());
    static final List<Bot> SENSIBLE = ALL.subList(1, ALL.size());

    /** The admiral with no move but shots and those that the rules demand. */
    static final Bot ONLY_SHOOTS = (view, seed) -> view.demand().isPresent()
            ? Bots.random().choose(view, seed)
            : Strategy.ADMIRAL.attack(
                    view, List.of(), Prior.UNIFORM, new SplitMix64(SplitMix64.derive(seed, view.moveCount())));

    private Games() {}

    static Game duel(Scenario scenario) {
        return Battleship.newGame(scenario.rules(), scenario.first())
                .place(Player.FIRST, scenario.firstFleet())
                .place(Player.SECOND, scenario.secondFleet());
    }

    static Game solo(Scenario scenario) {
        Player shooter = scenario.first();
        return Battleship.newSoloGame(scenario.rules(), shooter, scenario.fleet(shooter.opponent()));
    }

    /** A solo game against straight ships, given as in {@code "A1-C1 E5"}. */
    static Game solo(RuleSet rules, String ships) {
        Fleet fleet = Fleet.of();
        for (String ship : ships.split(" ", -1)) {
            String[] ends = ship.split("-", -1);
            fleet = fleet.plus(Ship.between(Cell.parse(ends[0]), Cell.parse(ends[ends.length - 1])));
        }
        return Battleship.newSoloGame(rules, Player.FIRST, fleet);
    }

    static List<Cell> cells(String cells) {
        return Stream.of(cells.split(" ", -1)).map(Cell::parse).toList();
    }

    static Game fire(Game start, String cells) {
        Game game = start;
        for (Cell cell : cells(cells)) {
            game = game.fire(game.turn(), cell);
        }
        return game;
    }

    static Move choice(Bot bot, Game game, long seed) {
        return bot.choose(game.viewFor(game.turn()), seed);
    }

    static Game finish(Game start, Bot bot, long seed) {
        Game game = start;
        while (!game.isOver()) {
            game = game.play(choice(bot, game, seed));
        }
        return game;
    }

    static List<ShotResult> shots(Game game) {
        return game.history().stream().flatMap(move -> move.shots().stream()).toList();
    }

    /** How many of so many games a bot wins, with random fleets and the first move in every other one. */
    static int wins(RuleSet rules, Bot bot, Bot other, int games) {
        int wins = 0;
        for (int seed = 0; seed < games; seed++) {
            Game game = Battleship.newGame(rules, seed % 2 == 0 ? Player.FIRST : Player.SECOND);
            for (Player player : Player.values()) {
                game = game.place(player, Battleship.randomFleet(rules, player, seed));
            }
            while (!game.isOver()) {
                game = game.play(game.turn() == Player.FIRST ? bot : other, seed);
            }
            wins += game.winner().equals(Optional.of(Player.FIRST)) ? 1 : 0;
        }
        return wins;
    }
}
