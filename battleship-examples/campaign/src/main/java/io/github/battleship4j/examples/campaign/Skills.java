package io.github.battleship4j.examples.campaign;

import io.github.battleship4j.examples.campaign.Refusal.Kind;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Skill;

/** Spends the point that each level gives. */
public final class Skills {
    private Skills() {}

    /** Learns a skill, or its next rank. */
    public record Learn(Skill skill) implements Step {
        @Override
        public Terms terms(Campaign campaign) {
            int rank = campaign.skills().getOrDefault(skill, 0) + 1;
            int points = points(campaign);
            return Terms.in(campaign)
                    .require(rank <= skill.bestRank(), Kind.AT_BEST.of(skill))
                    .level(skill.level())
                    .require(
                            campaign.skillPoints() >= points,
                            Kind.SKILL_POINTS_MISSING.of(points, campaign.skillPoints()))
                    .then(
                            Deed.LEARN,
                            paid -> paid.withSkillPoints(paid.skillPoints() - points)
                                    .withSkills(Campaign.with(paid.skills(), skill, rank)));
        }

        /** {@return what the next rank costs, if there is one} */
        public int points(Campaign campaign) {
            int rank = campaign.skills().getOrDefault(skill, 0);
            return rank < skill.bestRank() ? rank + 1 : 0;
        }

        @Override
        public String id() {
            return "learn " + skill.id();
        }
    }
}
