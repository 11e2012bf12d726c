package io.github.battleship4j.examples.campaign;

import io.github.battleship4j.examples.campaign.Refusal.Kind;
import io.github.battleship4j.examples.campaign.content.Deed;
import io.github.battleship4j.examples.campaign.content.Equipment;
import io.github.battleship4j.examples.campaign.content.Recipe;
import io.github.battleship4j.examples.campaign.content.Stock;

/** The only place that improves equipment. It also combines materials, and pieces of equipment. */
public final class Forge {
    private Forge() {}

    public record Improve(Equipment piece) implements Step {
        @Override
        public Terms terms(Campaign campaign) {
            int grade = campaign.equipment().getOrDefault(piece, 1) + 1;
            boolean exists = grade <= piece.bestGrade();
            return Terms.in(campaign)
                    .require(campaign.equipment().containsKey(piece), Kind.NOT_OWNED.of(piece))
                    .require(exists, Kind.AT_BEST.of(piece))
                    .price(exists ? Equipment.priceOfGrade(grade) : Stock.NONE)
                    .then(Deed.IMPROVE, paid -> paid.withEquipment(Campaign.with(paid.equipment(), piece, grade)));
        }

        @Override
        public String id() {
            return "improve " + piece.id();
        }
    }

    public record Smelt(Recipe recipe) implements Step {
        @Override
        public Terms terms(Campaign campaign) {
            return Terms.in(campaign)
                    .price(recipe.ingredients())
                    .then(Deed.SMELT, paid -> paid.withStock(paid.stock().plus(recipe.product(), 1)));
        }

        @Override
        public String id() {
            return "smelt " + recipe.id();
        }
    }

    /** The parts are used up, and the new piece has the grade of the better one. */
    public record Combine(Equipment piece) implements Step {
        @Override
        public Terms terms(Campaign campaign) {
            Terms.Builder terms = Terms.in(campaign)
                    .require(!piece.isSold(), Kind.NOT_COMBINED.of(piece))
                    .require(!campaign.equipment().containsKey(piece), Kind.ALREADY_OWNED.of(piece));
            piece.parts()
                    .forEach(part -> terms.require(campaign.equipment().containsKey(part), Kind.NOT_OWNED.of(part)));
            return terms.price(piece.price()).then(Deed.COMBINE, this::combine);
        }

        public int grade(Campaign campaign) {
            return piece.parts().stream()
                    .mapToInt(part -> campaign.equipment().getOrDefault(part, 1))
                    .max()
                    .orElse(1);
        }

        private Campaign combine(Campaign campaign) {
            Campaign next = campaign.withEquipment(Campaign.with(campaign.equipment(), piece, grade(campaign)));
            for (Equipment part : piece.parts()) {
                next = next.withEquipment(Campaign.without(next.equipment(), part))
                        .withEquipmentSlots(next.equipmentSlots().without(part));
            }
            return Lineup.EQUIPMENT.fillEmptySlot(next, piece);
        }

        @Override
        public String id() {
            return "combine " + piece.id();
        }
    }
}
