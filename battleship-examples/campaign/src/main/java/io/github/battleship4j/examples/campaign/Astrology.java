package io.github.battleship4j.examples.campaign;

import io.github.battleship4j.examples.campaign.Refusal.Kind;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Star;

/** Studies stars, each in its season. */
public final class Astrology {
    private Astrology() {}

    public record Study(Star star) implements Step {
        @Override
        public Terms terms(Campaign campaign) {
            int battlesAway = star.season().battlesAway(campaign.count(Deed.BATTLE));
            return Terms.in(campaign)
                    .require(!campaign.stars().contains(star), Kind.ALREADY_OWNED.of(star))
                    .level(star.level())
                    .require(battlesAway == 0, Kind.OUT_OF_SEASON.of(star.season(), battlesAway, 0))
                    .price(star.price())
                    .then(Deed.STUDY, paid -> paid.withStars(Campaign.with(paid.stars(), star)));
        }

        @Override
        public String id() {
            return "study " + star.id();
        }
    }
}
