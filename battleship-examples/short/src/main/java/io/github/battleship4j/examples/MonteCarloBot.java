package io.github.battleship4j.examples;

import static io.github.battleship4j.api.Player.SECOND;

import io.github.battleship4j.Analysis;
import io.github.battleship4j.Battleship;
import io.github.battleship4j.Bots;
import io.github.battleship4j.api.Bot;
import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.Game;
import io.github.battleship4j.api.GameSampler;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import java.security.SecureRandom;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/**
 * A bot that searches. It imagines many games that fit what it knows, tries each legal move in all of them, and makes the one
 * that hits most. It knows no rule of its own, so it also uses whatever abilities shoot.
 *
 * @param games how many it imagines for one move
 */
public record MonteCarloBot(int games) implements Bot {
    private static final int FLEETS = 50;

    @Override
    public Move choose(PlayerView view, long seed) {
        GameSampler sampler = Analysis.sampler(view);
        List<Move> moves = view.legalMoves();
        int[] hits = new int[moves.size()];
        // One seed may serve a whole game: mix in the move.
        for (long draw :
                new SplittableRandom(seed + view.moveCount()).longs(games).toArray()) {
            Game imagined = sampler.draw(draw);
            for (int at = 0; at < hits.length; at++) {
                hits[at] +=
                        imagined.play(moves.get(at)).lastMove().orElseThrow().hits();
            }
        }
        return moves.get(IntStream.range(0, hits.length)
                .boxed()
                .max(Comparator.comparingInt(at -> hits[at]))
                .orElseThrow());
    }

    public static void main(String[] args) {
        Random seeds = new SecureRandom();
        RuleSet rules = RuleSet.preset("milton-bradley");
        List<Fleet> fleets = seeds.longs(FLEETS)
                .mapToObj(Battleship.fleets(rules, SECOND, FleetStyle.UNIFORM)::draw)
                .toList();

        System.out.println("Mean moves to sink the fleet of the boxed game, over " + FLEETS + " fleets:");
        System.out.printf(Locale.ROOT, "hunter %.1f%n", CustomBot.meanMoves(Bots.hunter(), rules, fleets, seeds));
        System.out.printf(
                Locale.ROOT, "search %.1f%n", CustomBot.meanMoves(new MonteCarloBot(300), rules, fleets, seeds));
    }
}
