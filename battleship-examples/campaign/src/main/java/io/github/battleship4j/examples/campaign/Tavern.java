package io.github.battleship4j.examples.campaign;

import io.github.battleship4j.examples.campaign.Refusal.Kind;
import io.github.battleship4j.examples.campaign.content.Captain;
import io.github.battleship4j.examples.campaign.content.Deed;

/** Hires captains. They grow by sailing in a slot, up to their potential. */
public final class Tavern {
    private Tavern() {}

    public record Hire(Captain captain) implements Step {
        @Override
        public Terms terms(Campaign campaign) {
            return Terms.in(campaign)
                    .require(!campaign.captains().containsKey(captain), Kind.ALREADY_OWNED.of(captain))
                    .level(captain.level())
                    .price(captain.price())
                    .then(
                            Deed.HIRE,
                            paid -> paid.withCaptains(Campaign.with(paid.captains(), captain, Progress.START)));
        }

        @Override
        public String id() {
            return "hire " + captain.id();
        }
    }

    public static Progress progressOf(Captain captain, Campaign campaign) {
        return campaign.captains().getOrDefault(captain, Progress.START);
    }

    static Campaign train(Campaign campaign, Captain captain, int experience) {
        Progress grown =
                progressOf(captain, campaign).plus(experience, captain.potential(), Captain::experienceToLeave);
        return campaign.withCaptains(Campaign.with(campaign.captains(), captain, grown));
    }
}
