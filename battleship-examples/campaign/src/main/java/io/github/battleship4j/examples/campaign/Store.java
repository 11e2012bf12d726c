package io.github.battleship4j.examples.campaign;

import io.github.battleship4j.examples.campaign.Refusal.Kind;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Equipment;
import io.github.battleship4j.examples.campaign.content.Stock;

/** Sells all starting equipment, and charts. A player has at most one of each piece. */
public final class Store {
    private Store() {}

    /** The piece takes the first empty slot, if there is one. */
    public record Buy(Equipment piece) implements Step {
        @Override
        public Terms terms(Campaign campaign) {
            return Terms.in(campaign)
                    .require(piece.isSold(), Kind.NOT_SOLD.of(piece))
                    .require(!campaign.equipment().containsKey(piece), Kind.ALREADY_OWNED.of(piece))
                    .price(piece.price())
                    .then(
                            Deed.BUY,
                            paid -> Lineup.EQUIPMENT.fillEmptySlot(
                                    paid.withEquipment(Campaign.with(paid.equipment(), piece, 1)), piece));
        }

        @Override
        public String id() {
            return "buy " + piece.id();
        }
    }

    /** A chart serves in the next battle only, and each costs twice the one before. So no amount of gold is useless. */
    public record BuyChart() implements Step {
        @Override
        public Terms terms(Campaign campaign) {
            return Terms.in(campaign)
                    .price(Stock.gold((30 + 5 * campaign.level()) << campaign.charts()))
                    .then(paid -> paid.withCharts(paid.charts() + 1));
        }

        @Override
        public String id() {
            return "chart";
        }
    }
}
