package io.github.battleship4j.examples.campaign;

import io.github.battleship4j.examples.campaign.Refusal.Kind;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Hull;
import io.github.battleship4j.examples.campaign.content.Material;
import io.github.battleship4j.examples.campaign.content.Stock;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Builds and exchanges ships. A player has at most one of each. */
public final class Shipyard {
    private Shipyard() {}

    /** The new ship takes the first empty slot, if there is one. */
    public record Build(Hull hull) implements Step {
        @Override
        public Terms terms(Campaign campaign) {
            return Terms.in(campaign)
                    .require(!campaign.ships().contains(hull), Kind.ALREADY_OWNED.of(hull))
                    .level(hull.level())
                    .price(hull.price())
                    .then(
                            Deed.BUILD,
                            paid -> Lineup.SHIPS.fillEmptySlot(
                                    paid.withShips(Campaign.with(paid.ships(), hull)), hull));
        }

        @Override
        public String id() {
            return "build " + hull.id();
        }
    }

    /** It costs a fee and whatever more the new ship takes to build. Nothing is paid back, so no round of exchanges gains. */
    public record Exchange(Hull given, Hull taken) implements Step {
        @Override
        public Terms terms(Campaign campaign) {
            Stock price = taken.price().beyond(given.price()).plus(Material.GOLD, 10 + 2 * taken.level());
            return Terms.in(campaign)
                    .require(given.exchangesFor(taken), Kind.NO_SUCH_EXCHANGE.of(taken))
                    .require(campaign.ships().contains(given), Kind.NOT_OWNED.of(given))
                    .require(!campaign.ships().contains(taken), Kind.ALREADY_OWNED.of(taken))
                    .price(price)
                    .then(Deed.EXCHANGE, paid -> {
                        Set<Hull> ships = EnumSet.copyOf(paid.ships());
                        ships.remove(given);
                        ships.add(taken);
                        return paid.withShips(ships)
                                .withShipSlots(paid.shipSlots().replacing(given, taken));
                    });
        }

        @Override
        public String id() {
            return "exchange " + given.id() + " " + taken.id();
        }
    }

    public static List<Exchange> exchangesOf(Hull given) {
        return Arrays.stream(Hull.values())
                .filter(given::exchangesFor)
                .map(taken -> new Exchange(given, taken))
                .toList();
    }
}
