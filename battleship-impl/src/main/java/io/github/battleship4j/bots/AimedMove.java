package io.github.battleship4j.bots;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.Tracker;
import io.github.battleship4j.util.SplitMix64;
import io.github.battleship4j.views.History;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;

/** The move of a bot that reasons: an ability if one is worth its turn, and else the cells with the best scores. */
final class AimedMove {
    /** The most decks that are looked at for one move. It lets a classic fleet have a board of 100 by 100. */
    static final int MOST_DECKS = 200_000;
    /** On a larger board, the best cell of one stretch of water is as good as the best of all. */
    private static final int LARGE_BOARD = 50 * 50;

    /** A move, and whether a layout was found for each of its shots. */
    private record Aim(Move move, boolean isProved) {}

    private AimedMove() {}

    static Move choose(
            PlayerView view, List<Ability> abilities, SplitMix64 random, Function<FleetProblem, CellScorer> scorer) {
        if (Tracker.suits(History.standingOf(view), view.player().opponent())) {
            return TrackedMove.choose(view, abilities, random);
        }
        Evidence evidence = Evidence.of(view);
        RuleSet rules = view.rules();
        int start = random.below(evidence.board().size());
        IntFunction<Aim> inStretch = cellsPerRow ->
                aim(view, abilities, FleetProblem.inStretch(evidence, start, cellsPerRow, MOST_DECKS), random, scorer);
        if (rules.width() * rules.height() > LARGE_BOARD) {
            Aim nearby = inStretch.apply(rules.width() + view.shotsThisTurn());
            if (nearby.isProved()) {
                return nearby.move();
            }
        }
        return inStretch.apply(Integer.MAX_VALUE).move();
    }

    private static Aim aim(
            PlayerView view,
            List<Ability> abilities,
            FleetProblem problem,
            SplitMix64 random,
            Function<FleetProblem, CellScorer> scorer) {
        OpenCells openCells = new OpenCells(problem, view);
        Optional<Move> ability = AbilityChoice.of(view, abilities, problem, openCells, random);
        if (ability.isPresent()) {
            return new Aim(ability.get(), true);
        }
        VolleyPicker picker = new VolleyPicker(problem, view, openCells, random);
        Move volley = picker.volley(scorer.apply(problem));
        return new Aim(volley, picker.isProved());
    }
}
