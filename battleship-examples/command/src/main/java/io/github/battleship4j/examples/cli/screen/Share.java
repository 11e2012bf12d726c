package io.github.battleship4j.examples.cli.screen;

import java.util.Locale;

/**
 * A share of games won, with Wilson's 95% interval, which stays true when one side wins nearly always.
 *
 * @param wins a draw may count as half of one
 * @param games at least one
 */
public record Share(double wins, int games) {
    /** Standard errors to either side of a mean that hold the true one 19 times in 20. */
    public static final double Z_95 = 1.96;

    public double value() {
        return wins / games;
    }

    public double low() {
        return Math.max(bound(-1), 0);
    }

    public double high() {
        return bound(1);
    }

    private double bound(int side) {
        double zSquared = Z_95 * Z_95;
        return (wins + zSquared / 2 + side * Z_95 * Math.sqrt(wins * (games - wins) / games + zSquared / 4))
                / (games + zSquared);
    }

    public static String percent(double share) {
        return String.format(Locale.ROOT, "%.1f%%", 100 * share);
    }
}
