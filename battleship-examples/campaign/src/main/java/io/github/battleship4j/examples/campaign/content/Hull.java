package io.github.battleship4j.examples.campaign.content;

import static io.github.battleship4j.examples.campaign.content.Armament.mines;
import static io.github.battleship4j.examples.campaign.content.Armament.reveal;
import static io.github.battleship4j.examples.campaign.content.Armament.run;
import static io.github.battleship4j.examples.campaign.content.Armament.strike;
import static io.github.battleship4j.examples.campaign.content.Material.IRON;
import static io.github.battleship4j.examples.campaign.content.Material.SCALES;
import static io.github.battleship4j.examples.campaign.content.Material.STAR_STEEL;
import static io.github.battleship4j.examples.campaign.content.Material.STEEL;
import static io.github.battleship4j.examples.campaign.content.Material.TIMBER;
import static io.github.battleship4j.examples.campaign.content.Stock.gold;

import io.github.battleship4j.api.Ability;
import io.github.battleship4j.api.Shape;
import io.github.battleship4j.api.ShipClass;
import java.util.Optional;

/** The ships of the Shipyard: four for every ten levels, weakest first. */
@SuppressWarnings("ImmutableEnumChecker") // The fields are immutable, though they lack Error Prone's annotation.
public enum Hull implements Named {
    SLOOP(1, Type.REGULAR_ATTACK, "###", "chase-gun", strike("3x1"), gold(30).plus(TIMBER, 3)),
    CUTTER(1, Type.REGULAR_DEFENCE, "###", mines(2), gold(40).plus(TIMBER, 4)),
    BRIG(
            1,
            Type.ADVANCED_ATTACK,
            "###",
            "carronades",
            strike("2x2"),
            gold(110).plus(TIMBER, 6).plus(IRON, 3)),
    CATAMARAN(
            1, Type.ADVANCED_DEFENCE, "#.#", mines(1), gold(130).plus(TIMBER, 6).plus(SCALES, 2)),

    CORVETTE(
            10,
            Type.REGULAR_ATTACK,
            "###",
            "long-guns",
            strike("5x1"),
            gold(180).plus(TIMBER, 8).plus(IRON, 3)),
    MINELAYER(
            10, Type.REGULAR_DEFENCE, "##", mines(2), gold(180).plus(TIMBER, 8).plus(IRON, 4)),
    FRIGATE(
            10,
            Type.ADVANCED_ATTACK,
            "###",
            "broadside",
            strike("3x2"),
            gold(320).plus(TIMBER, 14).plus(STEEL, 2)),
    MONITOR(
            10,
            Type.ADVANCED_DEFENCE,
            "#./.#",
            Armament.NONE,
            gold(360).plus(SCALES, 6).plus(STEEL, 3)),

    DESTROYER(
            20,
            Type.REGULAR_ATTACK,
            "###",
            "torpedo-tubes",
            run("row"),
            gold(400).plus(TIMBER, 14).plus(STEEL, 3)),
    PICKET(
            20,
            Type.REGULAR_DEFENCE,
            "#./.#",
            mines(3),
            gold(400).plus(TIMBER, 14).plus(STEEL, 3)),
    CRUISER(
            20,
            Type.ADVANCED_ATTACK,
            "###",
            "turrets",
            strike("3x3"),
            gold(600).plus(TIMBER, 16).plus(STAR_STEEL, 3)),
    SUBMARINE(
            20,
            Type.ADVANCED_DEFENCE,
            "#",
            Armament.NONE,
            gold(640).plus(STEEL, 4).plus(STAR_STEEL, 3)),

    CARRIER(
            30,
            Type.REGULAR_ATTACK,
            "###/.#.",
            "seaplanes",
            reveal("4x4"),
            gold(700).plus(TIMBER, 24).plus(STEEL, 5)),
    PHANTOM(30, Type.REGULAR_DEFENCE, "#", mines(1), gold(700).plus(SCALES, 10).plus(STEEL, 5)),
    DREADNOUGHT(
            30,
            Type.ADVANCED_ATTACK,
            "#####",
            "main-battery",
            strike("3x3").times(2),
            gold(1000).plus(STEEL, 6).plus(STAR_STEEL, 4)),
    NAUTILUS(30, Type.ADVANCED_DEFENCE, "#", mines(3), gold(1000).plus(STEEL, 5).plus(STAR_STEEL, 4));

    /** What fills a slot that has no ship, so that a player can always sail. */
    public static final ShipClass BARGE = ShipClass.of("barge", 3);

    public enum Type implements Named {
        REGULAR_ATTACK,
        ADVANCED_ATTACK,
        REGULAR_DEFENCE,
        ADVANCED_DEFENCE;

        public boolean isAttack() {
            return this == REGULAR_ATTACK || this == ADVANCED_ATTACK;
        }

        public boolean isAdvanced() {
            return this == ADVANCED_ATTACK || this == ADVANCED_DEFENCE;
        }
    }

    private final int level;
    private final Type type;
    private final ShipClass shipClass;
    private final String weapon;
    private final Armament armament;
    private final Stock price;

    Hull(int level, Type type, String shape, Armament armament, Stock price) {
        this(level, type, shape, "", armament, price);
    }

    Hull(int level, Type type, String shape, String weapon, Armament armament, Stock price) {
        this.level = level;
        this.type = type;
        this.shipClass = ShipClass.of(id(), Shape.parse(shape));
        this.weapon = weapon;
        this.armament = armament;
        this.price = price;
    }

    /** {@return the level that unlocks it} */
    public int level() {
        return level;
    }

    public Type type() {
        return type;
    }

    public ShipClass shipClass() {
        return shipClass;
    }

    /** {@return an attack ship's weapon, which sinks with it} */
    public Optional<Ability> weapon(int moreUses) {
        return armament.plusUses(moreUses).ability(weapon).map(ability -> ability.withFrom(id()));
    }

    public int mineCount() {
        return armament.mines();
    }

    public Stock price() {
        return price;
    }

    /** {@return whether the other is of the same level, and differs either in being for attack or in being advanced} */
    public boolean exchangesFor(Hull other) {
        return level == other.level
                && (type.isAttack() == other.type.isAttack()) != (type.isAdvanced() == other.type.isAdvanced());
    }
}
