package io.github.battleship4j.examples.campaign;

import io.github.battleship4j.examples.campaign.Refusal.Kind;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Mission;
import io.github.battleship4j.examples.campaign.content.Stock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What a step asks of one campaign, and what it then does. Every step is checked and charged here, so none can take what the
 * player lacks, or act without paying.
 */
public final class Terms {
    private final Campaign campaign;
    private final Stock price;
    private final List<Refusal> refusals;
    private final UnaryOperator<Campaign> effect;

    private Terms(Builder builder, UnaryOperator<Campaign> effect) {
        this.campaign = builder.campaign;
        this.price = builder.price;
        this.refusals = List.copyOf(builder.refusals);
        this.effect = effect;
    }

    static Builder in(Campaign campaign) {
        return new Builder(campaign);
    }

    public Stock price() {
        return price;
    }

    /** {@return every reason why the step cannot be taken now; none if it can} */
    public List<Refusal> refusals() {
        return refusals;
    }

    Campaign accept() {
        if (!refusals.isEmpty()) {
            throw new RefusedException(refusals);
        }
        return effect.apply(campaign.withStock(campaign.stock().minus(price)));
    }

    static final class Builder {
        private final Campaign campaign;
        private final List<Refusal> refusals = new ArrayList<>();
        private Stock price = Stock.NONE;

        private Builder(Campaign campaign) {
            this.campaign = campaign;
        }

        Builder require(boolean condition, Refusal otherwise) {
            if (!condition) {
                refusals.add(otherwise);
            }
            return this;
        }

        Builder level(int needed) {
            return require(campaign.level() >= needed, Kind.LEVEL_TOO_LOW.of(needed, campaign.level()));
        }

        Builder after(Mission mission) {
            return require(campaign.hasWon(mission), Kind.MISSION_NOT_WON.of(mission));
        }

        Builder price(Stock asked) {
            price = asked;
            asked.amounts().forEach((material, needed) -> {
                int held = campaign.stock().amount(material);
                require(held >= needed, Kind.MATERIAL_MISSING.of(material, needed, held));
            });
            return this;
        }

        /** The effect is handed the campaign with the price paid, and only if nothing is refused. */
        Terms then(UnaryOperator<Campaign> effect) {
            return new Terms(this, effect);
        }

        Terms then(Deed deed, UnaryOperator<Campaign> effect) {
            return then(paid -> effect.apply(paid).plus(deed, 1));
        }
    }
}
