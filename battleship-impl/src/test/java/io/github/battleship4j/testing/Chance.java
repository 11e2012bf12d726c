package io.github.battleship4j.testing;

import io.github.battleship4j.api.Cell;
import io.github.battleship4j.api.RuleSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;

/** The random choices of the generators. */
public final class Chance {
    private final Random random;

    public Chance(long seed) {
        // Neighbouring seeds would start a Random with nearly the same number.
        random = new Random(new SplittableRandom(seed).nextLong());
    }

    /** Both ends included. */
    public int between(int least, int most) {
        return least + random.nextInt(most - least + 1);
    }

    public boolean percent(int chance) {
        return random.nextInt(100) < chance;
    }

    public <T> T oneOf(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    public <T> List<T> shuffled(Collection<T> things) {
        List<T> shuffled = new ArrayList<>(things);
        Collections.shuffle(shuffled, random);
        return shuffled;
    }

    /** Any cell of the board, islands included. */
    public Cell cell(RuleSet rules) {
        return Cell.of(random.nextInt(rules.width()), random.nextInt(rules.height()));
    }
}
