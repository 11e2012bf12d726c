package io.github.battleship4j.examples;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;

import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Area;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.Reveal;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.api.Touching;
import java.io.PrintStream;
import java.security.SecureRandom;
import java.util.Random;

/** A new game is a value, not a subclass. Placement, bots, text and pictures work on it as on any preset. */
public final class CustomVariant {
    /** A wide strait with islands, a bent ship, a flagship that one good shot sinks, mines and a lookout. */
    static final RuleSet STRAIT = RuleSet.classic()
            .withBoard(14, 9)
            .withIslands(Cell.parse("G4"), Cell.parse("H4"), Cell.parse("G5"), Cell.parse("C8"))
            .withShips(
                    ShipClass.of("flagship", Shape.parse("##@##")),
                    ShipClass.of("dredger", Shape.parse("#./#./##")).withMirrorable(true),
                    ShipClass.of("cutter", 2).withCount(3))
            .withTouching(Touching.CORNERS)
            .withReveal(Reveal.NAME_ON_SINKING)
            .withMines(2)
            .withAbilities(Ability.scan("lookout", Area.column()).withCharges(2));

    private CustomVariant() {}

    public static void main(String[] args) {
        run(new SecureRandom(), System.out);
    }

    static Game run(Random seeds, PrintStream out) {
        out.println("The same rules as a file, for ./battleship play --rules FILE:");
        out.println(Notation.format(STRAIT));

        Game game = Battleship.newGame(STRAIT, FIRST)
                .place(FIRST, Battleship.randomFleet(STRAIT, FIRST, seeds.nextLong()))
                .place(SECOND, Battleship.randomFleet(STRAIT, SECOND, seeds.nextLong()));
        Bot bot = Bots.hunter();
        while (!game.isOver()) {
            game = game.play(bot, seeds.nextLong());
        }

        Player winner = game.winner().orElseThrow();
        out.println(Notation.toText(game.viewFor(winner)));
        out.println("Player " + winner.number() + " won after " + game.moveCount() + " moves.");
        return game;
    }
}
