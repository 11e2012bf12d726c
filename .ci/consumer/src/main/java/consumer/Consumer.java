package consumer;

import static io.github.battleship4j.api.Player.FIRST;
import static io.github.battleship4j.api.Player.SECOND;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.Notation;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;

/** Defines a variant, writes a bot, plays, saves and counts, with nothing but the installed jars. */
public final class Consumer {
    private Consumer() {}

    public static void main(String[] args) {
        RuleSet rules =
                RuleSet.classic().withBoard(12, 11).withMines(2).plusShips(ShipClass.of("hook", Shape.parse("#./##")));
        Bot inOrder = (view, seed) -> Move.fire(view.player(), view.targets().get(0));
        Game game = Battleship.newGame(rules, FIRST)
                .place(FIRST, Battleship.randomFleet(rules, FIRST, 1))
                .place(SECOND, Battleship.randomFleet(rules, SECOND, 2));
        while (!game.isOver()) {
            Bot bot = game.turn() == FIRST ? inOrder : Bots.density();
            game = game.play(bot.choose(game.viewFor(game.turn()), 3));
        }
        require(Notation.parseGame(Notation.format(game)).equals(game), "a saved game reads back");
        require(Analysis.count(RuleSet.classic().withBoard(7, 7), FIRST).intValue() == 406_664, "the count is right");
        System.out.println(game + " from " + Battleship.class.getModule());
    }

    private static void require(boolean holds, String claim) {
        if (!holds) {
            throw new AssertionError("it is not true that " + claim);
        }
    }
}
