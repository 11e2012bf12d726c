package io.github.battleship4j.bots;

import io.github.battleship4j.api.FleetSource;
import io.github.battleship4j.api.FleetStyle;
import io.github.battleship4j.api.RuleSet;
import io.github.battleship4j.inference.Candidates;
import io.github.battleship4j.inference.FleetProblem;
import io.github.battleship4j.inference.ShipType;
import io.github.battleship4j.placement.RandomFleetSource;
import io.github.battleship4j.util.PortableMath;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Turns habits into weights. Each trait is compared with uniformly random fleets, first for all ships together and then for
 * each class. It is believed by the chance that it is a habit rather than luck, so a few odd fleets change little.
 */
final class HabitPrior implements Prior {
    /** How likely a trait is taken to be a habit before any fleet is seen. */
    private static final double SUSPICION = 0.01;
    /** How many ships' worth of ordinary behaviour even a habit is expected to show. */
    private static final double ORDINARY_SHIPS = 4;

    private static final int SAMPLED_SHIPS = 8_000;
    private static final int MOST_SAMPLED_FLEETS = 800;

    private final HabitCounts habits;
    /** By class and trait, how much likelier each value makes a place. */
    private final List<Map<Trait, double[]>> factors = new ArrayList<>();

    private record Observation(int classNumber, Trait.Box ship, Trait trait, int value) {}

    HabitPrior(HabitCounts habits) {
        this.habits = habits;
        int classes = habits.classes().size();
        for (int number = 0; number < classes; number++) {
            factors.add(new EnumMap<>(Trait.class));
            for (Trait trait : Trait.values()) {
                factors.get(number)
                        .put(
                                trait,
                                DoubleStream.generate(() -> 1)
                                        .limit(trait.values)
                                        .toArray());
            }
        }
        List<Observation> uniform = sample();
        for (Trait trait : Trait.values()) {
            double[][] expected = expected(uniform, trait);
            fit(trait, IntStream.range(0, classes).toArray(), expected);
            expected = expected(uniform, trait);
            for (int number = 0; number < classes; number++) {
                fit(trait, new int[] {number}, expected);
            }
        }
    }

    private List<Observation> sample() {
        FleetSource fleets = RandomFleetSource.source(habits.rules(), habits.owner(), FleetStyle.UNIFORM);
        int count = Math.min(SAMPLED_SHIPS / habits.rules().side(habits.owner()).shipCount() + 1, MOST_SAMPLED_FLEETS);
        List<Observation> seen = new ArrayList<>();
        for (int seed = 0; seed < count; seed++) {
            habits.observe(
                    fleets.draw(seed),
                    (number, ship, trait, value) -> seen.add(new Observation(number, ship, trait, value)));
        }
        return seen;
    }

    /** By class, the share of each value under the factors so far, so that no habit is counted twice. */
    private double[][] expected(List<Observation> uniform, Trait trait) {
        double[][] shares = new double[factors.size()][trait.values];
        for (Observation seen : uniform) {
            if (seen.trait == trait) {
                double distance = trait == Trait.DISTANCE ? factor(seen.classNumber, trait)[seen.value] : 1;
                shares[seen.classNumber][seen.value] += weightOf(seen.classNumber, seen.ship) * distance;
            }
        }
        for (double[] ofClass : shares) {
            double total = Arrays.stream(ofClass).sum();
            // No value is ruled out because a sample happened to lack it.
            Arrays.setAll(ofClass, value -> (total > 0 ? ofClass[value] / total : 1) + 1e-3);
        }
        return shares;
    }

    private void fit(Trait trait, int[] classes, double[][] expected) {
        double[] seen = new double[trait.values];
        double[] usual = new double[trait.values];
        double ships = 0;
        for (int number : classes) {
            // A ship has several distances, but they are one ship's worth of evidence.
            double count =
                    (double) habits.fleetCount() * habits.classes().get(number).count();
            long[] counts = habits.of(number, trait);
            double total = Arrays.stream(counts).sum();
            double allShares = Arrays.stream(expected[number]).sum();
            for (int value = 0; value < trait.values && total > 0; value++) {
                seen[value] += counts[value] * count / total;
                usual[value] += expected[number][value] / allShares * count;
            }
            ships += total > 0 ? count : 0;
        }
        double trust = trustIn(seen, usual, ships);
        for (int value = 0; value < trait.values && ships > 0; value++) {
            double habitual = (seen[value] + ORDINARY_SHIPS * usual[value] / ships) / (ships + ORDINARY_SHIPS);

            for (int number : classes) {
                factor(number, trait)[value] *= trust * habitual / (usual[value] / ships) + 1 - trust;
            }
        }
    }

    /** The chance of a habit, by the likelihood ratio with Schwarz's price for the shares that a habit may choose. */
    private static double trustIn(double[] seen, double[] usual, double ships) {
        double evidence = -(seen.length - 1) / 2.0 * PortableMath.log(1 + ships / ORDINARY_SHIPS);
        for (int value = 0; value < seen.length; value++) {
            evidence += seen[value] > 0 ? seen[value] * PortableMath.log(seen[value] / usual[value]) : 0;
        }
        return 1 / (1 + PortableMath.exp(-evidence) * (1 - SUSPICION) / SUSPICION);
    }

    private double[] factor(int classNumber, Trait trait) {
        return Objects.requireNonNull(factors.get(classNumber).get(trait));
    }

    private double weightOf(int classNumber, Trait.Box ship) {
        double weight = 1;
        for (Trait trait : Trait.values()) {
            weight *=
                    trait == Trait.DISTANCE ? 1 : factor(classNumber, trait)[trait.valueOf(ship, ship, habits.rules())];
        }
        return weight;
    }

    /** Under another board or fleet the habits say nothing. */
    @Override
    public double[] of(FleetProblem problem) {
        double[] weights = UNIFORM.of(problem);
        RuleSet rules = problem.rules();
        if (rules.width() != habits.rules().width()
                || rules.height() != habits.rules().height()
                || !rules.side(problem.evidence().owner()).ships().equals(habits.classes())) {
            return weights;
        }
        List<Trait.Box> wrecks = problem.settled().stream()
                .filter(piece -> !piece.stencil().isMine()
                        && habits.isNeighbour(piece.stencil().decks().length))
                .limit(HabitCounts.MOST_NEIGHBOURS)
                .map(piece -> Trait.Box.of(piece.stencil(), piece.corner(), problem.board()))
                .collect(Collectors.toList());
        Candidates candidates = problem.candidates();
        for (ShipType type : problem.types()) {
            int[] classes =
                    type.classes().stream().mapToInt(habits.classes()::indexOf).toArray();
            for (int id = candidates.firstOf(type.id());
                    id < candidates.firstOf(type.id() + 1) && !type.isMine();
                    id++) {
                Trait.Box ship = Trait.Box.of(candidates.stencil(id), candidates.corner(id), problem.board());
                weights[id] = 0;
                for (int number : classes) {
                    weights[id] += weightOf(number, ship) * besideWrecks(number, ship, wrecks) / classes.length;
                }
            }
        }
        return weights;
    }

    /** The wrecks of a cluster are near each other too, so each says less than it would alone. */
    private double besideWrecks(int classNumber, Trait.Box ship, List<Trait.Box> wrecks) {
        double weight = 1;
        for (Trait.Box wreck : wrecks) {
            weight *= factor(classNumber, Trait.DISTANCE)[Trait.DISTANCE.valueOf(ship, wreck, habits.rules())];
        }
        return wrecks.size() > 1 ? PortableMath.pow(weight, 1 / Math.sqrt(wrecks.size())) : weight;
    }
}
