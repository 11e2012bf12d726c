package io.github.battleship4j.bots;

import io.github.battleship4j.api.Move;
import io.github.battleship4j.api.PlayerView;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.inference.Evidence;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.util.SplitMix64;
import java.util.Optional;
import java.util.function.Function;

/** The move of a bot that reasons: an ability if one is worth its turn, and else the cells with the best scores. */
final class AimedMove {
    /** The most decks that are looked at for one move. It lets a classic fleet have a board of 100 by 100. */
    static final int MOST_DECKS = 200_000;
    /** On a larger board, the best cell of one stretch of water is as good as the best of all. */
    private static final int LARGE_BOARD = 50 * 50;

    private AimedMove() {}

    static Move choose(PlayerView view, SplitMix64 random, Function<FleetProblem, CellScorer> scorer) {
        Evidence evidence = Evidence.of(view);
        RuleSet rules = view.rules();
        int start = random.below(evidence.board().size());
        // Without a layout for each shot in the stretch, the whole board is looked at after all.
        boolean triesStretch = rules.width() * rules.height() > LARGE_BOARD;
        while (true) {
            int cellsPerRow = triesStretch ? rules.width() + view.shotsThisTurn() : Integer.MAX_VALUE;
            FleetProblem problem = FleetProblem.inStretch(evidence, start, cellsPerRow, MOST_DECKS);
            OpenCells openCells = new OpenCells(problem);
            Optional<Move> ability = AbilityChoice.of(view, problem, openCells, random);
            if (ability.isPresent()) {
                return ability.get();
            }
            VolleyPicker picker = new VolleyPicker(problem, view, openCells, random);
            Move volley = picker.volley(scorer.apply(problem));
            if (!triesStretch || picker.isProved()) {
                return volley;
            }
            triesStretch = false;
        }
    }
}
