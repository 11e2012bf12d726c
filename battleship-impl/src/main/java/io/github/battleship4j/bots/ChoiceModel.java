package io.github.battleship4j.bots;

import io.github.battleship4j.util.Mutable;
import io.github.battleship4j.util.PortableMath;
import java.util.Arrays;
import java.util.List;

/**
 * Learns by what an opponent chooses. An option's chance goes with the exponential of its features, each times a weight. The
 * belief in the weights is a Gaussian, which each game narrows and time widens again, so that recent games count most.
 */
@Mutable
final class ChoiceModel {
    /** How much of what the games have told is left after one more. */
    private static final double MEMORY = 0.96;

    private static final int MOST_STEPS = 4;
    private static final int MOST_HALVINGS = 6;
    private static final double SMALL_GAIN = 0.3;

    /**
     * Some picks from one set of options.
     *
     * @param options the features of each
     * @param counts how many options each stands for
     * @param picks the features of those taken
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Choice(List<double[]> options, double[] counts, List<double[]> picks) {}

    private final double[] firmness;
    private final double[][] precision;
    private double[] weights;

    /** Takes the weights to expect before any game, and the standard deviation of each. */
    ChoiceModel(double[] expected, double[] doubts) {
        weights = expected;
        firmness = new double[weights.length];
        precision = new double[weights.length][weights.length];
        for (int at = 0; at < weights.length; at++) {
            firmness[at] = 1 / (doubts[at] * doubts[at]);
            precision[at][at] = firmness[at];
        }
    }

    /** {@return a number in proportion to an option's chance} */
    double appeal(double[] features) {
        return appeal(features, weights);
    }

    private static double appeal(double[] features, double[] weights) {
        return PortableMath.exp(Math.max(-100, Math.min(dot(features, weights), 100)));
    }

    /** {@return the logarithm of how much likelier it finds the picks than blind ones} */
    double foresight(Choice choice) {
        double total = 0;
        double options = 0;
        for (int at = 0; at < choice.options.size(); at++) {
            total += choice.counts[at] * appeal(choice.options.get(at));
            options += choice.counts[at];
        }
        double foresight = 0;
        for (double[] pick : choice.picks) {
            foresight += PortableMath.log(appeal(pick) * options / total);
        }
        return foresight;
    }

    void learn(List<Choice> game) {
        for (int row = 0; row < weights.length; row++) {
            for (int column = 0; column <= row; column++) {
                precision[row][column] =
                        MEMORY * precision[row][column] + (row == column ? (1 - MEMORY) * firmness[row] : 0);
            }
        }
        double[] before = weights;
        Fit fit = new Fit(game, before, before);
        for (int step = 0; step < MOST_STEPS; step++) {
            double[] change = solve(fit.curvature, fit.slope);
            if (dot(change, fit.slope) < SMALL_GAIN) {
                weights = moved(change, 1);
                break;
            }
            fit = climb(game, before, fit, change);
        }
        System.arraycopy(fit.curvature, 0, precision, 0, precision.length);
    }

    /** Newton's step overshoots where a rare option was picked, so it is halved until it gains. */
    private Fit climb(List<Choice> game, double[] before, Fit fit, double[] change) {
        for (int halvings = 0; halvings < MOST_HALVINGS; halvings++) {
            double[] tried = moved(change, 1.0 / (1 << halvings));
            Fit next = new Fit(game, before, tried);
            if (next.value > fit.value) {
                weights = tried;
                return next;
            }
        }
        return fit;
    }

    private double[] moved(double[] change, double share) {
        double[] moved = new double[weights.length];
        Arrays.setAll(moved, at -> weights[at] + share * change[at]);
        return moved;
    }

    /** How well some weights suit both a game and the belief so far, as a logarithm, with its first two derivatives. */
    @Mutable
    private final class Fit {
        double value;
        final double[] slope = new double[firmness.length];
        /** Negated, and only its lower triangle. */
        final double[][] curvature = new double[firmness.length][];

        Fit(List<Choice> game, double[] before, double[] tried) {
            for (int row = 0; row < slope.length; row++) {
                curvature[row] = precision[row].clone();
                for (int column = 0; column < slope.length; column++) {
                    slope[row] -=
                            precision[Math.max(row, column)][Math.min(row, column)] * (tried[column] - before[column]);
                }
                value += slope[row] * (tried[row] - before[row]) / 2;
            }
            game.forEach(choice -> add(choice, tried));
        }

        private void add(Choice choice, double[] tried) {
            double[] appeals = new double[choice.options.size()];
            double total = 0;
            double options = 0;
            for (int at = 0; at < appeals.length; at++) {
                appeals[at] = choice.counts[at] * appeal(choice.options.get(at), tried);
                total += appeals[at];
                options += choice.counts[at];
            }
            int picks = choice.picks.size();
            double[] mean = new double[slope.length];
            for (int at = 0; at < appeals.length; at++) {
                double[] features = choice.options.get(at);
                for (int row = 0; row < mean.length; row++) {
                    mean[row] += appeals[at] / total * features[row];
                }
                addSquare(features, picks * appeals[at] / total);
            }
            addSquare(mean, -picks);
            for (double[] pick : choice.picks) {
                value += dot(pick, tried) - PortableMath.log(total / options);
                Arrays.setAll(slope, row -> slope[row] + pick[row] - mean[row]);
            }
        }

        private void addSquare(double[] features, double share) {
            for (int row = 0; row < features.length; row++) {
                double factor = share * features[row];
                for (int column = 0; column <= row && factor != 0; column++) {
                    curvature[row][column] += factor * features[column];
                }
            }
        }
    }

    /** By Cholesky's method, from the lower triangle of a positive definite matrix. */
    private static double[] solve(double[][] matrix, double[] wanted) {
        int size = wanted.length;
        double[][] root = new double[size][size];
        double[] result = new double[size];
        for (int row = 0; row < size; row++) {
            for (int column = 0; column <= row; column++) {
                double rest = matrix[row][column] - dot(root[row], root[column]);
                root[row][column] = row == column ? Math.sqrt(rest) : rest / root[column][column];
            }
            result[row] = (wanted[row] - dot(root[row], result)) / root[row][row];
        }
        for (int row = size - 1; row >= 0; row--) {
            for (int later = row + 1; later < size; later++) {
                result[row] -= root[later][row] * result[later];
            }
            result[row] /= root[row][row];
        }
        return result;
    }

    private static double dot(double[] one, double[] other) {
        double sum = 0;
        for (int at = 0; at < one.length; at++) {
            sum += one[at] * other[at];
        }
        return sum;
    }
}
