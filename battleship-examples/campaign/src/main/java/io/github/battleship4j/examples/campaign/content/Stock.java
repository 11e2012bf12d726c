package io.github.battleship4j.examples.campaign.content;

import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.ToIntFunction;

/**
 * Amounts of materials: what a player holds, a price or a reward. None is ever negative.
 *
 * @param amounts in the order of {@link Material}, without zeros
 */
public record Stock(Map<Material, Integer> amounts) {
    public static final Stock NONE = new Stock(Map.of());

    public Stock {
        Map<Material, Integer> copy = new EnumMap<>(Material.class);
        copy.putAll(amounts);
        copy.values().removeIf(amount -> amount == 0);
        if (copy.values().stream().anyMatch(amount -> amount < 0)) {
            throw new IllegalArgumentException("a stock cannot be negative: " + copy);
        }
        amounts = Collections.unmodifiableMap(copy);
    }

    public static Stock gold(int amount) {
        return Material.GOLD.times(amount);
    }

    public int amount(Material material) {
        return amounts.getOrDefault(material, 0);
    }

    public Stock plus(Material added, int amount) {
        return plus(new Stock(Map.of(added, amount)));
    }

    public Stock plus(Stock other) {
        return of(material -> amount(material) + other.amount(material));
    }

    /** {@return what is left} It throws if {@code other} has more of anything. */
    public Stock minus(Stock other) {
        return of(material -> amount(material) - other.amount(material));
    }

    /** {@return what this has beyond the other} Of a price and a player's stock, it is what is missing. */
    public Stock beyond(Stock other) {
        return of(material -> Math.max(0, amount(material) - other.amount(material)));
    }

    private static Stock of(ToIntFunction<Material> amount) {
        Map<Material, Integer> amounts = new EnumMap<>(Material.class);
        for (Material material : Material.values()) {
            amounts.put(material, amount.applyAsInt(material));
        }
        return new Stock(amounts);
    }
}
