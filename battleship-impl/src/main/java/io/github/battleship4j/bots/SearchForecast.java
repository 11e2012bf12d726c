package io.github.battleship4j.bots;

import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.Touching;
import io.github.battleship4j.grid.Grid;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Where the opponent will search next: by the board's outline, by where it has shot, and by where it has found ships. */
final class SearchForecast {
    private static final List<Trace> TRACES = List.of(Trace.SHOTS, Trace.EARLY_SHOTS, Trace.OWN_DECKS);
    private static final int FEATURES = Outline.FEATURES + Heat.countFor(TRACES);

    /** A game's search is learned in this many stretches, each as picks among the cells that were open at its start. */
    private static final int STRETCHES = 5;

    /** The shots of one game are far from independent, so no more than these count. */
    private static final int MOST_PICKS = 60;

    private final RuleSet rules;
    private final Outline outline;
    private final Grid grid;
    private final Heat heat;

    private SearchForecast(RuleSet rules, RecentGames past) {
        this.rules = rules;
        outline = Outline.of(rules);
        grid = Grid.of(rules);
        heat = new Heat(past, TRACES);
    }

    static RandomSearch of(RuleSet rules, RecentGames past) {
        SearchForecast forecast = new SearchForecast(rules, past);
        double[] expected = new double[FEATURES];
        double[] doubts = new double[FEATURES];
        // Most ways to search begin in the middle, where ships fit in the most ways.
        expected[Outline.EDGE] = -0.4;
        expected[Outline.FAR] = -0.3;
        Arrays.fill(doubts, 0.3);
        Arrays.fill(doubts, 0, Outline.FEATURES, 0.5);
        ChoiceModel model = new ChoiceModel(expected, doubts);
        for (PastGame game : past.games()) {
            if (game.enemy().shots().length > 0) {
                model.learn(forecast.choicesOf(game));
                forecast.heat.add(game);
            }
        }
        double[] appeals = new double[past.cells()];
        Arrays.setAll(appeals, cell -> forecast.isWater(cell) ? model.appeal(forecast.features(cell)) : 0);
        return new RandomSearch(rules, appeals);
    }

    private boolean isWater(int cell) {
        return !grid.islands().contains(cell);
    }

    private double[] features(int cell) {
        double[] features = new double[FEATURES];
        outline.addTo(features, cell, 1);
        heat.addTo(features, Outline.FEATURES, cell, 1);
        return features;
    }

    /** Shots on or beside a ship that was hit finish it, and say nothing of the search. */
    private List<ChoiceModel.Choice> choicesOf(PastGame game) {
        int[][] shipAt = new int[outline.cells()][];
        game.own().ships().forEach(ship -> Arrays.stream(ship).forEach(deck -> shipAt[deck] = ship));
        double[][] features = new double[outline.cells()][];
        Arrays.setAll(features, this::features);
        double[] ones = new double[outline.cells()];
        Arrays.fill(ones, 1);
        int[] shots = game.enemy().shots();
        int closed = rules.touching() == Touching.NONE ? Outline.AT_CORNER : Outline.BESIDE;
        byte[] nearness = new byte[outline.cells()];
        int length = shots.length / STRETCHES + 1;
        int step = shots.length / MOST_PICKS + 1;
        List<ChoiceModel.Choice> choices = new ArrayList<>();
        for (int start = 0; start < shots.length; start += length) {
            List<double[]> options = IntStream.range(0, outline.cells())
                    .filter(cell -> nearness[cell] < closed && isWater(cell))
                    .mapToObj(cell -> features[cell])
                    .collect(Collectors.toList());
            List<double[]> picks = new ArrayList<>();
            for (int at = start; at < Math.min(start + length, shots.length); at++) {
                int shot = shots[at];
                if (nearness[shot] < closed && at % step == 0 && isWater(shot)) {
                    picks.add(features[shot]);
                }
                if (shipAt[shot] != null && nearness[shot] < Outline.ON) {
                    outline.markRound(shipAt[shot], nearness);
                }
                nearness[shot] = Outline.ON;
            }
            if (!picks.isEmpty()) {
                choices.add(new ChoiceModel.Choice(options, ones, picks));
            }
        }
        return choices;
    }
}
