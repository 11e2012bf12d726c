package io.github.battleship4j.util;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Random;
import org.junit.jupiter.api.Test;

class PortableMathTest {
    @Test
    void agreesWithTheJdkToTwelveDigits() {
        Random random = new Random(1);
        for (int tries = 0; tries < 10_000; tries++) {
            double exponent = random.nextDouble(-700, 700) / (tries % 2 == 0 ? 1 : 1000);
            double power = StrictMath.exp(exponent);

            assertThat(PortableMath.exp(exponent)).isCloseTo(power, withinPercentage(1e-10));
            assertThat(PortableMath.log(power)).isCloseTo(StrictMath.log(power), withinPercentage(1e-10));
            assertThat(PortableMath.pow(power, 0.3)).isCloseTo(StrictMath.pow(power, 0.3), withinPercentage(1e-10));
        }
    }

    @Test
    void theEndsAreExact() {
        assertThat(PortableMath.log(1)).isZero();
        assertThat(PortableMath.log(0)).isEqualTo(Double.NEGATIVE_INFINITY);
        assertThat(PortableMath.exp(1000)).isEqualTo(Double.POSITIVE_INFINITY);
        assertThat(PortableMath.pow(0, 0)).isOne();
        assertThat(PortableMath.pow(0, 2)).isZero();
        assertThat(PortableMath.pow(1, 2.5)).isOne();
    }
}
