package io.github.battleship4j.examples.campaign;

import io.github.battleship4j.examples.campaign.Refusal.Kind;
import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Equipment;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Levels;
import io.github.battleship4j.examples.campaign.content.Named;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** One row of slots on the Fleet screen. Only what is in a slot goes into battle. */
public final class Lineup<T extends Named> {
    public static final Lineup<Hull> SHIPS =
            new Lineup<>(Levels::shipSlots, Campaign::ships, Campaign::shipSlots, Campaign::withShipSlots);
    public static final Lineup<Equipment> EQUIPMENT = new Lineup<>(
            level -> Levels.EQUIPMENT_SLOTS,
            campaign -> campaign.equipment().keySet(),
            Campaign::equipmentSlots,
            Campaign::withEquipmentSlots);
    public static final Lineup<Captain> CAPTAINS = new Lineup<>(
            level -> Levels.CAPTAIN_SLOTS,
            campaign -> campaign.captains().keySet(),
            Campaign::captainSlots,
            Campaign::withCaptainSlots);

    private final IntUnaryOperator slotCount;
    private final Function<Campaign, Set<T>> owned;
    private final Function<Campaign, Slots<T>> slots;
    private final BiFunction<Campaign, Slots<T>, Campaign> withSlots;

    private Lineup(
            IntUnaryOperator slotCount,
            Function<Campaign, Set<T>> owned,
            Function<Campaign, Slots<T>> slots,
            BiFunction<Campaign, Slots<T>, Campaign> withSlots) {
        this.slotCount = slotCount;
        this.owned = owned;
        this.slots = slots;
        this.withSlots = withSlots;
    }

    /** What was in the slot changes places with the item: it goes to the item's slot, or into reserve. */
    public record Assign<T extends Named>(Lineup<T> lineup, T item, int slot) implements Step {
        @Override
        public Terms terms(Campaign campaign) {
            int count = lineup.slotCount(campaign.level());
            return lineup.owning(campaign, item)
                    .require(slot >= 1 && slot <= count, Kind.NO_SUCH_SLOT.of(slot, count))
                    .then(same -> lineup.withSlots
                            .apply(same, lineup.slots(same).with(slot, item))
                            .plus(Deed.APPOINT, item instanceof Captain ? 1 : 0));
        }

        @Override
        public String id() {
            return "assign " + item.id() + " " + slot;
        }
    }

    /** The item goes into reserve. */
    public record Remove<T extends Named>(Lineup<T> lineup, T item) implements Step {
        @Override
        public Terms terms(Campaign campaign) {
            return lineup.owning(campaign, item)
                    .then(same ->
                            lineup.withSlots.apply(same, lineup.slots(same).without(item)));
        }

        @Override
        public String id() {
            return "remove " + item.id();
        }
    }

    public int slotCount(int level) {
        return slotCount.applyAsInt(level);
    }

    /** {@return the level from which the player has a slot} */
    public int levelOf(int slot) {
        return IntStream.rangeClosed(1, Levels.HIGHEST)
                .filter(level -> slotCount(level) >= slot)
                .findFirst()
                .orElseThrow();
    }

    public Set<T> owned(Campaign campaign) {
        return owned.apply(campaign);
    }

    public Slots<T> slots(Campaign campaign) {
        return slots.apply(campaign);
    }

    Campaign fillEmptySlot(Campaign campaign, T item) {
        return withSlots.apply(campaign, slots(campaign).plus(item, slotCount(campaign.level())));
    }

    private Terms.Builder owning(Campaign campaign, T item) {
        return Terms.in(campaign).require(owned(campaign).contains(item), Kind.NOT_OWNED.of(item));
    }
}
