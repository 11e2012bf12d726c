package io.github.battleship4j.bots;

import io.github.battleship4j.api.Fleet;
import io.github.battleship4j.api.Player;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.api.ShipClass;
import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.CellIndex;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.Piece;
import io.github.battleship4j.inference.Stencil;
import io.github.battleship4j.placement.DefaultPlacement;
import io.github.battleship4j.util.PortableMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;

/**
 * Where the opponent will hide next. It is taken to lay its ships largest first, each by the board's outline, the ships before
 * it, where it has hidden and where it was shot at. The forecast is believed only as far as it would have foretold the recent
 * games, so an opponent that has led it on soon gains nothing by that.
 */
final class FleetForecast implements Prior {
    private static final List<Trace> TRACES = List.of(Trace.DECKS, Trace.OWN_SHOTS, Trace.OWN_EARLY_SHOTS);

    // The features of a place, after those of the outline.
    private static final int MEETS_EDGE = Outline.FEATURES;
    private static final int SMALLEST_ON_EDGE = MEETS_EDGE + 1;
    private static final int SMALLEST_FAR = SMALLEST_ON_EDGE + 1;
    private static final int UPRIGHT = SMALLEST_FAR + 1;
    private static final int TAKEN_OFTEN = UPRIGHT + 1;
    private static final int TAKEN_LATELY = TAKEN_OFTEN + 1;
    private static final int SAME_SIZE = TAKEN_LATELY + 1;
    private static final int TOUCHES = SAME_SIZE + 1;
    private static final int MEETS_CORNER = TOUCHES + 1;
    private static final int CLOSE = MEETS_CORNER + 1;
    private static final int OLD_COMPANY = CLOSE + 1;
    private static final int HEAT = OLD_COMPANY + 1;
    private static final int FEATURES = HEAT + Heat.countFor(TRACES);

    private static final int MOST_PLACES = 400;
    private static final int MOST_SHIPS_LEARNED = 10;
    private static final int MOST_WOUNDS = 16;
    private static final double MOST_TRUST = 0.97;
    private static final double TRUST_FADING = 0.9;

    private final RuleSet rules;
    private final Player owner;
    private final Outline outline;
    private final Heat heat;
    private final ChoiceModel model = new ChoiceModel(new double[FEATURES], doubts());
    /** By the size of a ship. */
    private final Map<Integer, Places> places = new HashMap<>();

    private final Map<Integer, Belief> beliefs = new HashMap<>();
    private final int smallest;

    /** How far the forecast for ships of one size is trusted, and what scales it to 1 for a usual place. */
    private record Belief(double trust, double meanAppeal) {}

    FleetForecast(RuleSet rules, Player owner, RecentGames past) {
        this.rules = rules;
        this.owner = owner;
        outline = Outline.of(rules);
        heat = new Heat(past, TRACES);
        for (ShipClass ships : rules.side(owner).ships()) {
            places.computeIfAbsent(ships.size(), size -> new Places(outline.cells()))
                    .offer(new DefaultPlacement(rules, owner).spacedPositions(Fleet.of(), ships), MOST_PLACES, rules);
        }
        smallest = Collections.min(places.keySet());
        Map<Integer, double[]> foresights = new HashMap<>();
        places.keySet()
                .forEach(size -> foresights.put(size, new double[past.games().size()]));
        for (int number = 0; number < past.games().size(); number++) {
            PastGame game = past.games().get(number);
            List<int[]> ships = new ArrayList<>(game.enemy().ships());
            ships.removeIf(ship -> !places.containsKey(ship.length));
            ships.sort(Comparator.comparingInt(ship -> -ship.length));
            Map<Integer, ChoiceModel.Choice> choices = choicesOf(ships);
            for (Map.Entry<Integer, ChoiceModel.Choice> choice : choices.entrySet()) {
                Objects.requireNonNull(foresights.get(ships.get(choice.getKey()).length))[number] +=
                        model.foresight(choice.getValue());
            }
            model.learn(new ArrayList<>(choices.values()));
            heat.add(game);
            places.values().forEach(Places::fade);
            for (int[] ship : ships) {
                placesOf(ship).take(ship, number);
            }
        }
        places.forEach((size, all) -> beliefs.put(
                size, new Belief(trustAfter(Objects.requireNonNull(foresights.get(size))), meanAppeal(all))));
    }

    /** How far each weight may be from 0, before any game. */
    private static double[] doubts() {
        double[] doubts = new double[FEATURES];
        Arrays.fill(doubts, 0, HEAT, 0.7);
        Arrays.fill(doubts, TAKEN_OFTEN, TOUCHES, 0.3);
        Arrays.fill(doubts, TOUCHES, HEAT, 1.2);
        Arrays.fill(doubts, HEAT, FEATURES, 0.25);
        return doubts;
    }

    private Places placesOf(int[] ship) {
        return Objects.requireNonNull(places.get(ship.length));
    }

