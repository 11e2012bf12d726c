package io.github.battleship4j.examples;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.MoveResult;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Side;
import java.io.PrintStream;
import java.security.SecureRandom;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;

/**
 * A host game with an economy of its own: each player spends a budget at the shipyard and fills three captain slots.
 * Prices and slots are the host's business. The library sees only the {@link Side} that comes of them.
 */
public final class Flotilla {
    static final int BUDGET = 30;
    static final int CAPTAIN_SLOTS = 3;
    static final int MINE_PRICE = 2;

    /** What the shipyard sells. A small ship is hard to find, so it costs more by the deck. */
    enum Hull {
        CARRIER(7, ShipClass.of("carrier", Shape.parse("####/.##."))),
        CRUISER(6, ShipClass.of("cruiser", 4)),
        CORVETTE(5, ShipClass.of("corvette", 2)),
        SUBMARINE(8, ShipClass.of("submarine", 1));

        private final int price;

        @SuppressWarnings("ImmutableEnumChecker") // It is immutable, though it lacks Error Prone's annotation.
        private final ShipClass ship;

        Hull(int price, ShipClass ship) {
            this.price = price;
            this.ship = ship;
        }
    }

    enum Captain {
        GUNNER,
        TORPEDOMAN,
        BOMBARDIER,
        NAVIGATOR,
        LOOKOUT;

        Ability ability() {
            return switch (this) {
                case GUNNER -> Ability.strike("broadside", Area.box(3, 1)).withCharges(3);
                case TORPEDOMAN -> Ability.strike("torpedo", Area.row());
                case BOMBARDIER ->
                    Ability.strike("barrage", Area.parse(".#./#@#/.#.")).withCharges(2);
                case NAVIGATOR -> Ability.scan("sounding", Area.column()).withCharges(2);
                case LOOKOUT -> Ability.scan("spyglass", Area.box(3, 3)).withCharges(2);
            };
        }
    }

    private Flotilla() {}

    /** Turns an order into a side. A hull that is ordered twice becomes one class of two ships. */
    static Side build(List<Hull> hulls, int mines, EnumSet<Captain> captains) {
        int cost = hulls.stream().mapToInt(hull -> hull.price).sum() + mines * MINE_PRICE;
        if (cost > BUDGET) {
            throw new IllegalArgumentException("the order costs " + cost + ", and the budget is " + BUDGET);
        }
        if (captains.size() != CAPTAIN_SLOTS) {
            throw new IllegalArgumentException("choose " + CAPTAIN_SLOTS + " captains, not " + captains.size());
        }
        return Side.of(hulls.stream().map(hull -> hull.ship).toList())
                .withMines(mines)
                .withAbilities(captains.stream().map(Captain::ability).toList());
    }

    public static void main(String[] args) {
        run(new SecureRandom(), System.out);
    }

    static Game run(Random seeds, PrintStream out) {
        Side heavy = build(
                List.of(Hull.CARRIER, Hull.CRUISER, Hull.CRUISER, Hull.CORVETTE),
                3,
                EnumSet.of(Captain.GUNNER, Captain.TORPEDOMAN, Captain.BOMBARDIER));
        Side light = build(
                List.of(Hull.CORVETTE, Hull.CORVETTE, Hull.SUBMARINE, Hull.SUBMARINE),
                2,
                EnumSet.of(Captain.GUNNER, Captain.NAVIGATOR, Captain.LOOKOUT));
        RuleSet rules = RuleSet.classic()
                .withBoard(12, 9)
                .withReveal(Reveal.NAME_ON_SINKING)
                .withSide(FIRST, heavy)
                .withSide(SECOND, light);

        Game game = Battleship.newGame(rules, Battleship.drawLots(seeds.nextLong()))
                .place(FIRST, Battleship.randomFleet(rules, FIRST, seeds.nextLong()))
                .place(SECOND, Battleship.randomFleet(rules, SECOND, seeds.nextLong()));
        Bot bot = Bots.density();
        while (!game.isOver()) {
            game = game.play(bot, seeds.nextLong());
            MoveResult made = game.lastMove().orElseThrow();
            if (made.move().kind() == Move.Kind.ABILITY) {
                out.println(Notation.format(made, rules));
            }
        }

        Player winner = game.winner().orElseThrow();
        out.println(Notation.toText(game.viewFor(winner)));
        out.println("Player " + winner.number() + " won after " + game.moveCount() + " moves.");
        return game;
    }
}
