package io.github.battleship4j.testing;

import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ArbitrarySupplier;

/**
 * Rules and games for jqwik, as in {@code @ForAll(supplier = Generators.Scripts.class) Script script}. Each value is
 * built from one seed, which is fast and does not shrink: for a small counterexample, try {@link Size#TINY}.
 */
public final class Generators {
    private Generators() {}

    public static Arbitrary<Scenario> scenarios(Size size) {
        return Arbitraries.randomValue(random -> Scenario.random(size, random.nextLong()));
    }

    public static Arbitrary<Script> scripts(Size size) {
        return Arbitraries.randomValue(random -> Script.random(size, random.nextLong()));
    }

    /** Scenarios up to the size of a paper game. */
    public static final class Scenarios implements ArbitrarySupplier<Scenario> {
        @Override
        public Arbitrary<Scenario> get() {
            return scenarios(Size.SMALL);
        }
    }

    /** Whole games up to the size of a paper game. */
    public static final class Scripts implements ArbitrarySupplier<Script> {
        @Override
        public Arbitrary<Script> get() {
            return scripts(Size.SMALL);
        }
    }

    /** Whole games on boards where every layout can be listed. */
    public static final class TinyScripts implements ArbitrarySupplier<Script> {
        @Override
        public Arbitrary<Script> get() {
            return scripts(Size.TINY);
        }
    }

    /** Whole games on boards of more than 128 cells. */
    public static final class LargeScripts implements ArbitrarySupplier<Script> {
        @Override
        public Arbitrary<Script> get() {
            return scripts(Size.LARGE);
        }
    }

    /** As {@link Scenarios}, from all the rules that there are. */
    public static final class AllScenarios implements ArbitrarySupplier<Scenario> {
        @Override
        public Arbitrary<Scenario> get() {
            return Arbitraries.randomValue(random -> Scenario.fromAllRules(Size.SMALL, random.nextLong()));
        }
    }

    /** As {@link Scripts}, from all the rules that there are. */
    public static final class AllScripts implements ArbitrarySupplier<Script> {
        @Override
        public Arbitrary<Script> get() {
            return Arbitraries.randomValue(random -> Script.fromAllRules(Size.SMALL, random.nextLong()));
        }
    }

    /** As {@link TinyScripts}, from all the rules that there are. */
    public static final class AllTinyScripts implements ArbitrarySupplier<Script> {
        @Override
        public Arbitrary<Script> get() {
            return Arbitraries.randomValue(random -> Script.fromAllRules(Size.TINY, random.nextLong()));
        }
    }

    /** As {@link LargeScripts}, from all the rules that there are. */
    public static final class AllLargeScripts implements ArbitrarySupplier<Script> {
        @Override
        public Arbitrary<Script> get() {
            return Arbitraries.randomValue(random -> Script.fromAllRules(Size.LARGE, random.nextLong()));
        }
    }
}
