package io.github.battleship4j.testing;

import java.util.concurrent.ThreadLocalRandom;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** With {@code -Dseed=fresh} every property gets a new seed in place of its own, and with {@code -Dseed=123} that one. {@code -Dtimes=10} multiplies its tries. */
public final class FreshSeeds implements AroundPropertyHook {
    @Override
    public PropagationMode propagateTo() {
        return PropagationMode.ALL_DESCENDANTS;
    }

    @Override
    public PropertyExecutionResult aroundProperty(PropertyLifecycleContext context, PropertyExecutor property) {
        String seed = System.getProperty("seed");
        if (seed != null) {
            context.attributes()
                    .setSeed(
                            seed.equals("fresh")
                                    ? String.valueOf(ThreadLocalRandom.current().nextLong())
                                    : seed);
        }
        context.attributes()
                .tries()
                .ifPresent(tries -> context.attributes().setTries(tries * Integer.getInteger("times", 1)));
        return property.execute();
    }
}
