package io.github.battleship4j.examples.campaign.content;

import static io.github.battleship4j.examples.campaign.content.Material.COAL;
import static io.github.battleship4j.examples.campaign.content.Material.IRON;
import static io.github.battleship4j.examples.campaign.content.Material.SCALES;
import static io.github.battleship4j.examples.campaign.content.Material.STARDUST;

import java.util.Arrays;
import java.util.Optional;

/** How the Forge combines materials into one unit of another. */
@SuppressWarnings("ImmutableEnumChecker") // The fields are immutable, though they lack Error Prone's annotation.
public enum Recipe implements Named {
    STEEL(Material.STEEL, IRON.times(2).plus(COAL, 1)),
    STAR_STEEL(Material.STAR_STEEL, Material.STEEL.times(1).plus(SCALES, 2).plus(STARDUST, 1));

    private final Material product;
    private final Stock ingredients;

    Recipe(Material product, Stock ingredients) {
        this.product = product;
        this.ingredients = ingredients;
    }

    public static Optional<Recipe> of(Material product) {
        return Arrays.stream(values())
                .filter(recipe -> recipe.product == product)
                .findFirst();
    }

    public Material product() {
        return product;
    }

    public Stock ingredients() {
        return ingredients;
    }
}