    /** By the ship's place in the list. Of a large fleet only some ships are taken. */
    private Map<Integer, ChoiceModel.Choice> choicesOf(List<int[]> ships) {
        Map<Integer, ChoiceModel.Choice> choices = new LinkedHashMap<>();
        byte[] nearness = new byte[outline.cells()];
        BitSet company = new BitSet();
        int tooNear = switch (rules.touching()) {
            case NONE -> Outline.AT_CORNER;
            case CORNERS -> Outline.BESIDE;
            case FREE -> Outline.ON;
        };
        int step = (ships.size() - 1) / MOST_SHIPS_LEARNED + 1;
        for (int at = 0; at < ships.size(); at++) {
            int[] ship = ships.get(at);
            Places.Place taken = placesOf(ship).of(ship);
            if ((ships.size() - 1 - at) % step == 0) {
                List<double[]> options = new ArrayList<>();
                double[] counts = new double[placesOf(ship).all().size()];
                for (Places.Place place : placesOf(ship).all()) {
                    int near = Outline.nearest(place.cells, nearness);
                    if (near < tooNear || place.equals(taken)) {
                        counts[options.size()] = place.standsFor;
                        options.add(features(place, near, company));
                    }
                }
                choices.put(
                        at,
                        new ChoiceModel.Choice(
                                options,
                                counts,
                                List.<double[]>of(features(taken, Outline.nearest(ship, nearness), company))));
            }
            company.or(taken.games);
            outline.markRound(ship, nearness);
        }
        return choices;
    }

    /** @param company the past games that had a ship where one is known to be now */
    private double[] features(Places.Place place, int near, BitSet company) {
        int[] cells = place.cells;
        Places peers = placesOf(cells);
        double[] features = new double[FEATURES];
        for (int cell : cells) {
            outline.addTo(features, cell, 1.0 / cells.length);
            heat.addTo(features, HEAT, cell, 1 / Math.sqrt(cells.length));
        }
        features[MEETS_EDGE] = features[Outline.EDGE] > 0 ? 1 : 0;
        // The smallest ship decides most games, and many players hide it in a way of its own.
        features[SMALLEST_ON_EDGE] = cells.length == smallest ? features[Outline.EDGE] + features[MEETS_EDGE] : 0;
        features[SMALLEST_FAR] = cells.length == smallest ? features[Outline.FAR] : 0;
        int last = cells[cells.length - 1];
        int width = outline.width();
        features[UPRIGHT] =
                Integer.signum(last / width - cells[0] / width - Math.abs(last % width - cells[0] % width)) / 2.0;
        features[TAKEN_OFTEN] = peers.surprise(place.often);
        features[TAKEN_LATELY] = peers.surprise(place.lately);
        features[SAME_SIZE] = peers.warmth(cells);
        features[TOUCHES] = near == Outline.BESIDE ? 1 : 0;
        features[MEETS_CORNER] = near == Outline.AT_CORNER ? 1 : 0;
        features[CLOSE] = near >= Outline.NEAR ? 0.5 : 0;
        features[OLD_COMPANY] = place.games.intersects(company) ? 1 : 0;
        return features;
    }

    private double meanAppeal(Places all) {
        double sum = 0;
        double count = 0;
        for (Places.Place place : all.all()) {
            sum += place.standsFor * model.appeal(features(place, 0, new BitSet()));
            count += place.standsFor;
        }
        return count == 0 ? 1 : sum / count;
    }

    /** The share of the recent games that went as forecast rather than at random, by expectation and maximisation. */
    private static double trustAfter(double[] foresights) {
        double trust = 0.5;
        for (int round = 0; round < 20; round++) {
            double foreseen = 0.25;
            double games = 0.5;
            double weight = 1;
            for (int game = foresights.length - 1; game >= 0; game--, weight *= TRUST_FADING) {
                foreseen += weight * trust / (trust + (1 - trust) * PortableMath.exp(-foresights[game]));
                games += weight;
            }
            trust = foreseen / games;
        }
        return Math.min(trust, MOST_TRUST);
    }

    @Override
    public double[] of(FleetProblem problem) {
        double[] weights = UNIFORM.of(problem);
        if (!Outline.of(problem.rules()).equals(outline)
                || !problem.rules()
                        .side(problem.evidence().owner())
                        .ships()
                        .equals(rules.side(owner).ships())) {
            return weights;
        }
        CellIndex board = problem.board();
        byte[] nearness = new byte[outline.cells()];
        BitSet company = new BitSet();
        for (Piece wreck : problem.settled()) {
            int[] cells = cellsOf(wreck.stencil(), wreck.corner(), board);
            if (!wreck.stencil().isMine()) {
                company.or(placesOf(cells).find(cells).games);
                outline.markRound(cells, nearness);
            }
        }
        int[] wounds = IntStream.range(0, outline.cells())
                .filter(cell -> nearness[cell] < Outline.ON
                        && problem.evidence().isDeck(board.index(cell % outline.width(), cell / outline.width())))
                .limit(MOST_WOUNDS)
                .toArray();
        Candidates candidates = problem.candidates();
        for (int id = 0; id < weights.length; id++) {
            if (!candidates.stencil(id).isMine()) {
                int[] cells = cellsOf(candidates.stencil(id), candidates.corner(id), board);
                int near =
                        Math.max(Outline.nearest(cells, nearness), touchesAnother(cells, wounds) ? Outline.BESIDE : 0);
                double appeal = model.appeal(features(placesOf(cells).find(cells), near, company));
                Belief belief = Objects.requireNonNull(beliefs.get(cells.length));
                weights[id] = belief.trust * appeal / belief.meanAppeal + 1 - belief.trust;
            }
        }
        return weights;
    }

    private boolean touchesAnother(int[] cells, int[] wounds) {
        for (int wound : wounds) {
            for (int cell : cells) {
                if (outline.areBeside(cell, wound) && Arrays.binarySearch(cells, wound) < 0) {
                    return true;
                }
            }
        }
        return false;
    }

    private int[] cellsOf(Stencil stencil, int corner, CellIndex board) {
        int[] cells = new int[stencil.decks().length];
        Arrays.setAll(cells, deck -> PastGame.numberOf(board.cell(corner + stencil.decks()[deck]), rules));
        Arrays.sort(cells);
        return cells;
    }
}
