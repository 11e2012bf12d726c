package io.github.battleship4j.examples.campaign.content;

import java.util.Locale;

/** A constant of one of the tables. */
public interface Named {
    String name();

    /** {@return what rules, steps, stored progress and translations call it, such as {@code mine-rack}} */
    default String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
