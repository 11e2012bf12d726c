package io.github.battleship4j.util;

/**
 * Functions that give the same bits on every platform, so that a seed gives the same move. {@code StrictMath} does not: in
 * the npm package it is JavaScript's {@code Math}. These use only the arithmetic that IEEE 754 fixes.
 */
public final class PortableMath {
    private static final double LN_2 = 0.6931471805599453;
    private static final double SQRT_2 = 1.4142135623730951;
    /** Beyond it, either way, no double holds the power. */
    private static final double LARGEST_EXPONENT = 750;

    private PortableMath() {}

    /** {@return the natural logarithm of a number from 0 up} */
    public static double log(double x) {
        if (x <= 0 || x > Double.MAX_VALUE) {
            return x == 0 ? Double.NEGATIVE_INFINITY : x < 0 ? Double.NaN : x;
        }
        double near = x;
        int twos = 0;
        for (; near > SQRT_2; twos++) {
            near /= 2;
        }
        for (; near < SQRT_2 / 2; twos--) {
            near *= 2;
        }
        // The series of 2 artanh(z).
        double z = (near - 1) / (near + 1);
        double sum = 0;
        for (int odd = 21; odd > 0; odd -= 2) {
            sum = sum * (z * z) + 1.0 / odd;
        }
        return twos * LN_2 + 2 * z * sum;
    }

    public static double exp(double x) {
        if (Math.abs(x) > LARGEST_EXPONENT) {
            return x < 0 ? 0 : Double.POSITIVE_INFINITY;
        }
        int twos = (int) Math.floor(x / LN_2 + 0.5);
        double rest = x - twos * LN_2;
        double power = 1;
        for (int term = 13; term > 0; term--) {
            power = 1 + power * (rest / term);
        }
        for (int left = Math.abs(twos); left > 0; left--) {
            power *= twos < 0 ? 0.5 : 2;
        }
        return power;
    }

    /** {@return a power of a number from 0 up} */
    public static double pow(double base, double exponent) {
        return exponent == 0 ? 1 : exponent == 1 ? base : exp(exponent * log(base));
    }
}
